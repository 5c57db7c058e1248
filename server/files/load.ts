// What the commands' `--track` and `--roster` name, and the files that they write.
// The readers are loaded when a file is named, so that a command on a built-in circuit starts sooner.
import { closeSync, createReadStream, existsSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import type { InputError } from '../../sim/input-error.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { builtInCircuit, freshSeed } from '../built-in-circuits.ts';
import { fileError, LARGEST_FILE, TOO_LARGE } from './in-file.ts';

/** Characters that a `TextFile` gathers before each write. */
const BATCH = 1 << 16;

const cannot = (doing: string, path: string, error: unknown): InputError => {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return fileError(path, `cannot ${doing} it: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
};

/** At most `largest + 1` bytes, so that a caller can tell a file that is too large without reading all of it. */
export const readStart = (path: string, largest: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: largest })).catch((error) => {
    throw cannot('read', path, error);
  });

async function textOf(path: string): Promise<string> {
  const bytes = await readStart(path, LARGEST_FILE);
  if (bytes.length > LARGEST_FILE) throw fileError(path, TOO_LARGE);
  return bytes.toString();
}

/** A seed, a named circuit's id or name, or a file. Without any of them, a fresh circuit. */
export async function loadCircuit(source = `${freshSeed()}`): Promise<Circuit> {
  const builtIn = builtInCircuit(source);
  if (builtIn) return builtIn;
  if (!/[./\\]/.test(source) && !existsSync(source)) {
    const ids = NAMED_CIRCUITS.map(({ id }) => id).join(', ');
    throw fileError(source, `this is not a file, a seed (a whole number of up to 15 digits) or one of ${ids}`);
  }
  return (await import('./circuit-file.ts')).readCircuit(source, await textOf(source));
}

export const loadRoster = async (path: string): Promise<Entrant[]> =>
  (await import('./roster-file.ts')).readRoster(path, await textOf(path));

/** No output may replace an input file, or another output. Devices such as /dev/null may take several. */
export function refuseOverwrites(
  inputs: readonly (string | undefined)[],
  outputs: readonly (string | undefined)[],
): void {
  const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
  const taken = new Set(inputs.flatMap((path) => (path !== undefined && isFile(path) ? [realpathSync(path)] : [])));
  for (const path of outputs) {
    if (path === undefined || (existsSync(path) && !isFile(path))) continue;
    const real = isFile(path) ? realpathSync(path) : resolve(path);
    if (taken.has(real)) throw fileError(path, 'this file is named twice, and would be overwritten');
    taken.add(real);
  }
}

interface TextFile {
  write(text: string): void;
  close(): void;
}

/** Opens the file at once, so that a bad path is refused before any work. Every failure is an `InputError`. */
export function createTextFile(path: string): TextFile {
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw cannot('write', path, error);
    }
  };
  const descriptor = attempt(() => openSync(path, 'w'));
  let pending = '';
  const flush = () => {
    attempt(() => writeFileSync(descriptor, pending));
    pending = '';
  };
  return {
    write(text) {
      pending += text;
      if (pending.length >= BATCH) flush();
    },
    close() {
      flush();
      attempt(() => closeSync(descriptor));
    },
  };
}

export function saveText(path: string, text: string): void {
  const file = createTextFile(path);
  file.write(text);
  file.close();
}
