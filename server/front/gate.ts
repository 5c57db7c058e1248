// Websockets: who may open one, what each may cost, and handlers that no message can make throw.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { PROTOCOL_VERSION } from '../../sim/protocol/version.ts';
import type { Refusal } from '../../sim/protocol/wire.ts';
import type { Clock } from '../clock.ts';
import { Refused, refusalFor } from '../refused.ts';
import type { Door, FrontOptions } from './door.ts';
import { LIMITS } from './limits.ts';
import type { Metrics } from './metrics.ts';

type Connection = Socket['conn'];

interface Usage {
  readonly address: string;
  /** Whether its address already had all the connections that it may. */
  readonly surplus: boolean;
  /** Whether it came from another site's page. */
  readonly guest: boolean;
  knocked: boolean;
  /** In this second. */
  messages: number;
  commands: number;
}

/** Checks the value of one key of a client's `auth`. Throws to refuse; else gives what to do once it is connected. */
export type Admit = (value: unknown, address: string) => Promise<(socket: Socket) => void>;

/** Connections past an address's limit are let in this far, only to be told why they cannot stay. */
const PORCH = 10;

/** Says why, and hangs up. The client does not come back by itself. */
export function dismiss(socket: Socket, refusal: Refusal): void {
  socket.emit('closed', refusal);
  socket.disconnect(true);
}

export class Gate {
  readonly io: Server;
  private readonly metrics: Metrics;
  private readonly usage = new Map<Connection, Usage>();
  private readonly perAddress = new Map<string, number>();
  private readonly purposes = new Map<string, Map<string, Admit>>();

  constructor(
    http: HttpServer,
    { maxPerAddress, allowOrigin = [] }: FrontOptions,
    door: Door,
    clock: Clock,
    metrics: Metrics,
  ) {
    const mayOpen = async (request: IncomingMessage): Promise<boolean> => {
      const address = door.addressOf(request);
      await door.spend('request', address);
      const hasRoom = this.usage.size < LIMITS.connections && this.count(address, 0) < maxPerAddress + PORCH;
      // Any site could load a JSONP handshake as a script, which sends no Origin.
      const isJsonp = new URLSearchParams(request.url?.slice(request.url.indexOf('?'))).has('j');
      return hasRoom && !isJsonp && door.acceptsHost(request) && door.standingOf(request) !== 'stranger';
    };
    this.metrics = metrics;
    this.io = new Server(http, {
      cors: { origin: [...allowOrigin] },
      serveClient: false,
      maxHttpBufferSize: LIMITS.messageBytes,
      connectTimeout: 10_000,
      pingInterval: 15_000,
      pingTimeout: 15_000,
      allowRequest: async (request, decide) => {
        const allowed = await mayOpen(request).catch(() => false);
        if (!allowed) metrics.refusals.inc({ reason: 'forbidden' });
        decide(allowed ? null : 'Refused', allowed);
      },
    });
    this.io.engine.on('connection', (connection: Connection) => {
      const address = door.addressOf(connection.request);
      const guest = door.standingOf(connection.request) === 'guest';
      const surplus = this.count(address, 1) > maxPerAddress;
      this.meter(connection, { address, guest, surplus, knocked: false, messages: 0, commands: 0 });
    });
    clock.every(1, () => this.sweep());
    metrics.gauge('connections', 'Open websockets.', () => this.usage.size);
  }

  /** Lets in clients whose `auth` has this key. Other sites' pages may only `watch`. */
  admit(key: string, admit: Admit, namespace = '/'): void {
    const known = this.purposes.get(namespace) ?? new Map<string, Admit>();
    if (known.size === 0) this.guard(namespace, known);
    this.purposes.set(namespace, known.set(key, admit));
  }

  /** Handles messages in turn, and answers each with null or with the text of the `InputError` that it throws. */
  answer(socket: Socket, event: string, handle: (message: unknown) => unknown): void {
    let queue: Promise<unknown> = Promise.resolve();
    socket.on(event, async (message: unknown, answer: unknown) => {
      const usage = this.usage.get(socket.conn);
      let problem: string | null = null;
      try {
        if (usage && ++usage.commands > LIMITS.commands) throw new Refused('limit', 'That was too fast. Try again.');
        const handled = queue.then(() => handle(message));
        queue = handled.catch(() => {});
        await handled;
      } catch (error) {
        problem = this.refusal(error).message;
      }
      if (typeof answer === 'function') answer(problem);
    });
  }

  private guard(name: string, purposes: ReadonlyMap<string, Admit>): void {
    const namespace = this.io.of(name);
    namespace.use(async (socket, next) => {
      try {
        socket.data.enter = await this.identify(socket, purposes);
        next();
      } catch (error) {
        const data = this.refusal(error);
        next(Object.assign(new Error(data.message), { data }));
      }
    });
    namespace.on('connection', (socket) => {
      try {
        socket.data.enter(socket);
      } catch (error) {
        dismiss(socket, this.refusal(error));
      }
    });
  }

  private identify(socket: Socket, purposes: ReadonlyMap<string, Admit>): ReturnType<Admit> {
    const { auth } = socket.handshake;
    const usage = this.usage.get(socket.conn);
    if (!usage || usage.knocked) throw new Refused('limit', 'Open a new connection for each attempt.');
    usage.knocked = true;
    if (usage.surplus) throw new Refused('limit', 'There are too many connections from this address.');
    if ((auth.version ?? PROTOCOL_VERSION) !== PROTOCOL_VERSION) {
      throw new Refused('version', 'The server runs another version of Attrition. Reload the page, or update.');
    }
    const [key, admit] = [...purposes].find(([purpose]) => Object.hasOwn(auth, purpose)) ?? [];
    if (!key || !admit) throw new Refused('invalid', `Connect with one of these in auth: ${[...purposes.keys()]}.`);
    if (usage.guest && key !== 'watch') throw new Refused('forbidden', 'Another site may only watch.');
    return admit(auth[key], usage.address);
  }

  private meter(connection: Connection, usage: Usage): void {
    this.usage.set(connection, usage);
    connection.on('packet', () => ++usage.messages === LIMITS.messages && this.drop(connection, 'flood'));
    connection.once('close', () => {
      this.usage.delete(connection);
      this.count(usage.address, -1);
    });
  }

  private count(address: string, change: number): number {
    const count = (this.perAddress.get(address) ?? 0) + change;
    if (count > 0) this.perAddress.set(address, count);
    else this.perAddress.delete(address);
    return count;
  }

  private sweep(): void {
    for (const [connection, usage] of this.usage) {
      usage.messages = usage.commands = 0;
      // Private in its types, but the only sign of a reader that has stalled.
      const { writeBuffer } = connection as unknown as { writeBuffer: unknown[] };
      if (writeBuffer.length > LIMITS.backlog) this.drop(connection, 'stalled');
    }
  }

  /** Discards what is queued for it. An honest client reconnects. */
  private drop(connection: Connection, reason: string): void {
    this.metrics.refusals.inc({ reason });
    // A websocket would otherwise stay open, and keep its buffers, waiting for a farewell that will not come.
    const { socket } = connection.transport as unknown as { socket?: { terminate(): void } };
    connection.close(true);
    socket?.terminate();
  }

  private refusal(error: unknown): Refusal {
    const refusal = refusalFor(error);
    this.metrics.refusals.inc({ reason: refusal.reason });
    return refusal;
  }
}
