import { wrapSigned } from '../../sim/math/scalar.ts';
import { TAU } from '../../sim/math/trig.ts';
import { LEAP } from '../../sim/protocol/feed/blend.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { TICK } from '../../sim/tuning/clock.ts';

/** A `Predictor` or a `Reckoning`. */
export interface Guess {
  sightAt(tick: number): CarSight;
}

/** An error shrinks by a factor of e in this long, s, so it is all but gone in 100 ms. */
const EASE = 0.04;

/** A car as it is drawn: it follows the newest guess, and eases out the jump from the one before. */
export class EasedCar {
  /** How far the newest guess moved it, m. */
  correction = 0;
  private guess: Guess | undefined;
  private error = { x: 0, y: 0, heading: 0 };
  private tick = 0;

  revise(guess: Guess, tick: number): void {
    const now = guess.sightAt(tick);
    const before = this.guess?.sightAt(tick) ?? now;
    const { x, y, heading } = this.errorAt(tick);
    this.guess = guess;
    this.correction = Math.hypot(before.x - now.x, before.y - now.y);
    const kept = this.correction > LEAP ? 0 : 1;
    this.error = {
      x: kept * (x + before.x - now.x),
      y: kept * (y + before.y - now.y),
      heading: kept * wrapSigned(heading + before.heading - now.heading, TAU),
    };
    this.tick = tick;
  }

  /** Undefined before its first guess. */
  sightAt(tick: number): CarSight | undefined {
    const sight = this.guess?.sightAt(tick);
    const { x, y, heading } = this.errorAt(tick);
    return sight && Object.assign(sight, { x: sight.x + x, y: sight.y + y, heading: sight.heading + heading });
  }

  private errorAt(tick: number): EasedCar['error'] {
    const left = Math.exp((-Math.abs(tick - this.tick) * TICK) / EASE);
    return { x: this.error.x * left, y: this.error.y * left, heading: this.error.heading * left };
  }
}
