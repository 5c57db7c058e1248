// A race server's end of the link. It lists its races, answers relays, and carries each race that one of them is showing.
import { randomUUID } from 'node:crypto';
import { listRaces, snapshotOfRoom } from '../api.ts';
import { ticksIn } from '../clock.ts';
import type { Front } from '../front/front.ts';
import { refusalFor } from '../refused.ts';
import type { Library } from '../replays/library.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import { Link } from './link.ts';
import type { News, Question, Questions, RollCall, Topic } from './messages.ts';

/** s. A relay that has not named a race for this long has stopped showing it. */
const LEASE = 4;
/** Ticks between bulletins: one for each frame. */
const BULLETIN_EVERY = ticksIn(1 / 20);

interface Carried {
  /** By relay. `age` is in seconds. */
  readonly leases: Map<string, { readonly viewers: number; age: number }>;
  stop(): void;
}

type Answers = {
  [T in Topic]: (
    relay: string,
    ...about: Parameters<Questions[T]>
  ) => ReturnType<Questions[T]> | Promise<ReturnType<Questions[T]>>;
};

class Uplink {
  private readonly id = randomUUID();
  private readonly carried = new Map<Room, Carried>();
  private readonly answers: Answers;
  private news: News[] = [];
  private bulletins = 0;

  constructor(
    private readonly link: Link,
    private readonly paddock: Paddock,
    library: Library,
  ) {
    this.answers = {
      tune: (relay, code) => {
        const room = paddock.byCode(code);
        if (room) this.carry(room).leases.set(relay, { viewers: 0, age: 0 });
        return room && { status: room.status(), opening: room.opening() };
      },
      snapshot: (_, code) => {
        const room = paddock.byCode(code);
        return room && snapshotOfRoom(paddock, room);
      },
      list: (_, before) => library.list(before),
      describe: (_, id) => library.describe(id),
      keep: (_, id) => library.keep(id),
      read: async (_, id, from) => (await library.read(id, from))?.toString('base64'),
    };
    link.on('question', (question) => question.server === this.id && void this.answer(question));
    link.on('roll-call', (call) => call.server === this.id && this.hear(call));
  }

  publish(): void {
    if (this.news.length === 0) return;
    this.link.send('bulletin', { server: this.id, number: this.bulletins++, news: this.news });
    this.news = [];
  }

  /** Call it once a second. The list is also how relays know that this server is there. */
  review(): void {
    for (const [room, { leases, stop }] of this.carried) {
      for (const [relay, lease] of leases) if (++lease.age > LEASE) leases.delete(relay);
      this.count(room, leases);
      if (leases.size > 0) continue;
      stop();
      this.news.push({ type: 'cut', code: room.code });
    }
    this.news.push({ type: 'races', races: listRaces(this.paddock) });
  }

  private async answer({ id, relay, topic, about }: Question): Promise<void> {
    try {
      const found = (this.answers[topic] as (...asked: unknown[]) => unknown)(relay, ...about);
      // An opening is not awaited, so that no frame can come between it and its place in the bulletin.
      const value = found instanceof Promise ? await found : found;
      this.news.push({ type: 'answer', id, value });
    } catch (error) {
      this.news.push({ type: 'answer', id, refusal: refusalFor(error) });
    }
    this.publish();
  }

  private hear({ relay, viewers }: RollCall): void {
    for (const [room, { leases }] of this.carried) {
      if (!Object.hasOwn(viewers, room.code)) continue;
      this.count(room, leases.set(relay, { viewers: viewers[room.code], age: 0 }));
    }
  }

  private count(room: Room, leases: Carried['leases']): void {
    room.setViewers(
      [...leases.values()].reduce((sum, { viewers }) => sum + viewers, 0),
      'relayed',
    );
  }

  private carry(room: Room): Carried {
    const known = this.carried.get(room);
    if (known) return known;
    const { code } = room;
    const feed = (packet: string): unknown => this.news.push({ type: 'feed', code, packet });
    const race = (): unknown => this.news.push({ type: 'race', code, opening: room.opening() });
    const change = (): unknown => this.news.push({ type: 'status', code, status: room.status() });
    const close = (): void => {
      stop();
      this.news.push({ type: 'close', code });
    };
    const stop = (): void => {
      room.off('feed', feed).off('race', race).off('change', change).off('close', close);
      this.carried.delete(room);
    };
    room.on('feed', feed).on('race', race).on('change', change).on('close', close);
    const carried = { leases: new Map(), stop };
    this.carried.set(room, carried);
    return carried;
  }
}

/** Throws an `InputError` for a malformed address. Redis is first tried on the server's first tick. */
export function publishRaces(redis: string, front: Front, paddock: Paddock, library: Library): void {
  const { clock } = front;
  const uplink = new Uplink(new Link(redis, front), paddock, library);
  clock.every(1, () => uplink.review());
  clock.onTick((tick) => tick % BULLETIN_EVERY === 0 && uplink.publish());
}
