// What a stored or imported career must look like. It refuses whatever the rules could not have produced and would trip on.

import * as z from 'zod/mini';
import { SUBSYSTEMS } from '../car/condition.ts';
import {
  type Career,
  LONGEST_CAR_NAME,
  LONGEST_CAUSE,
  MOST_RETIRED,
  MOST_SCARS,
  MOST_SEASONS,
  PLAYER,
} from '../career/career.ts';
import { LOANER_SLOT, MODELS } from '../career/models.ts';
import { RIVAL_IDS } from '../career/rivals.ts';
import { plainText } from '../plain-text.ts';
import { DIFFICULTIES, MOST_CARS } from '../race/setup.ts';
import { SERIES } from '../tuning/career.ts';
import { CAR_CLASSES } from '../tuning/classes.ts';
import { levelsSchema } from './levels-schema.ts';
import { listOf, playerSchema, whole, words } from './messages.ts';

const MOST = 1e12;
export const amount = z.number().check(z.minimum(0), z.maximum(MOST));
export const count = z.int().check(z.minimum(0), z.maximum(MOST));
export const line = (longest: number): z.ZodMiniType<string> =>
  z.string().check(z.overwrite(plainText), z.maxLength(longest));

const allDiffer = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

/** Subtraction can leave a level this far over its ceiling. */
const ROUNDING = 1e-9;
const condition = z
  .object({ level: levelsSchema, ceiling: levelsSchema })
  .check(
    z.refine(
      ({ level, ceiling }) => SUBSYSTEMS.every((part) => level[part] <= ceiling[part] + ROUNDING),
      'a level is above its ceiling',
    ),
  );

export const slotSchema = whole('A slot', 0, MODELS.length - 1);
export const liverySchema = z.object({
  name: words("A car's name", LONGEST_CAR_NAME),
  color: playerSchema.shape.color,
  number: whole("A car's number", 1, 99),
});

const car = z.extend(liverySchema, {
  id: words("A car's id", 40),
  slot: slotSchema,
  firstChoice: z.boolean(),
  condition,
  scars: listOf(z.object({ start: count, cause: line(LONGEST_CAUSE), lost: levelsSchema }), MOST_SCARS),
  starts: count,
  wins: count,
  podiums: count,
  runs: count,
  distance: amount,
  earned: amount,
  spent: amount,
});

const rivalId = z.enum(RIVAL_IDS, 'there is no such driver');
const order = listOf(z.enum([PLAYER, ...RIVAL_IDS], 'there is no such driver'), MOST_CARS);

const season = z
  .object({
    number: count,
    carClass: z.enum(CAR_CLASSES),
    difficulty: z.enum(DIFFICULTIES),
    rivals: listOf(z.object({ driver: rivalId, condition, starts: count }), MOST_CARS - 1),
    results: listOf(
      z.object({ order, finishers: count, car: line(LONGEST_CAR_NAME), prize: amount, rival: rivalId }),
      SERIES.formula.rounds,
    ),
    grid: z.nullable(order),
  })
  .check(
    z.refine(
      ({ rivals }) => rivals.length > 0 && allDiffer(rivals.map(({ driver }) => driver)),
      'its rivals must differ',
    ),
    z.refine(({ results, carClass }) => results.length <= SERIES[carClass].rounds, 'it has more results than rounds'),
  );

export const careerSchema: z.ZodMiniType<Career> = z.object({
  name: playerSchema.shape.name,
  seed: count,
  parts: amount,
  cars: listOf(car, MODELS.length).check(
    z.refine((cars) => allDiffer(cars.map(({ slot }) => slot)), 'two cars are in one bay'),
    z.refine((cars) => allDiffer(cars.map(({ id }) => id)), 'two cars have one id'),
    z.refine((cars) => cars.some(({ slot }) => slot === LOANER_SLOT), 'the loaner is missing'),
  ),
  carsBuilt: count,
  wall: listOf(z.extend(car, { season: count }), MOST_RETIRED),
  season,
  history: listOf(
    z.object({ number: count, carClass: z.enum(CAR_CLASSES), rank: count, points: count, wins: count, bonus: amount }),
    MOST_SEASONS,
  ),
});
