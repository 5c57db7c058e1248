// A replay file is the recorded feed as text: a line of JSON, then one record a line, each ending in a line break.

import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { jsonIn } from '../json.ts';
import type { RaceEvent } from '../race/events.ts';
import type { RaceSetup } from '../race/setup.ts';
import { buildTrack } from '../track/build-track.ts';
import { damagedFrame } from './feed/bits.ts';
import { eventsSchema, setupSchema } from './feed/recorded-schemas.ts';
import { eventsIn } from './feed/records.ts';
import { Timeline } from './timeline.ts';

const FORMAT = 'attrition-replay';
const VERSION = 1;

export const REPLAY_EXTENSION = '.attrition';
/** About nine hours of 24 cars. */
export const MOST_REPLAY_BYTES = 128 * 1024 * 1024;
const MOST_FRAMES = 10 * 3600 * 20;
const MOST_EVENTS = 500_000;
const LONGEST_LINE = 8 * 1024 * 1024;

export interface Replay {
  readonly timeline: Timeline;
  /** ms since 1970, if the file says. */
  readonly recordedAt: number | null;
  /** Null for a whole race. Otherwise a sentence for the user: the file stops early, and plays as far as it goes. */
  readonly cutOff: string | null;
}

const headerSchema = z.object({ recordedAt: z.optional(z.number()), setup: setupSchema });

/** The first line of a file. Follow it with `replayLine` of each packet. */
export const replayHeader = (setup: RaceSetup, recordedAt?: number): string =>
  replayLine(JSON.stringify({ format: FORMAT, version: VERSION, recordedAt, setup }));

export const replayLine = (packet: string): string => `${packet}\n`;

function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    if (line.length > LONGEST_LINE) throw new InputError('A line is too long.');
    yield line.trimEnd();
  }
}

function readHeader(line = ''): z.infer<typeof headerSchema> {
  const header = jsonIn<{ format?: unknown; version?: unknown }>(line);
  if (header?.format !== FORMAT) throw new InputError('It is not an Attrition replay.');
  if (header.version !== VERSION) throw new InputError('It was recorded by a newer Attrition. Update to play it.');
  const parsed = headerSchema.safeParse(header);
  if (!parsed.success) throw new InputError(`Its header is damaged at ${parsed.error.issues[0].path.join('.')}.`);
  return parsed.data;
}

function checkedEvents(record: string): RaceEvent[] {
  const events = eventsIn(record);
  const parsed = events.length ? eventsSchema.safeParse(events) : { data: events };
  if (!parsed.data) throw damagedFrame();
  return parsed.data;
}

function parseReplay(text: string): Replay {
  if (text.length > MOST_REPLAY_BYTES) throw new InputError(`It is over ${MOST_REPLAY_BYTES >> 20} MB.`);
  const lines = linesOf(text);
  const { setup, recordedAt = null } = readHeader(lines.next().value);
  const timeline = new Timeline({ setup, events: [], packet: '' }, buildTrack(setup.circuit), Number.POSITIVE_INFINITY);
  let frames = 0;
  let fault = 'stops';
  try {
    for (let record = lines.next().value; record !== undefined; record = lines.next().value) {
      if (frames === MOST_FRAMES || timeline.moments.length > MOST_EVENTS) throw new InputError('It is too long.');
      timeline.push(record, checkedEvents);
      frames++;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isTornEnd = lines.next().done && !text.endsWith('\n');
    if (!isTornEnd) fault = 'is damaged';
  }
  if (frames === 0) throw new InputError(`It ${fault} before its first frame.`);
  const whole = timeline.moments.some(({ event }) => event.type === 'race-finish');
  const cutOff = whole ? null : `This replay is cut off: it ${fault} before the finish, and plays as far as it goes.`;
  return { timeline, recordedAt, cutOff };
}

/** Throws an `InputError` that names the file if none of it can be played. */
export function readReplay(text: string, fileName: string): Replay {
  try {
    return parseReplay(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${fileName} cannot be played. ${error.message}`) : error;
  }
}
