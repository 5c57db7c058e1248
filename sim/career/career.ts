// A player's whole career: plain data, which the rules in this folder change in place.
import type { Condition, Levels } from '../car/condition.ts';
import type { Difficulty } from '../race/setup.ts';
import type { CarClass } from '../tuning/classes.ts';

export interface Scar {
  /** How many races the car had started when it happened. */
  readonly start: number;
  /** `Wall at Orchard Bend`. */
  readonly cause: string;
  /** What came off each ceiling. */
  readonly lost: Levels;
}

export interface OwnedCar {
  /** No other car of this career has had it. It seeds the way that the car pulls and the marks on its body. */
  readonly id: string;
  readonly slot: number;
  name: string;
  /** `#rrggbb`. */
  color: string;
  number: number;
  /** Whether it is entered in races before the others of its class. */
  firstChoice: boolean;
  condition: Condition;
  /** Oldest first. */
  scars: Scar[];
  starts: number;
  wins: number;
  podiums: number;
  /** Parts runs completed. */
  runs: number;
  /** m. */
  distance: number;
  /** Parts that it has won, and that its repairs have cost. */
  earned: number;
  spent: number;
}

export interface RetiredCar extends OwnedCar {
  /** The number of the season in which it was let go. */
  readonly season: number;
}

/** An AI driver's car. */
export interface RivalCar {
  readonly driver: string;
  condition: Condition;
  starts: number;
}

interface RoundResult {
  /** Drivers' ids, the winner first. */
  readonly order: readonly string[];
  /** How many of them took the flag. */
  readonly finishers: number;
  readonly car: string;
  readonly prize: number;
  /** The driver to beat that day. */
  readonly rival: string;
}

export interface Season {
  /** From 1, across all classes. */
  readonly number: number;
  readonly carClass: CarClass;
  difficulty: Difficulty;
  readonly rivals: RivalCar[];
  /** The rounds run so far. */
  readonly results: RoundResult[];
  /** Drivers' ids from pole back, once the next round's qualifying has been run. */
  grid: readonly string[] | null;
}

export interface PastSeason {
  readonly number: number;
  readonly carClass: CarClass;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly bonus: number;
}

export interface Career {
  /** The driver's. */
  name: string;
  /** Decides the calendars and the rivals. */
  readonly seed: number;
  parts: number;
  /** In the garage now, the loaner among them. */
  cars: OwnedCar[];
  /** How many cars it has ever had. */
  carsBuilt: number;
  /** Oldest first. */
  wall: RetiredCar[];
  season: Season;
  /** Every finished season, oldest first. */
  history: PastSeason[];
}

/** The player's id among a season's drivers. */
export const PLAYER = 'you';

/** Characters in a car's name, and in a scar's cause. */
export const LONGEST_CAR_NAME = 20;
export const LONGEST_CAUSE = 80;
/** The newest are kept. */
export const MOST_SCARS = 40;
export const MOST_RETIRED = 100;
export const MOST_SEASONS = 500;
