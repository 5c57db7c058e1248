// What other programs give the sim, and what they get back.
import type { Controls } from '../car/controls.ts';
import type { DriverRatings, VehicleRatings } from '../drivers/ratings.ts';
import type { Snapshot } from '../protocol/snapshot.ts';
import type { RaceEvent } from '../race/events.ts';
import type { Difficulty } from '../race/setup.ts';
import type { CarClass } from '../tuning/classes.ts';
import type { DamageSetting } from '../tuning/condition.ts';
import type { Compound } from '../tuning/tread.ts';

type CustomFields =
  Readonly<Record<string, string | number>> | readonly { readonly label: string; readonly value: string | number }[];

export interface Driver {
  readonly id: string;
  readonly name: string;
  /** `#rgb` or `#rrggbb`. */
  readonly color: string;
  readonly link?: string;
  /** A letter or two, or an emoji. */
  readonly icon?: string;
  /** Three letters for the timing tower. */
  readonly code?: string;
  /** `S`, `M` or `H`: the set to start on. */
  readonly tire?: string;
  readonly driverNumber?: number;
  /** Short lines. The first describes the driver, and the rest are heard on their radio. */
  readonly raceData?: readonly string[];
  readonly customFields?: CustomFields;
}

/** A driver's ratings, car and team. Ratings run from 0 to 100, and 50 is neutral. */
export interface Entry {
  readonly driverId: string;
  readonly driverNumber?: number;
  readonly timingName?: string;
  readonly driver?: Partial<DriverRatings> & { readonly customFields?: CustomFields };
  readonly vehicle?: Partial<VehicleRatings> & {
    readonly id?: string;
    readonly name?: string;
    readonly customFields?: CustomFields;
  };
  readonly team?: { readonly id?: string; readonly name?: string; readonly color?: string; readonly icon?: string };
}

export interface RaceOptions {
  /** 24 at most. */
  readonly drivers?: readonly Driver[];
  readonly entries?: readonly Entry[];
  /** The size of the field, which built-in drivers make up. By default the number of `drivers`, or else 20. */
  readonly cars?: number;
  /** Decides the grid and all that the AI does. */
  readonly seed?: number;
  /** Decides the circuit. */
  readonly trackSeed?: number;
  /** A named circuit's id, in place of a generated one. */
  readonly circuit?: string;
  readonly totalLaps?: number;
  readonly carClass?: CarClass;
  readonly difficulty?: Difficulty;
  readonly damage?: DamageSetting;
}

export interface LinePoint {
  /** East and north, m. */
  readonly x: number;
  readonly y: number;
  /** Of a perfect lap in a new car. */
  readonly speedKph: number;
}

export interface Race {
  /** Whether every car has been classified. */
  readonly finished: boolean;
  /** Moves on by one tick and returns what happened. `controls` is by driver id, and the AI drives any car without. */
  step(controls?: Readonly<Record<string, Partial<Controls> | undefined>>): readonly RaceEvent[];
  getSnapshot(): Snapshot;
  /** The racing line at a distance from the start line, m, on any lap. */
  lineAt(distanceMeters: number): LinePoint;
  /** Stops a car at the next pit entry, or with null keeps it out. Its team decides whatever is left open. */
  callPit(id: string, call?: { readonly compound?: Compound; readonly repairSeconds?: number } | null): void;
  /** JSON text for `restoreRace`. */
  save(): string;
}
