import { lerp, wrap } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';

/** Between the marks at which a lap is timed, m. */
const MARK_EVERY = 25;

/** How a lap compares with the car's best at the same point of the circuit. */
export class LapDelta {
  /** Seconds into the lap at each mark, by lap from 0. Only this lap, the last and the best are kept. */
  private readonly traces = new Map<number, number[]>();
  private last = { along: 0, seconds: 0 };

  /** Seconds behind the best lap, or null without one to compare. */
  update({ track, time }: RaceView, car: CarView): number | null {
    const lap = car.laps.length;
    // The car is drawn ahead of the feed, so for a moment it is past a line that it has not been timed over.
    if (car.lapStart === null || Math.floor(car.distance / track.length) !== lap) return null;
    const along = wrap(car.distance, track.length);
    const seconds = time - car.lapStart;
    const bestLap = car.laps.findIndex((record) => record.valid && record.seconds === car.bestLap);
    if (!this.traces.has(lap)) {
      for (const old of this.traces.keys()) if (old !== bestLap) this.traces.delete(old);
      // A lap that was joined part-way has no true trace.
      this.traces.set(lap, along < 4 * MARK_EVERY ? [0] : []);
      this.last = { along: 0, seconds: 0 };
    }
    const trace = this.traces.get(lap) ?? [];
    while (trace.length && trace.length * MARK_EVERY <= along) {
      const share = (trace.length * MARK_EVERY - this.last.along) / (along - this.last.along);
      trace.push(lerp(this.last.seconds, seconds, share));
    }
    this.last = { along, seconds };

    const best = this.traces.get(bestLap) ?? [];
    const mark = Math.floor(along / MARK_EVERY);
    return mark + 1 < best.length ? seconds - lerp(best[mark], best[mark + 1], along / MARK_EVERY - mark) : null;
  }
}
