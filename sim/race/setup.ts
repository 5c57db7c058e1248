import type { Entrant } from '../drivers/entrant.ts';
import type { Circuit } from '../track/track.ts';
import type { CarClass } from '../tuning/classes.ts';
import type { DamageSetting } from '../tuning/condition.ts';

export const DIFFICULTIES = ['rookie', 'amateur', 'pro', 'legend'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * In `qualifying` and a time `trial`, cars pass through each other, run `laps` timed laps after a run-up, and are
 * ranked by their best valid one. A trial wears nothing.
 */
export const SESSIONS = ['race', 'qualifying', 'trial'] as const;
export type Session = (typeof SESSIONS)[number];

export const MOST_CARS = 24;
export const MOST_LAPS = 200;

/** All that decides a race, apart from what people do in it. Plain data. */
export interface RaceSetup {
  readonly circuit: Circuit;
  readonly session: Session;
  readonly carClass: CarClass;
  readonly laps: number;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly damage: DamageSetting;
  /** In grid order. A car's index in this list is its index everywhere. */
  readonly entrants: readonly Entrant[];
}
