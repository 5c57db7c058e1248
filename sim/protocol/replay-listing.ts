import type { Session } from '../race/setup.ts';
import type { CarClass } from '../tuning/classes.ts';

/** A recording that a server holds: an entry of `GET /api/replays`. */
export interface ReplayListing {
  /** A secret, unless the race was listed. The viewer plays it at `/watch?replay=ID`. */
  readonly id: string;
  readonly session: Session;
  readonly circuit: string;
  readonly carClass: CarClass;
  readonly laps: number;
  /** The people's names. */
  readonly drivers: readonly string[];
  /** Null until the finish, and for good if the session was abandoned. */
  readonly winner: string | null;
  /** ms since 1970. */
  readonly startedAt: number;
  readonly seconds: number;
  readonly bytes: number;
  /** A kept replay is never pruned. */
  readonly kept: boolean;
  /** Whether it is still being recorded. */
  readonly live: boolean;
}
