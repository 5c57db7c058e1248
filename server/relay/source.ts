// One race server, as a relay hears it. It lasts until a bulletin is missed, and the next one begins a new source.
import { randomUUID } from 'node:crypto';
import type { RaceListing } from '../../sim/protocol/room.ts';
import { Refused } from '../refused.ts';
import type { Link } from './link.ts';
import type { Answer, Bulletin, Questions, Topic } from './messages.ts';
import { RelayedRace } from './relayed-race.ts';

/** s. How long a race that nobody here watches is still carried, and how long an answer may take. */
const LINGER = 5;
const PATIENCE = 4;

/** The question may be asked again: nothing is known about the race or the replay itself. */
export class OffAir extends Refused {
  constructor() {
    super('full', 'This relay cannot reach its race server. Try again in a moment.');
  }
}

interface Pending {
  age: number;
  settle(answer: Answer | undefined): void;
}

export class Source {
  /** Null until its first list. */
  races: readonly RaceListing[] | null = null;
  /** Seconds since its last bulletin. */
  silence = 0;
  private readonly carried = new Map<string, RelayedRace>();
  private readonly tuning = new Map<string, Promise<RelayedRace | undefined>>();
  private readonly pending = new Map<string, Pending>();
  private ended = false;

  /** `onCut` hears of a race that may be going on, but that this source will say no more about. */
  constructor(
    private readonly link: Link,
    private readonly ends: { readonly relay: string; readonly server: string },
    public nextNumber: number,
    private readonly onCut: (code: string) => void,
  ) {}

  hear({ news }: Bulletin): void {
    this.nextNumber++;
    this.silence = 0;
    for (const item of news) {
      if (item.type === 'races') this.races = item.races;
      else if (item.type === 'answer') this.pending.get(item.id)?.settle(item);
      else if (item.type === 'cut') this.cut(item.code);
      else if (item.type === 'close') this.drop(item.code);
      else this.carried.get(item.code)?.hear(item);
    }
  }

  /** Call it once a second. */
  review(): void {
    this.silence++;
    for (const pending of this.pending.values()) if (++pending.age > PATIENCE) pending.settle(undefined);
    for (const [code, race] of this.carried) if (race.viewers === 0 && ++race.idle > LINGER) this.drop(code);
    if (this.carried.size === 0) return;
    const viewers = Object.fromEntries([...this.carried].map(([code, race]) => [code, race.viewers]));
    this.link.send('roll-call', { ...this.ends, viewers });
  }

  ask<T extends Topic>(topic: T, ...about: Parameters<Questions[T]>): Promise<ReturnType<Questions[T]>> {
    return this.put(topic, about, (value) => value);
  }

  /** A crowd that arrives together makes one question. */
  async tune(code: string): Promise<RelayedRace | undefined> {
    const known = this.carried.get(code);
    if (known) return Object.assign(known, { idle: 0 });
    const tuning =
      this.tuning.get(code) ??
      this.put('tune', [code], (found) => {
        if (found) this.carried.set(code, new RelayedRace(found.status, found.opening));
        return this.carried.get(code);
      }).finally(() => this.tuning.delete(code));
    this.tuning.set(code, tuning);
    const race = await tuning;
    if (race && race !== this.carried.get(code)) throw new OffAir();
    return race;
  }

  end(): void {
    this.ended = true;
    for (const pending of this.pending.values()) pending.settle(undefined);
    for (const code of this.carried.keys()) this.cut(code);
  }

  /** `take` runs at the answer's place in its bulletin, before the news that follows it. */
  private put<T extends Topic, Taken>(
    topic: T,
    about: Parameters<Questions[T]>,
    take: (value: ReturnType<Questions[T]>) => Taken,
  ): Promise<Taken> {
    if (this.ended) return Promise.reject(new OffAir());
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer | undefined): void => {
        this.pending.delete(id);
        if (!answer) reject(new OffAir());
        else if (answer.refusal) reject(new Refused(answer.refusal.reason, answer.refusal.message));
        else resolve(take(answer.value as ReturnType<Questions[T]>));
      };
      this.pending.set(id, { age: 0, settle });
      this.link.send('question', { ...this.ends, id, topic, about });
    });
  }

  private cut(code: string): void {
    if (this.carried.has(code)) this.onCut(code);
    this.drop(code);
  }

  private drop(code: string): void {
    this.carried.get(code)?.emit('close');
    this.carried.delete(code);
  }
}
