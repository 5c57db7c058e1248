// The circuits that need no file.
import { randomInt } from 'node:crypto';
import { generateCircuit } from '../sim/track/generate.ts';
import { NAMED_CIRCUITS } from '../sim/track/named.ts';
import type { Circuit } from '../sim/track/track.ts';

/** Short enough to read out to a friend. */
export const freshSeed = (): number => randomInt(1_000_000);

/** By seed, or by a named circuit's id or name. */
export function builtInCircuit(choice: string): Circuit | undefined {
  if (/^-?\d{1,15}$/.test(choice)) return generateCircuit(Number(choice));
  return NAMED_CIRCUITS.find(({ id, name }) => [id, name.toLowerCase()].includes(choice.toLowerCase()))?.circuit();
}
