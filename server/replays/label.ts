// What is stored beside a replay, so that it can be listed without being read.
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { SESSIONS } from '../../sim/race/setup.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';

const VERSION = 1;
const versionSchema = z.literal(VERSION);

const labelSchema = z.object({
  listed: z.boolean(),
  session: z.enum(SESSIONS),
  circuit: z.string(),
  carClass: z.enum(CAR_CLASSES),
  laps: z.number(),
  drivers: z.array(z.string()),
  winner: z.nullable(z.string()),
  startedAt: z.number(),
  seconds: z.number(),
});

export type Label = z.infer<typeof labelSchema>;

export const labelText = (label: Label): string => JSON.stringify({ version: VERSION, ...label });

/** A replay whose label is lost, damaged or newer still plays, and is taken to be private. */
export function readLabel(file: string, writtenAt: number): Label {
  try {
    const stored = JSON.parse(readFileSync(file, 'utf8'));
    versionSchema.parse(stored.version);
    return labelSchema.parse(stored);
  } catch {
    const unknown = { session: 'race', circuit: 'Unknown', carClass: 'gt', laps: 0, winner: null, seconds: 0 } as const;
    return { ...unknown, listed: false, drivers: [], startedAt: Math.round(writtenAt) };
  }
}
