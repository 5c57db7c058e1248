// What a replay file may hold. It comes from anywhere, so its text is cleaned and its sizes are limited.

import * as z from 'zod/mini';
import type { Entrant } from '../../drivers/entrant.ts';
import { byRating, DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from '../../drivers/ratings.ts';
import { plainText } from '../../plain-text.ts';
import { MISTAKE_KINDS, PENALTY_REASONS, type RaceEvent, RETIREMENT_CAUSES } from '../../race/events.ts';
import { DIFFICULTIES, MOST_CARS, MOST_LAPS, type RaceSetup, SESSIONS } from '../../race/setup.ts';
import { LANDSCAPES } from '../../track/track.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';
import { levelsSchema } from '../levels-schema.ts';
import { listOf, settingsSchema } from '../messages.ts';

const between = (least: number, most: number) => z.number().check(z.minimum(least), z.maximum(most));
const whole = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));

const text = z.string().check(z.maxLength(2000), z.overwrite(plainText));
const color = z.string().check(z.regex(/^#[0-9a-f]{6}$/i));
const compound = z.enum(COMPOUND_NAMES);
const customFields = listOf(z.object({ label: text, value: text }), 100);

const entrant: z.ZodMiniType<Entrant> = z.object({
  id: text,
  name: text,
  timingName: text,
  code: text,
  number: z.number(),
  color,
  icon: text,
  human: z.boolean(),
  team: z.object({ id: text, name: text, color, icon: text }),
  ratings: z.object(byRating(DRIVER_RATING_NAMES, () => between(0, 100))),
  customFields,
  raceData: listOf(text, 100),
  vehicle: z.object({
    id: text,
    name: text,
    ratings: z.object(byRating(VEHICLE_RATING_NAMES, () => between(0, 100))),
    design: z.optional(z.int().check(z.minimum(0))),
    customFields,
  }),
  compound: z.optional(compound),
  condition: z.optional(z.object({ level: levelsSchema, ceiling: levelsSchema })),
});

const coordinate = between(-3e7, 3e7);
const width = between(0, 100);

export const setupSchema: z.ZodMiniType<RaceSetup> = z.object({
  circuit: z.object({
    name: text,
    landscape: z.enum(LANDSCAPES),
    points: listOf(z.tuple([coordinate, coordinate, width, width]), 100_000, 3),
  }),
  session: z.enum(SESSIONS),
  carClass: settingsSchema.shape.carClass,
  laps: whole(1, MOST_LAPS),
  seed: z.number(),
  difficulty: z.enum(DIFFICULTIES),
  damage: settingsSchema.shape.damage,
  entrants: listOf(entrant, MOST_CARS, 1),
});

const seconds = between(-1e6, 1e6);
const maybeSeconds = z.nullable(seconds);
const speed = between(0, 1e3);
const lap = whole(0, 1e4);
const rank = whole(1, MOST_CARS);
const sector = whole(1, 3);
const car = text;

const classified = z.object({
  id: text,
  code: text,
  name: text,
  rank,
  finished: z.boolean(),
  finishTime: maybeSeconds,
  lapsCompleted: lap,
  gapSeconds: maybeSeconds,
  intervalSeconds: maybeSeconds,
  penaltySeconds: seconds,
  bestLap: maybeSeconds,
});

type Details<Type> = RaceEvent extends infer Event
  ? Event extends { type: infer Types }
    ? Type extends Types
      ? { [Key in Exclude<keyof Event, 'type' | 'time'>]: z.ZodMiniType<Event[Key]> }
      : never
    : never
  : never;

const DETAILS: { [Type in RaceEvent['type']]: Details<Type> } = {
  'start-lights-out': {},
  'drs-enabled': {},
  'final-lap': {},
  'safety-car-ending': {},
  'green-flag': {},
  sector: { car, sector, seconds },
  lap: {
    car,
    lap,
    seconds,
    sectors: listOf(seconds, 3),
    valid: z.boolean(),
    rank,
    gap: seconds,
    compound,
    stintLaps: lap,
  },
  'fastest-lap': { car, lap, seconds },
  overtake: { car, other: car, rank },
  contact: { car, other: car, speed },
  wall: { car, speed },
  mistake: { car, kind: z.enum(MISTAKE_KINDS) },
  reset: { car },
  'pit-entry': { car },
  'pit-exit': { car },
  'lap-start': { car },
  'lap-void': { car },
  'pit-stop': { car, lap, compound, seconds, repaired: between(0, 3) },
  'track-limits': { car, warnings: whole(0, 1e4) },
  penalty: { car, reason: z.enum(PENALTY_REASONS), seconds },
  'blue-flag': { car, other: car },
  'yellow-flag': { car, sector },
  'safety-car': { car: z.optional(car) },
  retirement: { car, cause: z.enum(RETIREMENT_CAUSES) },
  'car-finish': { car, rank, seconds },
  'race-finish': { classification: listOf(classified, MOST_CARS, 1) },
};

const [first, ...rest] = Object.entries(DETAILS).map(([type, details]) =>
  z.object({ type: z.literal(type), time: seconds, ...details }),
);

export const eventsSchema = listOf(z.discriminatedUnion('type', [first, ...rest]), 1000) as z.ZodMiniType<RaceEvent[]>;
