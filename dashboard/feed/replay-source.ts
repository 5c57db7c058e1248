// A recorded race, from a file or from the server that keeps it.
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../sim/input-error.ts';
import { Playback } from '../../sim/protocol/playback.ts';
import { MOST_REPLAY_BYTES, readReplay } from '../../sim/protocol/replay.ts';
import type { Source } from './source.ts';

export type Recording = Source & { readonly playback: Playback };

/** A link such as `/watch?replay=ID`. */
export const isReplayLink = (link: URL): boolean => link.searchParams.has('replay');

const readFile = (path: string): Promise<string> =>
  text(createReadStream(path, { end: MOST_REPLAY_BYTES })).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`);
  });

async function download({ origin, searchParams }: URL): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const { ok, body } = await fetch(`${origin}/api/replays/${encodeURIComponent(searchParams.get('replay') ?? '')}`);
    if (!ok || !body) throw new InputError(`${origin} has no such replay.`);
    for await (const chunk of body) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_REPLAY_BYTES) break;
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot reach ${origin}.`);
  }
  return Buffer.concat(chunks).toString();
}

export async function openReplay(from: string | URL): Promise<Recording> {
  const { timeline, cutOff } = readReplay(
    await (typeof from === 'string' ? readFile(from) : download(from)),
    `${from}`,
  );
  return { playback: new Playback(timeline, 'recorded'), notice: cutOff, ending: null };
}

/** The same without waiting: the source fills in when the replay arrives. */
export function loadReplay(link: URL): Source {
  const source: Source = { playback: null, notice: 'Loading the replay', ending: null };
  openReplay(link).then(
    (recording) => Object.assign(source, recording),
    ({ message }: Error) => Object.assign(source, { ending: { message, kind: 'refused' } }),
  );
  return source;
}
