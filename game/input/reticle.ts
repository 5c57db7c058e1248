import { wrapSigned } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { STEERING } from '../../sim/tuning/steering.ts';
import { easing, type Point } from '../camera/camera.ts';

/** Where the hand points: a bearing in the world, rad, and for a mouse how far from the car, m. */
export interface Aim {
  readonly bearing: number;
  readonly range?: number;
}

/** Below this strength it has gone. */
const FADED = 0.05;

/** The mark that leads the car. It follows the hand, and slides back to the nose when let go. */
export class Reticle {
  bearing = 0;
  held = false;
  private range = 0;
  private strength = 0;

  update(aim: Aim | undefined, car: CarSight, seconds: number): void {
    if (this.strength < FADED) this.bearing = car.heading;
    const ease = easing(aim ? STEERING.follow : STEERING.recentre, seconds);
    const range = aim?.range ?? STEERING.lead + car.speed * STEERING.leadSeconds;
    this.held = aim !== undefined;
    this.bearing += wrapSigned((aim?.bearing ?? car.heading) - this.bearing, 2 * Math.PI) * ease;
    this.range += (range - this.range) * ease;
    this.strength += (Number(this.held) - this.strength) * ease;
  }

  /** In the world, while it shows. */
  place(car: Point): Point | undefined {
    if (this.strength < FADED) return undefined;
    return { x: car.x + Math.cos(this.bearing) * this.range, y: car.y + Math.sin(this.bearing) * this.range };
  }
}
