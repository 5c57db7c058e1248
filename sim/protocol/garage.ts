// What is said on the `/garage` namespace.
import * as z from 'zod/mini';
import type { GarageCar } from '../garage/driving.ts';
import { ROLES, type Seat } from '../garage/garage.ts';
import type { Job } from '../garage/jobs.ts';
import type { PartsRun, Payout } from '../garage/parts-run.ts';
import { PLACES } from '../garage/premises.ts';
import type { GarageEvent } from '../garage/step.ts';
import type { Walker } from '../garage/walking.ts';
import type { CarSight } from '../race/frame.ts';
import type { CarClass } from '../tuning/classes.ts';
import { JOB_KINDS } from '../tuning/streets.ts';
import type { Echo } from './control-buffer.ts';
import { type ClientSocket, Linked } from './link.ts';
import { keySchema, playerSchema } from './messages.ts';

export const GARAGE_NAMESPACE = '/garage';

/** One of these is a connection's `auth`. Without an `invite`, `enter` is for the player's own garage. */
export const GARAGE_AUTH = {
  enter: z.object({
    token: keySchema,
    invite: z.optional(keySchema),
    color: playerSchema.shape.color,
    /** This page has been in the garage before, and lost its connection. */
    resuming: z.boolean(),
  }),
  /** An invitation. The client sees everything, and is not seen. */
  observe: keySchema,
};

export const garageCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('get-in'),
    place: z.int().check(z.minimum(0), z.maximum(PLACES.length - 1)),
    role: z.enum(ROLES),
  }),
  /** `recall` goes back to the garage, with the car if its driver asks. */
  z.object({ type: z.enum(['get-out', 'recall']) }),
  // The rest are for the owner.
  z.object({ type: z.literal('accept'), job: z.enum(JOB_KINDS) }),
  /** `tidy` puts the empty cars away. */
  z.object({ type: z.enum(['abandon', 'tidy']) }),
]);

export type GarageEntry = z.infer<typeof GARAGE_AUTH.enter>;
export type GarageCommand = z.infer<typeof garageCommandSchema>;

export interface CarCard {
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly number: number;
  readonly carClass: CarClass;
  readonly owned: boolean;
  readonly racing: boolean;
  readonly cleared: boolean;
}

export interface PersonCard {
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly isOwner: boolean;
  readonly seat: Seat | null;
}

/** Sent when it changes, just before a frame. */
export interface GarageState {
  readonly owner: string;
  readonly inviteUrl: string;
  /** Whether other machines can open that. */
  readonly reachable: boolean;
  /** By place. */
  readonly cars: readonly CarCard[];
  readonly people: readonly PersonCard[];
  readonly board: readonly Job[];
  readonly run: PartsRun | null;
  /** The last few cars to be retired. */
  readonly wall: readonly Pick<CarCard, 'color' | 'number'>[];
}

export type GarageNews =
  | Exclude<GarageEvent, { type: 'delivery' }>
  | { readonly type: 'door'; readonly place: number }
  /** Once the payment is stored. `paid` is what the owner got, in parts. */
  | { readonly type: 'paid'; readonly cargo: string; readonly payout: Payout; readonly paid: number };

/** 20 a second. The first has every car, and the rest those that have changed. */
export interface GarageFrame {
  readonly tick: number;
  readonly cars: Readonly<Record<number, CarSight>>;
  /** By person. */
  readonly walkers: Readonly<Record<string, Walker>>;
  readonly news: readonly GarageNews[];
}

/** What only one person is told with each frame: exactly what they control, to predict it from. */
export interface OwnSelf {
  readonly id: string;
  readonly car?: GarageCar;
  readonly walker?: Walker;
  readonly echo: Echo | null;
}

/** A garage as it was at the server's last frame. */
export class GarageLink extends Linked {
  state: GarageState | null = null;
  tick = 0;
  /** By place. */
  readonly sights: CarSight[] = [];
  walkers: GarageFrame['walkers'] = {};
  onNews: (news: GarageNews) => void = () => {};

  constructor(socket: ClientSocket) {
    super(socket);
    let waiting: GarageState | undefined;
    socket.on('garage', (state: GarageState) => {
      waiting = state;
    });
    socket.on('frame', (frame: GarageFrame, own?: OwnSelf) => {
      this.state = waiting ?? this.state;
      this.take(frame, own);
      if (waiting) this.changed();
      waiting = undefined;
      for (const news of frame.news) this.onNews(news);
    });
  }

  protected take({ tick, cars, walkers }: GarageFrame, _own?: OwnSelf): void {
    this.tick = tick;
    this.walkers = walkers;
    Object.assign(this.sights, cars);
  }
}

/** `Driving Pipit Sprint`, `Riding in Pipit Sprint` or `On foot`. */
export const describeSeat = ({ cars }: GarageState, { seat }: PersonCard): string =>
  seat ? `${seat.role === 'driver' ? 'Driving' : 'Riding in'} ${cars[seat.place].name}` : 'On foot';

/** The driver first. */
export const crewOf = ({ people }: GarageState, place: number): PersonCard[] =>
  ROLES.flatMap((role) => people.filter(({ seat }) => seat?.place === place && seat.role === role));

/** `Ines`, `Ines + Kofi` with the driver first, or `Kofi, riding` when nobody is driving. */
export const describeCrew = (crew: readonly PersonCard[]): string =>
  crew.map(({ name }) => name).join(' + ') + (crew[0]?.seat?.role === 'passenger' ? ', riding' : '');
