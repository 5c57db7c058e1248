import type { Compound } from '../tuning/tread.ts';

export const PENALTY_REASONS = ['jump-start', 'track-limits', 'cutting', 'collision'] as const;
export type PenaltyReason = (typeof PENALTY_REASONS)[number];

/** `time`: it was still out when the race closed. */
export const RETIREMENT_CAUSES = ['engine', 'chassis', 'withdrawn', 'time'] as const;
export type RetirementCause = (typeof RETIREMENT_CAUSES)[number];

export const MISTAKE_KINDS = ['lock-up', 'wide', 'spin'] as const;
export type Mistake = (typeof MISTAKE_KINDS)[number];

export interface LapRecord {
  /** From 1. */
  readonly lap: number;
  readonly seconds: number;
  readonly sectors: readonly number[];
  /** False if it was cut, reset, run through the pits, or a person's car was driven by the AI for any of it. */
  readonly valid: boolean;
  /** At the line. */
  readonly rank: number;
  readonly gap: number;
  readonly compound: Compound;
  /** Laps begun on this set, this one included. */
  readonly stintLaps: number;
}

/** `car` and `other` are entrants' ids. Speeds are closing speeds, m/s. Sectors count from 1. */
export type Happening =
  | { readonly type: 'start-lights-out' | 'drs-enabled' | 'final-lap' | 'safety-car-ending' | 'green-flag' }
  | { readonly type: 'sector'; readonly car: string; readonly sector: number; readonly seconds: number }
  | ({ readonly type: 'lap'; readonly car: string } & LapRecord)
  | { readonly type: 'fastest-lap'; readonly car: string; readonly lap: number; readonly seconds: number }
  | { readonly type: 'overtake'; readonly car: string; readonly other: string; readonly rank: number }
  /** `car` is the one more to blame. */
  | { readonly type: 'contact'; readonly car: string; readonly other: string; readonly speed: number }
  | { readonly type: 'wall'; readonly car: string; readonly speed: number }
  | { readonly type: 'mistake'; readonly car: string; readonly kind: Mistake }
  | { readonly type: 'reset' | 'pit-entry' | 'pit-exit'; readonly car: string }
  /** In a qualifying run or a trial: the first timed lap begins; the lap under way will not count. */
  | { readonly type: 'lap-start' | 'lap-void'; readonly car: string }
  /** `seconds` stationary; `repaired` is condition restored, summed over the subsystems. */
  | {
      readonly type: 'pit-stop';
      readonly car: string;
      readonly lap: number;
      readonly compound: Compound;
      readonly seconds: number;
      readonly repaired: number;
    }
  | { readonly type: 'track-limits'; readonly car: string; readonly warnings: number }
  | { readonly type: 'penalty'; readonly car: string; readonly reason: PenaltyReason; readonly seconds: number }
  | { readonly type: 'blue-flag'; readonly car: string; readonly other: string }
  | { readonly type: 'yellow-flag'; readonly car: string; readonly sector: number }
  /** `car` is the stopped car that it came out for; none when the host called it. */
  | { readonly type: 'safety-car'; readonly car?: string }
  | { readonly type: 'retirement'; readonly car: string; readonly cause: RetirementCause }
  /** `seconds` is the race time with penalties, or the best lap of a timed session. */
  | { readonly type: 'car-finish'; readonly car: string; readonly rank: number; readonly seconds: number }
  | { readonly type: 'race-finish'; readonly classification: readonly Classified[] };

/** `time` is seconds since lights out. */
export type RaceEvent = Happening & { readonly time: number };

/** The id of the car that an event is about, if it is about one. */
export const subjectOf = (event: RaceEvent): string | undefined => ('car' in event ? event.car : undefined);

export interface Classified {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly rank: number;
  /** Whether it took the flag. */
  readonly finished: boolean;
  /** With penalties, or the best lap of a timed session. Null for a car that has neither. */
  readonly finishTime: number | null;
  readonly lapsCompleted: number;
  /** Null for a car that did not finish. */
  readonly gapSeconds: number | null;
  readonly intervalSeconds: number | null;
  readonly penaltySeconds: number;
  readonly bestLap: number | null;
}
