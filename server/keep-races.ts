// What lets a race outlast its moment and its process: its replay, and its checkpoint.
import { join } from 'node:path';
import { Checkpoints } from './checkpoints/checkpoints.ts';
import { USUAL_REPLAY_BUDGET } from './defaults.ts';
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

/** Rooms that were left on the disk are resumed once the port is won: until then, another server may be running them. */
export function keepRaces(
  front: Front,
  paddock: Paddock,
  { data, replayBudget = USUAL_REPLAY_BUDGET }: KeepingOptions,
): Shelf {
  const shelf = new Shelf(join(data, 'replays'), replayBudget * 1e6);
  const recorder = new Recorder(shelf, paddock, front.clock);
  const checkpoints = new Checkpoints(join(data, 'checkpoints'), front, paddock, recorder);
  front.onListening(() => checkpoints.resume());
  front.onClose(() => Promise.all([checkpoints.close(), recorder.close()]));
  addReplayRoutes(front, shelf);
  front.metrics.gauge('replay_bytes', 'The size of all stored replays.', () => shelf.bytes);
  return shelf;
}
