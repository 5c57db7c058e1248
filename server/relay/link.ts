// Messages between processes, through socket.io's sharded Redis adapter. It has a socket.io server of its own, with no
// clients, so nothing that is sent to a driver or a spectator ever waits for Redis.
import { setTimeout as delay } from 'node:timers/promises';
import { createShardedAdapter } from '@socket.io/redis-adapter';
import { createClient, ErrorReply } from 'redis';
import { Server } from 'socket.io';
import { InputError } from '../../sim/input-error.ts';
import { PROTOCOL_VERSION } from '../../sim/protocol/version.ts';
import type { Front } from '../front/front.ts';
import { log } from '../log.ts';
import { Trouble } from '../trouble.ts';
import type { Messages } from './messages.ts';

/** ms. */
const RETRY_AFTER = 500;
const PING_EVERY = 2000;
/** ms. A connection on which nothing has moved for this long is made again. */
const DEAD_AFTER = 10_000;
/** Messages held for a Redis that is not reading. Any more are dropped. */
const LONGEST_QUEUE = 300;

type Client = ReturnType<typeof createClient>;

/** No message here repeats the address, since it may hold a password. */
function clientFor(url: string): Client {
  try {
    if (!/^rediss?:\/\/./.test(url)) throw new TypeError('Not an address of Redis');
    return createClient({
      url,
      commandsQueueMaxLength: LONGEST_QUEUE,
      pingInterval: PING_EVERY,
      socket: { reconnectStrategy: () => RETRY_AFTER, socketTimeout: DEAD_AFTER },
    });
  } catch {
    throw new InputError('--redis must look like redis://HOST:6379 or rediss://USER:PASSWORD@HOST:6379.');
  }
}

/** Redis's own refusals may quote the command, so only their first word is kept. */
function causeOf(error: Error): { code: string } {
  if (!(error instanceof ErrorReply)) return { code: (error as NodeJS.ErrnoException).code ?? error.message };
  const [kind] = error.message.split(' ');
  if (kind === 'WRONGPASS' || kind === 'NOAUTH') return { code: 'The password is wrong or missing.' };
  return { code: error.message.includes('unknown command') ? 'It must be Redis 7 or later.' : kind };
}

export class Link {
  private readonly clients: readonly [publisher: Client, subscriber: Client];
  private readonly io: Server;
  private readonly trouble = new Trouble(
    'Redis cannot be used, so relays have no picture. Races go on, and this process will keep trying.',
    'Redis is back.',
  );
  private closed = false;

  /** It connects on the first tick, never waits for Redis, and connects again whenever that is lost. */
  constructor(url: string, front: Front) {
    const [publisher, subscriber] = (this.clients = [clientFor(url), clientFor(url)]);
    for (const client of this.clients) {
      client.on('error', (error) => this.closed || this.trouble.fail(client, causeOf(error)));
      client.on('ready', () => this.trouble.succeed(client));
    }
    // The adapter does not look at the result of a subscription, and one that failed would end the process.
    const insistent = { sSubscribe: (...asked: Parameters<Client['sSubscribe']>) => this.insist(subscriber, asked) };
    const options = { channelPrefix: `attrition-${PROTOCOL_VERSION}`, subscriptionMode: 'static' } as const;
    this.io = new Server({ serveClient: false, adapter: createShardedAdapter(publisher, insistent, options) });
    const stop = front.clock.onTick(() => {
      stop();
      for (const client of this.clients) client.connect().catch(() => {});
    });
    front.onClose(() => this.close());
    front.metrics.gauge('redis_up', 'Whether Redis is connected.', () =>
      Number(publisher.isReady && subscriber.isReady),
    );
  }

  /** It is lost if Redis is away. */
  send<Kind extends keyof Messages>(kind: Kind, message: Messages[Kind]): void {
    if (this.clients[0].isReady) this.io.serverSideEmit(kind as string, message);
  }

  on<Kind extends keyof Messages>(kind: Kind, listener: (message: Messages[Kind]) => void): void {
    this.io.on(kind as string, (message: Messages[Kind]) => {
      try {
        listener(message);
      } catch (error) {
        log.error(error, 'A message from Redis could not be used.');
      }
    });
  }

  private close(): void {
    this.closed = true;
    for (const client of this.clients) if (client.isOpen) client.destroy();
  }

  private async insist(subscriber: Client, asked: Parameters<Client['sSubscribe']>): Promise<void> {
    while (!this.closed) {
      try {
        if (!subscriber.isReady) await new Promise((ready) => subscriber.once('ready', ready));
        await subscriber.sSubscribe(...asked);
        return this.trouble.succeed(asked);
      } catch (error) {
        if (!this.closed) this.trouble.fail(asked, causeOf(error as Error));
        await delay(RETRY_AFTER, undefined, { ref: false });
      }
    }
  }
}
