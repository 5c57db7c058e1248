// From a program's options to a race's set-up.
import * as z from 'zod/mini';
import { buildField } from '../drivers/field.ts';
import { parseRoster } from '../drivers/roster.ts';
import { InputError } from '../input-error.ts';
import { DEFAULT_SETTINGS } from '../protocol/room.ts';
import { DIFFICULTIES, MOST_CARS, MOST_LAPS, type RaceSetup } from '../race/setup.ts';
import { generateCircuit } from '../track/generate.ts';
import { NAMED_CIRCUITS } from '../track/named.ts';
import { CAR_CLASSES } from '../tuning/classes.ts';
import { DAMAGE } from '../tuning/condition.ts';
import { oneOf } from './checks.ts';
import type { RaceOptions } from './types.ts';

const SEED = z.int({ error: 'must be a whole number' });

function count(most: number): z.ZodMiniType<number> {
  const error = `must be a whole number from 1 to ${most}`;
  return z.int({ error }).check(z.minimum(1, error), z.maximum(most, error));
}

/** The roster is checked as it is read. */
export const RACE_FIELDS: Readonly<Record<keyof RaceOptions, z.ZodMiniType>> = {
  drivers: z.unknown(),
  entries: z.unknown(),
  cars: count(MOST_CARS),
  seed: SEED,
  trackSeed: SEED,
  circuit: oneOf(NAMED_CIRCUITS.map(({ id }) => id)),
  totalLaps: count(MOST_LAPS),
  carClass: oneOf(CAR_CLASSES),
  difficulty: oneOf(DIFFICULTIES),
  damage: oneOf(Object.keys(DAMAGE)),
};

/** For options that have passed `RACE_FIELDS`. Throws an `InputError` at a bad roster. */
export function setupOf(options: RaceOptions): RaceSetup {
  const { drivers, entries, seed = 1, trackSeed = seed } = options;
  const roster = drivers === undefined && entries === undefined ? [] : parseRoster({ drivers, entries });
  if (roster.length > MOST_CARS) throw new InputError(`drivers may hold ${MOST_CARS} at most, not ${roster.length}`);
  const size = options.cars ?? (roster.length || DEFAULT_SETTINGS.field);
  if (size < roster.length) throw new InputError(`cars must be at least the number of drivers, ${roster.length}`);
  return {
    circuit: NAMED_CIRCUITS.find(({ id }) => id === options.circuit)?.circuit() ?? generateCircuit(trackSeed),
    session: 'race',
    carClass: options.carClass ?? DEFAULT_SETTINGS.carClass,
    laps: options.totalLaps ?? DEFAULT_SETTINGS.laps,
    seed,
    difficulty: options.difficulty ?? 'pro',
    damage: options.damage ?? 'full',
    entrants: buildField({ roster, size, seed }),
  };
}
