// What the commands' `--track` and `--roster` name, and the files that they write.
import { randomInt } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import { generateCircuit } from '../../sim/track/generate.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { readCircuit } from './circuit-file.ts';
import { fileError, LARGEST_FILE, TOO_LARGE } from './in-file.ts';
import { readRoster } from './roster-file.ts';

/** Fresh seeds stay short enough to read out to a friend. */
const FRESH_SEEDS = 1_000_000;

const refuse = (path: string, doing: string) => (error: NodeJS.ErrnoException) => {
  throw fileError(path, `cannot ${doing} it: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}`);
};

async function textOf(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE })).catch(refuse(path, 'read'));
  if (bytes.length > LARGEST_FILE) throw fileError(path, TOO_LARGE);
  return bytes.toString();
}

/** A seed, a named circuit's id or name, or a file. Without any of them, a fresh circuit. */
export async function loadCircuit(source?: string): Promise<Circuit> {
  if (source === undefined) return generateCircuit(randomInt(FRESH_SEEDS));
  if (/^-?\d{1,15}$/.test(source)) return generateCircuit(Number(source));
  const named = NAMED_CIRCUITS.find(({ id, name }) => [id, name.toLowerCase()].includes(source.toLowerCase()));
  if (named) return named.circuit();
  if (!/[./\\]/.test(source) && !existsSync(source)) {
    const ids = NAMED_CIRCUITS.map(({ id }) => id).join(', ');
    throw fileError(source, `this is not a file, a seed (a whole number of up to 15 digits) or one of ${ids}`);
  }
  return readCircuit(source, await textOf(source));
}

export const loadRoster = async (path: string): Promise<Entrant[]> => readRoster(path, await textOf(path));

/** Throws an `InputError` if the path cannot be written. */
export const saveText = (path: string, text: string): Promise<void> =>
  writeFile(path, text).catch(refuse(path, 'write'));
