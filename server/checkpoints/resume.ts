// Brings back the rooms that a server left on the disk.

import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../sim/input-error.ts';
import { counted } from '../../sim/protocol/format.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { log } from '../log.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import { decodeCheckpoint, type Owner } from './checkpoint-file.ts';

export const CHECKPOINT_EXTENSION = '.checkpoint';
export const UNFINISHED_EXTENSION = '.unfinished';

/** Whether it is another server, on another port, that shares this data directory and is still running the room. */
function isStillRunning(owner: Owner, writtenAt: number, port: number): boolean {
  const sinceBoot = writtenAt > Date.now() - uptime() * 1000;
  try {
    return sinceBoot && owner.port !== port && owner.pid !== process.pid && process.kill(owner.pid, 0);
  } catch {
    return false;
  }
}

function setAside(file: string, error: unknown): void {
  const cause = error instanceof InputError ? error.message : `It cannot be used (${(error as Error).name}).`;
  try {
    renameSync(file, `${file}.set-aside`);
    log.warn(`A race was not resumed. Its checkpoint is set aside as ${file}.set-aside. ${cause}`);
  } catch {
    log.warn(`A race was not resumed. Its checkpoint is left as ${file}. ${cause}`);
  }
}

function namesIn(folder: string): string[] {
  try {
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o700);
    return readdirSync(folder);
  } catch (error) {
    throw new InputError(`Cannot keep checkpoints in ${folder} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** Gives each room with its file. `port` is the one that this server was asked to take. */
export function resumeRooms(folder: string, paddock: Paddock, port: number): Map<Room, string> {
  const resumed = new Map<Room, string>();
  // Rooms on one circuit share it, so that its track is built once.
  const circuits = new Map<string, Circuit>();
  for (const name of namesIn(folder)) {
    const file = join(folder, name);
    try {
      if (name.endsWith(UNFINISHED_EXTENSION)) rmSync(file, { force: true });
      if (!name.endsWith(CHECKPOINT_EXTENSION)) continue;
      const { saved, owner } = decodeCheckpoint(readFileSync(file));
      if (isStillRunning(owner, statSync(file).mtimeMs, port)) continue;
      if (paddock.byCode(saved.data.code)) throw new InputError('Another checkpoint holds the same race.');
      const { programme } = saved.data;
      const shape = JSON.stringify(programme.circuit);
      const circuit = circuits.get(shape) ?? programme.circuit;
      circuits.set(shape, circuit);
      saved.data.programme = { ...programme, circuit };
      resumed.set(paddock.restore(saved), file);
    } catch (error) {
      setAside(file, error);
    }
  }
  if (resumed.size > 0) log.info(`Resumed ${counted(resumed.size, 'room')}.`);
  return resumed;
}
