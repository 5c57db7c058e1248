// All that a client may say. The server checks every message against these.

import * as z from 'zod/mini';
import { plainText } from '../plain-text.ts';
import { DIFFICULTIES, MOST_CARS, MOST_LAPS } from '../race/setup.ts';
import { CAR_CLASSES } from '../tuning/classes.ts';
import { DAMAGE, type DamageSetting } from '../tuning/condition.ts';
import { COMPOUND_NAMES } from '../tuning/tread.ts';
import { LONGEST_MESSAGE, LONGEST_NAME, LONGEST_REPAIR } from './room.ts';

export const whole = (what: string, least: number, most: number): z.ZodMiniType<number> => {
  const error = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int(error).check(z.minimum(least, error), z.maximum(most, error));
};

export const words = (what: string, longest: number): z.ZodMiniType<string> => {
  const error = `${what} must have 1 to ${longest} characters.`;
  return z.string(error).check(z.overwrite(plainText), z.minLength(1, error), z.maxLength(longest, error));
};

/** Its length is checked before its items, so that a huge one is refused at once. */
export const listOf = <T>(item: z.ZodMiniType<T>, most: number, least = 0): z.ZodMiniType<T[]> =>
  z.pipe(
    z.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most, `it must be a list of at most ${most}`),
    z.array(item).check(z.minLength(least)),
  );

/** An id, a code or a token. */
export const keySchema = z.string().check(z.maxLength(200));

export const playerSchema = z.object({
  name: words('A name', LONGEST_NAME),
  color: z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'A colour must look like #ff8800.'), z.toLowerCase()),
  /** Proves which of their own cars the player brings. No other player sees it. */
  pass: z.optional(keySchema),
});

export const settingsSchema = z.object({
  /** A named circuit's id, a seed in digits, an upload's id, or '' for the server's choice. */
  circuit: keySchema,
  carClass: z.enum(CAR_CLASSES),
  laps: whole('Laps', 1, MOST_LAPS),
  /** AI cars fill the grid up to this many. */
  field: whole('The field size', 1, MOST_CARS),
  difficulty: z.enum(DIFFICULTIES),
  damage: z.enum(Object.keys(DAMAGE) as DamageSetting[]),
  /** An upload's id, or '' for the built-in roster. */
  roster: keySchema,
  qualifying: z.boolean(),
  /** `own`: players race cars from their garages, with real wear. */
  cars: z.enum(['equal', 'own']),
  /** Whether anybody can find the race to watch it. */
  listed: z.boolean(),
});

const pitCall = {
  compound: z.optional(z.enum(COMPOUND_NAMES)),
  repairSeconds: z.optional(z.number().check(z.minimum(0), z.maximum(LONGEST_REPAIR))),
};

/** `keep` races the same car again, repaired up to its ceilings. */
const carChoice = z.optional(z.enum(['keep', 'new']));

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('player'), player: playerSchema }),
  z.object({ type: z.literal('ready'), ready: z.boolean(), car: carChoice }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('pit'), call: z.nullable(z.object(pitCall)) }),
  /** `accept` takes the engineer's call. `retire` gives up the race and stays in the room. */
  z.object({ type: z.enum(['reset', 'accept', 'retire', 'leave']) }),
  /** Runs the rest of the session at speed, once nobody else is driving. */
  z.object({ type: z.literal('skip') }),
  // The rest are for the host.
  z.object({ type: z.literal('settings'), settings: z.partial(settingsSchema) }),
  /** The next session: the first, the race after qualifying, or again. `force` does not wait for the unready. */
  z.object({ type: z.literal('start'), car: carChoice, force: z.optional(z.boolean()) }),
  z.object({ type: z.literal('lobby') }),
  z.object({ type: z.literal('safety-car'), deployed: z.boolean() }),
  z.object({ type: z.literal('remove'), member: keySchema }),
]);

export const engineerCallSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('box'), ...pitCall }),
  z.object({ kind: z.enum(['stay-out', 'push', 'save']) }),
  z.object({ kind: z.literal('message'), text: words('A message', LONGEST_MESSAGE) }),
]);

/** What a connection is for: exactly one of these is its `auth`, beside `version`. */
export const AUTH_SCHEMAS = {
  watch: keySchema,
  engineer: keySchema,
  /** A new room. Without `lobby`, its race starts at once. */
  create: z.object({
    player: playerSchema,
    settings: z.optional(z.partial(settingsSchema)),
    lobby: z.optional(z.boolean()),
  }),
  join: z.object({ player: playerSchema, invite: keySchema }),
  /** A seat's token. */
  resume: keySchema,
};

export type Player = z.infer<typeof playerSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type Command = z.infer<typeof commandSchema>;
export type EngineerCall = z.infer<typeof engineerCallSchema>;
type Auth = { [Purpose in keyof typeof AUTH_SCHEMAS]: z.infer<(typeof AUTH_SCHEMAS)[Purpose]> };
/** The ways into a seat. */
export type SeatRequest = Pick<Auth, 'create'> | Pick<Auth, 'join'> | Pick<Auth, 'resume'>;
