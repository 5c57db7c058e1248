// A relay's end of the link: the race servers that it can hear, as if they were one.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { ReplayListing } from '../../sim/protocol/replay-listing.ts';
import { HOUSE, type RaceListing } from '../../sim/protocol/room.ts';
import type { Clock } from '../clock.ts';
import { LIMITS } from '../front/limits.ts';
import { type Library, newestPage } from '../replays/library.ts';
import type { Link } from './link.ts';
import type { Bulletin } from './messages.ts';
import type { RelayedRace } from './relayed-race.ts';
import { OffAir, Source } from './source.ts';

/** s. A race server speaks at least once a second. */
const LONGEST_SILENCE = 3;
/** ms. For this long, a race that was cut is waited for rather than said to be over. */
const RESTART_TAKES = 60_000;
/** ms. Longer than a socket may take to connect, so that a waiting viewer tries again and is not refused. */
const LONGEST_WAIT = 12_000;
const RETRY_AFTER = 250;

export class Downlink implements Library {
  private readonly id = randomUUID();
  /** By server. */
  private readonly sources = new Map<string, Source>();
  /** The server of each race that was lately cut, by watch code. */
  private readonly awaited = new LRUCache<string, string>({ max: 4 * LIMITS.rooms, ttl: RESTART_TAKES });
  private readonly snapshots = new LRUCache<string, object>({
    max: LIMITS.rooms,
    ttl: 200,
    fetchMethod: (code) => this.firstOf((source) => source.ask('snapshot', code)),
  });

  /** `onCut` should make the viewers of that race connect again. */
  constructor(
    private readonly link: Link,
    clock: Clock,
    private readonly onCut: (code: string) => void,
  ) {
    link.on('bulletin', (bulletin) => this.hear(bulletin));
    clock.every(1, () => {
      for (const [server, source] of this.sources) {
        source.review();
        if (source.silence > LONGEST_SILENCE) this.lose(server);
      }
    });
  }

  get servers(): number {
    return this.sources.size;
  }

  /** Each server has a house race. Only the first one's is shown. */
  races(): RaceListing[] {
    const all = this.onAir().flatMap(({ races }) => races ?? []);
    const house = all.find(({ code }) => code === HOUSE);
    if (!house) throw new OffAir();
    return [...all.filter(({ code }) => code !== HOUSE).sort((a, b) => b.startedAt - a.startedAt), house];
  }

  /** Waits out a lost Redis or a restarting server. */
  async tune(code: string): Promise<RelayedRace | undefined> {
    for (const end = Date.now() + LONGEST_WAIT; Date.now() < end; await delay(RETRY_AFTER, null, { ref: false })) {
      try {
        const race = await this.firstOf((source) => source.tune(code));
        const server = this.awaited.get(code);
        if (race) this.awaited.delete(code);
        if (race || server === undefined || this.sources.has(server)) return race;
      } catch (error) {
        if (!(error instanceof OffAir)) throw error;
      }
    }
    throw new OffAir();
  }

  snapshot(code: string): Promise<object | undefined> {
    return this.snapshots.fetch(code);
  }

  async list(before: number): Promise<ReplayListing[]> {
    return newestPage((await Promise.all(this.onAir().map((source) => source.ask('list', before)))).flat());
  }

  describe(id: string): Promise<ReplayListing | undefined> {
    return this.firstOf((source) => source.ask('describe', id));
  }

  keep(id: string): Promise<ReplayListing | undefined> {
    return this.firstOf((source) => source.ask('keep', id));
  }

  async read(id: string, from: number): Promise<Buffer | undefined> {
    const piece = await this.firstOf((source) => source.ask('read', id, from));
    return piece === undefined ? undefined : Buffer.from(piece, 'base64');
  }

  /** In the same order on every relay. */
  private onAir(): Source[] {
    if (this.sources.size === 0) throw new OffAir();
    return [...this.sources].sort(([a], [b]) => a.localeCompare(b)).map(([, source]) => source);
  }

  private async firstOf<T>(ask: (source: Source) => Promise<T | undefined>): Promise<T | undefined> {
    for (const source of this.onAir()) {
      const found = await ask(source);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  private hear(bulletin: Bulletin): void {
    const { server, number } = bulletin;
    if (this.sources.get(server)?.nextNumber !== number) {
      this.lose(server);
      const cut = (code: string): void => {
        this.awaited.set(code, server);
        this.onCut(code);
      };
      this.sources.set(server, new Source(this.link, { relay: this.id, server }, number, cut));
    }
    this.sources.get(server)?.hear(bulletin);
  }

  private lose(server: string): void {
    this.sources.get(server)?.end();
    this.sources.delete(server);
  }
}
