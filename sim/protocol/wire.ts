// The socket.io events in each direction.
import type { Car } from '../car/car.ts';
import type { Circuit } from '../track/track.ts';
import type { Echo } from './control-buffer.ts';
import type { Opening } from './feed/records.ts';
import type { Command, EngineerCall } from './messages.ts';
import type { PitWallState, RoomState, RoomStatus } from './room.ts';

/** Why a connection was turned away or ended. It is the `data` of a `connect_error`, or comes as `closed`. */
export interface Refusal {
  readonly reason:
    | 'version'
    | 'invalid'
    | 'forbidden'
    | 'fault'
    | 'unknown'
    | 'full'
    | 'limit'
    | 'removed'
    | 'replaced'
    | 'ended';
  /** For the user, as it is. */
  readonly message: string;
}

/** `connecting` until the server first answers, `reconnecting` after losing it, and `closed` for good. */
export type Link = 'connecting' | 'online' | 'reconnecting' | 'closed';

/** Null for success, or what to tell the user. */
export type Answer = (problem: string | null) => void;

/** What only its driver is told about a car, with each frame. */
export interface OwnCar<C extends Car = Car> {
  /** Exactly as the server has it. Its `spec` never changes, and comes only with the first after an opening. */
  readonly car: Omit<C, 'spec'> & Partial<Pick<C, 'spec'>>;
  /** False while race control or the AI moves it, so that it cannot be predicted. */
  readonly driven: boolean;
  readonly echo: Echo | null;
  /** Changes each time that the race's clock starts again after standing still. */
  readonly run: number;
}

export interface ServerEvents {
  /** A session begins, or this client has just joined it. */
  race(opening: Opening): void;
  feed(packet: string, own?: OwnCar): void;
  /** To spectators and engineers. */
  status(status: RoomStatus): void;
  /** To members. */
  room(state: RoomState): void;
  /** To members, in the lobby: the circuit that the settings name. */
  circuit(circuit: Circuit): void;
  'pit-wall'(state: PitWallState): void;
  closed(refusal: Refusal): void;
}

export interface ClientEvents {
  /** From this tick on. `packed` is from `packControls`; `sentAt` is the client's clock, ms, and is echoed. */
  controls(tick: number, packed: number, sentAt: number): void;
  command(command: Command, answer: Answer): void;
  call(call: EngineerCall, answer: Answer): void;
  /** Carries the last round trip, ms, for the other members to see. */
  probe(ping: number | null, answer: () => void): void;
}
