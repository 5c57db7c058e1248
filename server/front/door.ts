// Who a request comes from, and whether they may come in.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refused } from '../refused.ts';
import { DEFAULT_MAX_PER_ADDRESS, RATES } from './limits.ts';

export interface FrontOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly allowOrigin?: readonly string[];
  readonly maxPerAddress: number;
}

/** `own`: this server's pages, or no page at all. `guest`: a site that may watch. */
export type Standing = 'own' | 'guest' | 'stranger';

type Rate = keyof typeof RATES;

export const isLoopback = (host: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** A home or a phone is given a whole IPv6 /64, so all of one counts as a single address. */
function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? `${parsed.toNormalizedString().split(':', 4).join(':')}::/64` : `${parsed}`;
}

const tooMany = (): Refused => new Refused('limit', 'Too many requests from this address. Try again in a minute.');

export class Door {
  private readonly options: FrontOptions;
  private readonly limiters = new Map<Rate, RateLimiterMemory>();

  constructor(options: FrontOptions) {
    this.options = options;
  }

  /** Behind a proxy, only the last forwarded address is the proxy's own word. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1) : undefined;
    return networkOf(forwarded?.trim().slice(0, 64) || (socket.remoteAddress ?? ''));
  }

  /** On loopback, any other name is a web page that has pointed its own domain here. */
  acceptsHost({ headers }: IncomingMessage): boolean {
    const { host, publicUrl = '' } = this.options;
    const asked = URL.parse(`http://${headers.host}`)?.hostname;
    return (
      !isLoopback(host) || (asked !== undefined && (isLoopback(asked) || asked === URL.parse(publicUrl)?.hostname))
    );
  }

  standingOf({ headers: { origin, host } }: IncomingMessage): Standing {
    if (origin === undefined || origin === this.options.publicUrl || URL.parse(origin)?.host === host) return 'own';
    return this.options.allowOrigin?.includes(origin) ? 'guest' : 'stranger';
  }

  /** Rejects with a refusal once the address has used up its minute's allowance. */
  async spend(rate: Rate, address: string): Promise<void> {
    await this.limiter(rate)
      .consume(address)
      .catch(() => Promise.reject(tooMany()));
  }

  /** Looks up a code or a token. An address that keeps getting them wrong is refused even the right ones. */
  async guess<T>(address: string, find: () => T | undefined | Promise<T | undefined>, unknown: string): Promise<T> {
    const limiter = this.limiter('guess');
    if ((await limiter.get(address))?.remainingPoints === 0) throw tooMany();
    const found = await find();
    if (found !== undefined) return found;
    await limiter.penalty(address);
    throw new Refused('unknown', unknown);
  }

  private limiter(rate: Rate): RateLimiterMemory {
    const points = Math.ceil(RATES[rate] * Math.max(1, this.options.maxPerAddress / DEFAULT_MAX_PER_ADDRESS));
    const limiter = this.limiters.get(rate) ?? new RateLimiterMemory({ points, duration: 60 });
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
