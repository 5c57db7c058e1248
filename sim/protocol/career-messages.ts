// What a page may ask about a career, and what it is told.
import * as z from 'zod/mini';
import { SUBSYSTEMS } from '../car/condition.ts';
import type { Career } from '../career/career.ts';
import type { PackedLap } from '../career/ghost.ts';
import { DIFFICULTIES } from '../race/setup.ts';
import { NAMED_CIRCUITS } from '../track/named.ts';
import { CAR_CLASSES } from '../tuning/classes.ts';
import { liverySchema, slotSchema } from './career-schema.ts';
import { keySchema, listOf, playerSchema } from './messages.ts';

/** The most careers that one browser remembers. */
export const MOST_TOKENS = 50;
export const tokensSchema = listOf(keySchema, MOST_TOKENS);

const car = z.string().check(z.maxLength(40));
const carClass = z.enum(CAR_CLASSES);

export const boardSchema = z.object({
  circuit: z.enum(
    NAMED_CIRCUITS.map(({ id }) => id),
    'Time trials run on the named circuits only.',
  ),
  carClass,
});

export const careerCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('repair'), car, subsystem: z.optional(z.enum(SUBSYSTEMS)) }),
  z.object({ type: z.literal('paint'), car, livery: liverySchema, firstChoice: z.boolean() }),
  z.object({ type: z.literal('retire'), car }),
  z.object({ type: z.literal('buy'), slot: slotSchema }),
  z.object({ type: z.literal('rename'), name: playerSchema.shape.name }),
  z.object({ type: z.literal('sign-up'), carClass, difficulty: z.enum(DIFFICULTIES) }),
  /** These three answer with a `link`. */
  z.object({ type: z.literal('enter'), car, session: z.enum(['qualifying', 'race']) }),
  z.object({
    type: z.literal('trial'),
    board: boardSchema,
    ghost: z.enum(['own', 'record', 'none']),
    color: playerSchema.shape.color,
  }),
  z.object({ type: z.literal('sign-in-link') }),
  /** `forfeit` gives up the session that is under way. */
  z.object({ type: z.enum(['forfeit', 'renew-invite', 'sign-out-others']) }),
]);

export type CareerCommand = z.infer<typeof careerCommandSchema>;
export type Board = z.infer<typeof boardSchema>;
export type GhostChoice = Extract<CareerCommand, { type: 'trial' }>['ghost'];
export type Whereabouts = 'streets' | 'race';

/** Sent as `career` on the `/career` namespace, to the owner and their guests, whenever it changes. */
export interface CareerView {
  readonly career: Career;
  /** By slot. */
  readonly away: Readonly<Record<number, Whereabouts | undefined>>;
  /** Null for a guest. */
  readonly own: {
    readonly id: string;
    /** The link back into the season's session that is under way. */
    readonly underway: string | null;
    /** Why damage is waiting to be saved. */
    readonly problem: string | null;
  } | null;
}

/** One of the careers whose tokens a browser holds. */
export interface KnownCareer {
  readonly token: string;
  readonly name: string;
  readonly summary: string;
}

export interface LapEntry {
  readonly rank: number;
  readonly name: string;
  readonly seconds: number;
  /** ms since 1970. */
  readonly driven: number;
  /** The `HANDLING_VERSION` that it was set under. */
  readonly handling: number;
  readonly own: boolean;
}

export interface Leaderboard {
  /** The quickest under today's handling, and then the player's own lap if it is not among them. */
  readonly laps: readonly LapEntry[];
  readonly drivers: number;
  /** The record under each earlier handling, newest first. */
  readonly earlier: readonly LapEntry[];
}

export interface GhostLap {
  readonly name: string;
  readonly own: boolean;
  readonly seconds: number;
  readonly lap: PackedLap;
}
