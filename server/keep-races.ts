// What lets a race outlast its moment and its process: its replay, and its checkpoint.
import { join } from 'node:path';
import { Checkpoints } from './checkpoints/checkpoints.ts';
import type { Front } from './front/front.ts';
import { Recorder } from './replays/recorder.ts';
import { addReplayRoutes } from './replays/routes.ts';
import { Shelf } from './replays/shelf.ts';
import type { Paddock } from './rooms/paddock.ts';

export interface KeepingOptions {
  readonly data: string;
  /** MB. */
  readonly replayBudget?: number;
}

/** Call it after everything else that listens for rooms: it resumes those that were left on the disk. */
export function keepRaces(front: Front, paddock: Paddock, { data, replayBudget = 2000 }: KeepingOptions): Shelf {
  const shelf = new Shelf(join(data, 'replays'), replayBudget * 1e6);
  const recorder = new Recorder(shelf, paddock, front.clock);
  const checkpoints = new Checkpoints(join(data, 'checkpoints'), front, paddock, recorder);
  checkpoints.resume();
  front.onClose(() => Promise.all([checkpoints.close(), recorder.close()]));
  addReplayRoutes(front, shelf);
  front.metrics.gauge('replay_bytes', 'The size of all stored replays.', () => shelf.bytes);
  return shelf;
}
