// What any listening process has, whether it runs races or relays them: HTTP, websockets, a clock and metrics.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../sim/input-error.ts';
import { Clock } from '../clock.ts';
import { log } from '../log.ts';
import { Door, type FrontOptions, isLoopback } from './door.ts';
import { Gate } from './gate.ts';
import { Metrics } from './metrics.ts';
import { Web } from './web.ts';

/** The build puts it beside the bundle. */
const PAGES = fileURLToPath(new URL('../web', import.meta.url));

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

function lanAddress(): string | undefined {
  const outward = Object.entries(networkInterfaces())
    .filter(([name]) => !/^(docker|br-|veth|virbr|vmnet)/.test(name))
    .flatMap(([, addresses = []]) => addresses);
  return outward.find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}

function cannotListen({ host, port }: FrontOptions, { code, message }: NodeJS.ErrnoException): InputError {
  if (code === 'EADDRINUSE') return new InputError(`Port ${port} is in use. Stop what is using it, or pass --port.`);
  if (code === 'EACCES') return new InputError(`This user may not listen on port ${port}. Pass --port.`);
  return new InputError(`Cannot listen on ${host}: ${message}.`);
}

export class Front {
  readonly options: FrontOptions;
  readonly clock = new Clock();
  readonly metrics = new Metrics();
  readonly door: Door;
  readonly web: Web;
  readonly gate: Gate;
  private readonly http = createServer({ requestTimeout: 60_000 }, (...exchange) => this.web.handle(...exchange));
  private readonly openers: (() => void)[] = [];
  private readonly closers: (() => unknown)[] = [];
  private port: number;

  constructor(options: FrontOptions, pages = PAGES) {
    const { clock, metrics } = this;
    this.options = options;
    this.port = options.port;
    this.door = new Door(options);
    this.web = new Web(this.door, pages);
    this.gate = new Gate(this.http, options, this.door, clock, metrics);
    this.web.route('GET', '/healthz', () => ({ ok: true }));
    this.web.route('GET', '/metrics', async ({ response }) => {
      response.setHeader('Content-Type', metrics.registry.contentType).end(await metrics.registry.metrics());
    });
    // Any site may ask this about itself, since a browser is not told why a websocket was refused.
    this.web.route('GET', '/api/admission', ({ request, response }) => {
      response.setHeader('Access-Control-Allow-Origin', '*');
      return { mayWatch: this.door.standingOf(request) !== 'stranger' };
    });
    this.web.page('/watch/:code?', 'watch');
  }

  /** Its origin as seen from this machine. */
  get url(): string {
    return this.originAt(isEverywhere(this.options.host) ? '127.0.0.1' : this.options.host);
  }

  /** The origin for links that other people will open, or undefined if they cannot reach it. */
  get sharedUrl(): string | undefined {
    const { publicUrl, host } = this.options;
    if (publicUrl || isLoopback(host)) return publicUrl;
    return this.originAt(isEverywhere(host) ? (lanAddress() ?? '127.0.0.1') : host);
  }

  async listen(): Promise<void> {
    const { http, options } = this;
    http.listen({ port: options.port, host: options.host, backlog: 4096 });
    await once(http, 'listening').catch((error) => Promise.reject(cannotListen(options, error)));
    http.on('error', (error) => log.error(error, 'A connection could not be accepted.'));
    this.port = (http.address() as AddressInfo).port;
    try {
      for (const opener of this.openers) opener();
    } catch (error) {
      await this.close();
      throw error;
    }
    this.clock.start((late) => this.metrics.lateness.observe(late / 1000));
  }

  /** Runs once it has its port, before any client is heard. */
  onListening(opener: () => void): void {
    this.openers.push(opener);
  }

  /** Runs, and is awaited, once the clock has stopped and before clients are cut off. The last added runs first. */
  onClose(closer: () => unknown): void {
    this.closers.push(closer);
  }

  async close(): Promise<void> {
    this.clock.stop();
    for (const closer of this.closers.splice(0).reverse()) await closer();
    const closed = this.gate.io.close();
    this.http.closeAllConnections();
    await closed;
  }

  /** Ctrl-C and SIGTERM close it and end the process, without waiting long for a client that does not answer. */
  closeOnSignals(): void {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, async () => {
        this.closers.unshift(() => setTimeout(process.exit, 500));
        await this.close();
        process.exit();
      });
    }
  }

  private originAt(host: string): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`;
  }
}
