import { InputError } from '../../input-error.ts';
import type { RaceEvent } from '../../race/events.ts';
import { FrameCodec, isKeyframe } from './frame-codec.ts';
import { eventsIn, frameIn } from './records.ts';

/** An event, and the tick of the first frame that shows it. */
export interface Moment {
  readonly tick: number;
  readonly event: RaceEvent;
}

/** The most ticks from one frame to the next, other than a keyframe. */
export const LONGEST_STEP = 60;

/** The checked frames of a feed, still coded, and all its events. It always begins with a keyframe. */
export class History {
  frames: string[] = [];
  ticks: number[] = [];
  moments: Moment[];
  /** Changes whenever an index into the lists above stops meaning what it did. */
  edition = 0;
  private readonly checker: FrameCodec;
  private readonly mostFrames: number;

  constructor(cars: number, earlier: readonly RaceEvent[], mostFrames: number) {
    this.checker = new FrameCodec(cars);
    this.moments = earlier.map((event) => ({ tick: -1, event }));
    this.mostFrames = mostFrames;
  }

  add(record: string, readEvents: (record: string) => RaceEvent[] = eventsIn): RaceEvent[] {
    const frame = frameIn(record);
    const events = readEvents(record);
    this.checker.decode(frame);
    const { tick } = this.checker;
    const step = tick - (this.ticks.at(-1) ?? Number.NaN);
    if (isKeyframe(frame)) this.makeRoom(tick);
    else if (!(step > 0 && step <= LONGEST_STEP)) throw new InputError('A frame of the race is out of order.');
    this.frames.push(frame);
    this.ticks.push(tick);
    for (const event of events) this.moments.push({ tick, event });
    return events;
  }

  /** Takes on the frames that an earlier connection to the same race had before this one's first. */
  inherit(earlier: History): void {
    const [first] = this.ticks;
    const kept = earlier.ticks.findLastIndex((tick) => tick < first) + 1;
    if (kept === 0) return;
    this.frames = earlier.frames.slice(0, kept).concat(this.frames);
    this.ticks = earlier.ticks.slice(0, kept).concat(this.ticks);
    // An event that it missed shows with the first frame after the gap.
    this.moments = this.moments.map(({ tick, event }, index) => ({
      tick: tick < 0 ? Math.min(earlier.moments[index]?.tick ?? first, first) : tick,
      event,
    }));
    this.edition++;
  }

  /** The last frame at or before a tick, or else the first. */
  indexAt(tick: number): number {
    let [low, high] = [0, this.ticks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.ticks[middle] <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  keyframeBefore(index: number): number {
    let key = index;
    while (!isKeyframe(this.frames[key])) key--;
    return key;
  }

  /** A keyframe from the past replaces what followed it: the race was resumed from there. The oldest frames go too. */
  private makeRoom(tick: number): void {
    const { frames, ticks, moments } = this;
    if (tick <= (ticks.at(-1) ?? -1)) {
      frames.length = ticks.length = ticks.findLastIndex((earlier) => earlier < tick) + 1;
      moments.length = moments.findLastIndex((moment) => moment.tick <= tick) + 1;
      this.edition++;
    }
    const stale = frames.length > this.mostFrames ? this.keyframeBefore(frames.length - this.mostFrames) : 0;
    if (stale === 0) return;
    frames.splice(0, stale);
    ticks.splice(0, stale);
    this.edition++;
  }
}
