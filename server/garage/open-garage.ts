// One garage while the server has it in hand: who is connected to it, its ticks, and what they are told.
import { createHash, randomInt, randomUUID } from 'node:crypto';
import type { Socket } from 'socket.io';
import type { Garage, Person } from '../../sim/garage/garage.ts';
import { jobBoard } from '../../sim/garage/jobs.ts';
import { arrive, leave } from '../../sim/garage/seats.ts';
import { type GarageEvent, stepGarage } from '../../sim/garage/step.ts';
import { ControlBuffer } from '../../sim/protocol/control-buffer.ts';
import type { GarageEntry, GarageNews, GarageState } from '../../sim/protocol/garage.ts';
import { TICKS_PER_FRAME } from '../../sim/tuning/clock.ts';
import { GARAGE } from '../../sim/tuning/garage.ts';
import type { Profile } from '../career/profile.ts';
import { ticksIn } from '../clock.ts';
import type { Front } from '../front/front.ts';
import { dismiss } from '../front/gate.ts';
import { log } from '../log.ts';
import { Gatehouse } from './gatehouse.ts';
import { FrameTaker, selfOf, stateOf } from './reports.ts';

export interface Visitor {
  readonly person: Person;
  readonly profile: Profile;
  readonly color: string;
  readonly socket: Socket;
  readonly controls: ControlBuffer;
}

const newBoard = (): GarageState['board'] => jobBoard(randomInt(2 ** 31));

export class OpenGarage {
  readonly garage: Garage;
  board = newBoard();
  /** By person. */
  private readonly visitors = new Map<string, Visitor>();
  private readonly observers = new Set<Socket>();
  private readonly gatehouse: Gatehouse;
  private readonly frames = new FrameTaker();
  private readonly stopListening: () => void;
  private news: GarageNews[] = [];
  private invite: string;
  private stateSent = '';
  private stale = true;
  private lastVisited = 0;

  constructor(
    readonly profile: Profile,
    private readonly front: Front,
  ) {
    this.gatehouse = new Gatehouse(profile);
    this.garage = this.gatehouse.garage;
    this.invite = profile.invite;
    this.stopListening = profile.onChange(() => this.followCareer());
  }

  /** Nobody has been here for longer than a seat is kept, and nothing is out. It need not be stepped. */
  get isAsleep(): boolean {
    const deserted = this.garage.tick - this.lastVisited > ticksIn(GARAGE.seatKept);
    return deserted && this.visitors.size + this.observers.size + this.gatehouse.claims.size === 0;
  }

  admit(socket: Socket, profile: Profile, { color, resuming }: GarageEntry): Visitor {
    // The same for a player each time, but no use for finding their profile.
    const id = createHash('sha256').update(`${this.profile.id} ${profile.id}`).digest('hex').slice(0, 8);
    const isOwner = profile.id === this.profile.id;
    const person = arrive(this.garage, { id, name: profile.career.name, isOwner }, resuming);
    const visitor = { person, profile, color, socket, controls: new ControlBuffer() };
    const before = this.visitors.get(id);
    this.visitors.set(id, visitor);
    if (before) dismiss(before.socket, { reason: 'replaced', message: 'You opened this garage in another window.' });
    const stopListening = profile.onChange(() => this.announce());
    socket.once('disconnect', () => {
      stopListening();
      if (this.visitors.get(id) !== visitor) return;
      this.visitors.delete(id);
      leave(this.garage, person);
      this.announce();
    });
    this.greet();
    return visitor;
  }

  observe(socket: Socket): void {
    this.observers.add(socket);
    socket.once('disconnect', () => this.observers.delete(socket));
    this.greet();
  }

  /** The state may have changed. It goes out, with any news, at the next frame. */
  announce(...news: GarageNews[]): void {
    this.news.push(...news);
    this.stale = true;
  }

  tick(): void {
    const { garage, gatehouse, visitors } = this;
    const controls = new Map([...visitors].map(([id, visitor]) => [id, visitor.controls.take(garage.tick)]));
    gatehouse.tendGate();
    const events = stepGarage(garage, ({ id }) => controls.get(id));
    gatehouse.record(events);
    for (const event of events) {
      if (event.type === 'delivery') this.pay(event);
      else this.announce(event);
    }
    if (visitors.size > 0) this.lastVisited = garage.tick;
    if (garage.tick % TICKS_PER_FRAME === 0) this.broadcast();
  }

  close(): void {
    this.stopListening();
  }

  private greet(): void {
    this.frames.startAgain();
    this.stateSent = '';
    this.announce();
  }

  private pay({ place, run, payout }: Extract<GarageEvent, { type: 'delivery' }>): void {
    const { cargo } = run.job;
    this.board = newBoard();
    this.announce();
    this.gatehouse.claims
      .get(place)
      ?.payRun(randomUUID(), payout.pay + payout.bonus, cargo)
      .then((paid) => this.announce({ type: 'paid', cargo, payout, paid }))
      .catch((error) => log.error(error, 'A parts run could not be paid.'));
  }

  private followCareer(): void {
    this.gatehouse.restock();
    this.announce();
    if (this.invite === this.profile.invite) return;
    this.invite = this.profile.invite;
    const guests = [...this.visitors.values()].flatMap(({ person, socket }) => (person.isOwner ? [] : socket));
    for (const socket of [...guests, ...this.observers]) {
      dismiss(socket, { reason: 'removed', message: 'The owner has withdrawn that invitation.' });
    }
  }

  /** Two people of one name are told apart by a number. */
  private nameVisitors(): void {
    const counts = new Map<string, number>();
    for (const { person, profile } of this.visitors.values()) {
      const { name } = profile.career;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      person.name = count > 1 ? `${name} ${count}` : name;
    }
  }

  private changedState(): GarageState | undefined {
    const { garage, profile, front, board } = this;
    this.nameVisitors();
    const state = {
      ...stateOf(garage, profile, [...this.visitors.values()]),
      board,
      inviteUrl: `${front.sharedUrl ?? front.url}/garage/${profile.invite}`,
      reachable: front.sharedUrl !== undefined,
    };
    const [before, now] = [this.stateSent, JSON.stringify(state)];
    this.stateSent = now;
    return now === before ? undefined : state;
  }

  private broadcast(): void {
    const state = this.stale ? this.changedState() : undefined;
    const frame = this.frames.take(this.garage, this.news);
    this.news = [];
    this.stale = false;
    for (const { socket, person, controls } of this.visitors.values()) {
      if (state) socket.emit('garage', state);
      socket.emit('frame', frame, selfOf(this.garage, person, controls.takeEcho()));
    }
    for (const socket of this.observers) {
      if (state) socket.emit('garage', state);
      socket.emit('frame', frame);
    }
  }
}
