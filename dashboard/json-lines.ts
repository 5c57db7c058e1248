// One snapshot a line, for pipes.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../sim/input-error.ts';
import { snapshotOf } from '../sim/protocol/snapshot.ts';
import type { Timeline } from '../sim/protocol/timeline.ts';
import { TICKS_PER_SECOND } from '../sim/tuning/clock.ts';
import type { Channel } from './channel.ts';
import { printable } from './terminal/glyphs.ts';

/** JSON allows these controls in a string, and a terminal would obey them. */
const UNSAFE = /[\u007f-\u009f\u2028\u2029]|\p{Bidi_Control}/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

async function print(snapshot: object): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(snapshot).replace(UNSAFE, escaped)}\n`))
    await once(process.stdout, 'drain');
}

/** A slow reader gets fewer lines, never old ones. */
export async function printLive(channel: Channel, perSecond: number): Promise<void> {
  let said: string | null = null;
  while (!channel.ending) {
    const pause = sleep(1000 / perSecond);
    const snapshot = channel.snapshot();
    if (channel.notice && channel.notice !== said) console.error(printable(channel.notice));
    said = channel.notice;
    if (snapshot) await print(snapshot);
    await pause;
  }
  if (channel.ending.kind !== 'over') throw new InputError(channel.ending.message);
}

/** As fast as the reader takes them, `perSecond` to each second of the race, ending with its last frame. */
export async function printRecorded(timeline: Timeline, perSecond: number): Promise<void> {
  for (let tick = timeline.firstTick; tick < timeline.lastTick; tick += TICKS_PER_SECOND / perSecond)
    await print(snapshotOf(timeline.viewAt(tick)));
  await print(snapshotOf(timeline.latest()));
}
