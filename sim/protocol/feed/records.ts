// The feed is records of text: a coded frame, then any events since the last one as a JSON list.
// A packet is one or more records, a line each.
import type { RaceEvent } from '../../race/events.ts';
import type { Frame } from '../../race/frame.ts';
import type { RaceSetup } from '../../race/setup.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../tuning/clock.ts';
import { damagedFrame } from './bits.ts';
import { FrameCodec } from './frame-codec.ts';

/** How a feed begins, for someone who joins it at any moment. */
export interface Opening {
  readonly setup: RaceSetup;
  /** All that happened before `packet`. */
  readonly events: readonly RaceEvent[];
  /** From the latest keyframe to now. */
  readonly packet: string;
}

const FRAMES_PER_KEYFRAME = (10 * TICKS_PER_SECOND) / TICKS_PER_FRAME;

export const packetOf = (records: readonly string[]): string => records.join('\n');
export const recordsOf = (packet: string): string[] => (packet ? packet.split('\n') : []);

export function frameIn(record: string): string {
  const end = record.indexOf('[');
  return end < 0 ? record : record.slice(0, end);
}

export function eventsIn(record: string): RaceEvent[] {
  const start = record.indexOf('[');
  try {
    return start < 0 ? [] : JSON.parse(record.slice(start));
  } catch {
    throw damagedFrame();
  }
}

const toThousandths = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;

/** Turns a race's frames and events into records. */
export class FeedWriter {
  private readonly codec: FrameCodec;
  private written = 0;

  constructor(cars: number) {
    this.codec = new FrameCodec(cars);
  }

  /** Call it every `TICKS_PER_FRAME` ticks, with the events since the last call. */
  write(frame: Frame, events: readonly RaceEvent[] = []): string {
    const coded = this.codec.encode(frame, this.written++ % FRAMES_PER_KEYFRAME === 0);
    return events.length ? coded + JSON.stringify(events, toThousandths) : coded;
  }

  /** The last one written, as a reader will get it. */
  lastFrame(): Frame {
    return this.codec.frame();
  }
}
