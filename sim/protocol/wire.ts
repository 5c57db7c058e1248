// What passes over any socket, beside the feed. docs/protocol.md lists the events.
import type { Car } from '../car/car.ts';
import type { Echo } from './control-buffer.ts';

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
