// An exported career.

import * as z from 'zod/mini';
import { type Career, LONGEST_CAR_NAME } from '../career/career.ts';
import { InputError } from '../input-error.ts';
import { jsonIn } from '../json.ts';
import { amount, careerSchema, count, line } from './career-schema.ts';
import { listOf } from './messages.ts';

const FORMAT = 'attrition-career';
const VERSION = 1;

/** The newest are exported. */
export const MOST_RESULTS = 25_000;
export const LARGEST_CAREER_FILE = 8_000_000;
export const LONGEST_VENUE = 80;

/** One line of a player's logbook: a paid outing. */
const resultSchema = z.object({
  /** ms since 1970. */
  at: z.int().check(z.minimum(0), z.maximum(8e15)),
  kind: z.enum(['race', 'online', 'run']),
  /** The circuit's name, or the job's. */
  venue: line(LONGEST_VENUE),
  car: line(LONGEST_CAR_NAME),
  /** Null for a parts run, and for a race that it did not finish. */
  place: z.nullable(count),
  paid: amount,
});

export type Result = z.infer<typeof resultSchema>;

export interface CareerFile {
  readonly career: Career;
  /** Oldest first. */
  readonly results: readonly Result[];
}

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });
const fileSchema = z.object({ career: careerSchema, results: listOf(resultSchema, MOST_RESULTS) });

export const writeCareerFile = ({ career, results }: CareerFile): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, career, results })}\n`;

export function readCareerFile(text: string): CareerFile {
  const data = jsonIn(text.trim());
  if (data === undefined)
    throw new InputError('That is not an exported career, or it has been cut short: it is not whole JSON.');
  const header = z.safeParse(headerSchema, data).data;
  if (!header) throw new InputError('That file is not an exported Attrition career.');
  if (header.version > VERSION) {
    throw new InputError(`A newer Attrition exported that career (format ${header.version}). Upgrade this server.`);
  }
  const parsed = z.safeParse(fileSchema, data);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const cause = message === 'Invalid input' ? 'it is missing or out of range' : message.replace(/\.$/, '');
  throw new InputError(`That career is damaged at ${path.join('.')}: ${cause}.`);
}
