import type { Condition } from '../car/condition.ts';
import type { Compound } from '../tuning/tread.ts';
import type { DriverRatings, VehicleRatings } from './ratings.ts';

export interface CustomField {
  readonly label: string;
  readonly value: string;
}

export interface Team {
  readonly id: string;
  readonly name: string;
  /** `#rrggbb`. */
  readonly color: string;
  /** A letter or two, or an emoji. */
  readonly icon: string;
}

/** A driver and their car as entered in a race, with every default filled in. Every spectator sees all of it. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
  /** For timing screens: usually the surname. */
  readonly timingName: string;
  /** Three characters, unique in the race. */
  readonly code: string;
  readonly number: number;
  /** `#rrggbb`. */
  readonly color: string;
  readonly icon: string;
  readonly link?: string;
  readonly human: boolean;
  readonly team: Team;
  readonly ratings: DriverRatings;
  readonly customFields: readonly CustomField[];
  /** Short lines for the lower third and the radio. */
  readonly raceData: readonly string[];
  readonly vehicle: {
    readonly id: string;
    readonly name: string;
    readonly ratings: VehicleRatings;
    /** Picks the body of a car from a garage, which looks the same whoever drives it. */
    readonly design?: number;
    readonly customFields: readonly CustomField[];
  };
  /** The set to start on. Without one, the team picks. */
  readonly compound?: Compound;
  /** As it arrives at the grid. Without one, the car is new. */
  readonly condition?: Condition;
}
