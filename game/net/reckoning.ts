import { clamp } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { TICK } from '../../sim/tuning/clock.ts';

/** The furthest that anything is drawn ahead of its last frame, s. */
export const MOST_RECKONED = 0.25;
/** Past these, m/s², a change of speed was a crash and a rate of turn is a spin, and neither will go on. */
const MOST_ACCELERATION = 45;
const MOST_CORNERING = 50;

/** Someone else's car ahead of the server: it keeps turning and gaining or losing speed as it was. */
export class Reckoning {
  private readonly sight: CarSight;
  private readonly tick: number;
  private readonly acceleration: number;

  /** It keeps `sight`, which is the car at `tick`. `before` is the reckoning from an earlier frame. */
  constructor(sight: CarSight, tick: number, before?: Reckoning) {
    this.sight = sight;
    this.tick = tick;
    const rate = before && tick > before.tick ? (sight.speed - before.sight.speed) / ((tick - before.tick) * TICK) : 0;
    this.acceleration = Math.abs(rate) > MOST_ACCELERATION ? 0 : rate;
  }

  sightAt(tick: number): CarSight {
    const { x, y, heading, drift, spin, speed } = this.sight;
    const seconds = clamp((tick - this.tick) * TICK, 0, MOST_RECKONED);
    const later = Math.max(0, speed + this.acceleration * seconds);
    const travel = ((speed + later) / 2) * seconds;
    const tightest = MOST_CORNERING / Math.max(1, speed);
    const course = heading + drift + (clamp(spin, -tightest, tightest) * seconds) / 2;
    return {
      ...this.sight,
      x: x + Math.cos(course) * travel,
      y: y + Math.sin(course) * travel,
      heading: heading + spin * seconds,
      speed: later,
    };
  }
}
