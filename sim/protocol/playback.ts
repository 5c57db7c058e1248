// Pause, speed, delay and seek over a timeline, live or recorded.
import { clamp } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from '../tuning/clock.ts';
import type { RaceView } from './race-view.ts';
import type { Timeline } from './timeline.ts';

/** How far "live" trails the newest frame on average, ticks: half a spectator's packet, and room for jitter. */
const CUSHION = 16;
/** Further behind than this, in ticks, a live picture jumps instead of catching up. */
const MOST_LAG = 90;
/** Live, it plays this much faster for each tick that it is behind, up to a limit. */
const HURRY_PER_TICK = 0.004;
const MOST_HURRY = 0.15;

export class Playback {
  readonly timeline: Timeline;
  /** Whether the timeline is still growing. */
  readonly growing: boolean;
  paused = false;
  /** 1 is real time. It returns to 1 on catching up with a live race. */
  speed = 1;
  private at: number;
  private following: boolean;
  private lastNow: number | undefined;

  /** A live race starts at its newest frame, and a recording at its first. */
  constructor(timeline: Timeline, source: 'live' | 'recorded') {
    this.timeline = timeline;
    this.growing = this.following = source === 'live';
    this.at = this.growing ? this.liveTick : timeline.firstTick;
  }

  get tick(): number {
    return this.at;
  }

  /** Whether it is keeping up with a live race, rather than paused or delayed. */
  get isLive(): boolean {
    return this.following && !this.paused;
  }

  get secondsBehind(): number {
    return this.isLive ? 0 : Math.max(0, this.liveTick - this.at) / TICKS_PER_SECOND;
  }

  /** Whether a recording has played to its end. */
  get ended(): boolean {
    return !this.growing && this.at >= this.timeline.lastTick;
  }

  private get liveTick(): number {
    return Math.max(this.timeline.firstTick, this.timeline.lastTick - (this.growing ? CUSHION : 0));
  }

  seek(tick: number): void {
    this.at = clamp(tick, this.timeline.firstTick, this.liveTick);
    this.following = this.growing && tick >= this.liveTick;
  }

  /** After a reconnection to the same session, keeps its past and the viewer's place in it. */
  inherit(earlier: Playback): void {
    if (!this.timeline.inherit(earlier.timeline) || earlier.isLive) return;
    this.seek(earlier.tick);
    this.paused = earlier.paused;
    this.speed = earlier.speed;
  }

  /** Negative goes back, which on a live race is a delay. */
  skip(seconds: number): void {
    this.seek(this.at + seconds * TICKS_PER_SECOND);
  }

  /** To the newest frame, playing. */
  goLive(): void {
    this.paused = false;
    this.speed = 1;
    this.seek(Number.POSITIVE_INFINITY);
  }

  /** Moves on to `now`, in ms on any steady clock, and gives the view. Call it as often as you draw. */
  advance(now: number): RaceView {
    const elapsed = (Math.max(0, now - (this.lastNow ?? now)) / 1000) * TICKS_PER_SECOND;
    this.lastNow = now;
    if (this.paused || this.speed < 1) this.following = false;
    if (this.following) this.follow(elapsed);
    else if (!this.paused) this.play(elapsed);
    this.at = clamp(this.at, this.timeline.firstTick, this.timeline.lastTick);
    return this.timeline.viewAt(this.at);
  }

  private follow(elapsed: number): void {
    const lag = this.timeline.lastTick - CUSHION - (this.at + elapsed);
    this.speed = 1;
    if (lag > MOST_LAG) this.at = this.liveTick;
    else this.at += elapsed * (1 + clamp(lag * HURRY_PER_TICK, -MOST_HURRY, MOST_HURRY));
  }

  private play(elapsed: number): void {
    this.at = this.timeline.pastGap(this.at + elapsed * this.speed);
    this.following = this.growing && this.speed >= 1 && this.at >= this.liveTick;
  }
}
