// A race's feed, whether live, recorded or from a sim in the page, and the view of it at any moment.
import type { RaceEvent } from '../race/events.ts';
import type { Frame } from '../race/frame.ts';
import type { RaceSetup } from '../race/setup.ts';
import type { Track } from '../track/track.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../tuning/clock.ts';
import { Cursor } from './feed/cursor.ts';
import { History, LONGEST_STEP, type Moment } from './feed/history.ts';
import { type Opening, recordsOf } from './feed/records.ts';
import type { RaceView } from './race-view.ts';

/** How far a live race can be rewound, s. It costs about 4 kB a second. */
const KEEP_SECONDS = 30 * 60;

export class Timeline {
  readonly setup: RaceSetup;
  readonly track: Track;
  private readonly history: History;
  private readonly cursor: Cursor;

  /** It needs a frame, from the opening or a later `push`, before it can give a view. */
  constructor({ setup, events, packet }: Opening, track: Track, keepSeconds = KEEP_SECONDS) {
    this.setup = setup;
    this.track = track;
    this.history = new History(setup.entrants.length, events, (keepSeconds * TICKS_PER_SECOND) / TICKS_PER_FRAME);
    this.cursor = new Cursor(setup, track, this.history);
    this.push(packet);
  }

  get firstTick(): number {
    return this.history.ticks[0] ?? 0;
  }

  get lastTick(): number {
    return this.history.ticks.at(-1) ?? 0;
  }

  /** Every event so far, oldest first. Those from before the first frame have a tick of -1. */
  get moments(): readonly Moment[] {
    return this.history.moments;
  }

  /** Returns the packet's events. Throws an `InputError` at a damaged record, and keeps those before it. */
  push(packet: string, readEvents?: (record: string) => RaceEvent[]): RaceEvent[] {
    return recordsOf(packet).flatMap((record) => this.history.add(record, readEvents));
  }

  /** After a reconnection, takes on the past of the timeline before it. Returns false if that was another session. */
  inherit(earlier: Timeline): boolean {
    const isSameSession = JSON.stringify(earlier.setup) === JSON.stringify(this.setup);
    if (isSameSession) this.history.inherit(earlier.history);
    return isSameSession;
  }

  /**
   * The race at any tick, whole or not, held to the ticks that it has. The same object is updated and returned each
   * time, until going back past an event makes a new one.
   */
  viewAt(tick: number): RaceView {
    return this.cursor.viewAt(tick);
  }

  /** This tick, unless it is in a stretch that was missed while reconnecting: then the end of that. */
  pastGap(tick: number): number {
    const { ticks } = this.history;
    const index = this.history.indexAt(tick);
    return tick > ticks[index] && ticks[index + 1] - ticks[index] > LONGEST_STEP ? ticks[index + 1] : tick;
  }

  latest(): RaceView {
    return this.viewAt(this.lastTick);
  }

  /** The frames in a span of ticks, each a new object. Like `views`, it leaves the view of `viewAt` alone. */
  *frames(from = this.firstTick, to = this.lastTick): Generator<Frame> {
    const cursor = new Cursor(this.setup, this.track, this.history);
    for (let at = this.history.indexAt(from); this.history.ticks[at] <= to; at++) yield cursor.frameAt(at);
  }

  /** One view, brought to each frame in a span of ticks in turn. */
  *views(from = this.firstTick, to = this.lastTick): Generator<RaceView> {
    const { ticks } = this.history;
    const cursor = new Cursor(this.setup, this.track, this.history);
    for (let at = this.history.indexAt(from); ticks[at] <= to; at++) yield cursor.viewAt(ticks[at]);
  }
}
