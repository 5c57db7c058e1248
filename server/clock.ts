import { TICKS_PER_SECOND } from '../sim/tuning/clock.ts';
import { log } from './log.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall than this, ms, the lost time is let go rather than raced through. */
const MOST_CATCH_UP = 250;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** The one 60 Hz beat of a server. What is added first runs first. */
export class Clock {
  private readonly listeners = new Set<(tick: number) => void>();
  private count = 0;
  private running = false;
  private timer: NodeJS.Timeout | undefined;

  /** Returns a function that stops it. */
  onTick(listener: (tick: number) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  every(seconds: number, listener: () => void): () => void {
    return this.onTick((tick) => tick % ticksIn(seconds) === 0 && listener());
  }

  /** `report` hears how late each tick began, ms. */
  start(report: (late: number) => void): void {
    let due = performance.now();
    const beat = (): void => {
      if (!this.running) return;
      // One tick a turn of the event loop, so that controls are still read while catching up.
      const late = performance.now() - due;
      if (late >= 0) {
        report(late);
        due += TICK_MS + (late > MOST_CATCH_UP ? late : 0);
        this.tick();
      }
      const wait = due - performance.now();
      // Even a timer of no length sleeps for a millisecond.
      if (wait > 0) this.timer = setTimeout(beat, Math.ceil(wait));
      else setImmediate(beat);
    };
    this.running = true;
    beat();
  }

  tick(): void {
    this.count++;
    for (const listener of this.listeners) {
      try {
        listener(this.count);
      } catch (error) {
        log.error(error, 'A tick failed.');
      }
    }
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.timer);
  }
}
