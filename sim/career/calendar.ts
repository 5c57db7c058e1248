import { random, seeded, shuffled } from '../math/random.ts';
import { generateCircuit } from '../track/generate.ts';
import { NAMED_CIRCUITS } from '../track/named.ts';
import type { Circuit } from '../track/track.ts';
import { SEASON, SERIES } from '../tuning/career.ts';
import type { Career } from './career.ts';

export interface Round {
  /** From 1. */
  readonly number: number;
  /** A named circuit's id, or a seed in digits. */
  readonly circuit: string;
  readonly laps: number;
  readonly finale: boolean;
}

const SEEDS = 1_000_000;

/** It opens at the gentlest circuit and ends at a named one. New circuits make up a long season. */
export function calendarOf({ seed, season }: Pick<Career, 'seed' | 'season'>): Round[] {
  const { rounds, laps } = SERIES[season.carClass];
  const stream = seeded(seed, season.number);
  const [opener, ...others] = NAMED_CIRCUITS.map(({ id }) => id);
  const [last, ...middle] = shuffled(stream, others);
  while (middle.length < rounds - 2) middle.push(String(Math.floor(random(stream) * SEEDS)));
  return [opener, ...shuffled(stream, middle), last].map((circuit, index) => {
    const finale = index === rounds - 1;
    return { number: index + 1, circuit, laps: finale ? laps * SEASON.finale : laps, finale };
  });
}

export const circuitOf = (id: Round['circuit']): Circuit =>
  NAMED_CIRCUITS.find((named) => named.id === id)?.circuit() ?? generateCircuit(Number(id));

/** Undefined once the season is over. */
export const nextRound = (career: Pick<Career, 'seed' | 'season'>): Round | undefined =>
  calendarOf(career)[career.season.results.length];
