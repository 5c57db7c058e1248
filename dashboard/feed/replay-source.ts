import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../sim/input-error.ts';
import { Playback } from '../../sim/protocol/playback.ts';
import { MOST_REPLAY_BYTES, readReplay } from '../../sim/protocol/replay.ts';
import type { Source } from './source.ts';

export async function openReplay(path: string): Promise<Source & { readonly playback: Playback }> {
  const content = await text(createReadStream(path, { end: MOST_REPLAY_BYTES })).catch(
    (error: NodeJS.ErrnoException) => {
      throw new InputError(`Cannot read ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`);
    },
  );
  const { timeline, cutOff } = readReplay(content, path);
  return { playback: new Playback(timeline, 'recorded'), notice: cutOff, ending: null };
}
