import { atan2 } from '../math/trig.ts';
import type { CarSight } from '../race/frame.ts';
import { boostCharge, isBoosting } from './boost.ts';
import type { Car } from './car.ts';
import { copyCondition } from './condition.ts';

/** Below this speed, m/s, the direction of travel is noise. */
const AT_REST = 0.05;

export function sightOf(car: Car): CarSight {
  const { x, y, dirX, dirY, vx, vy, speed } = car;
  return {
    x,
    y,
    heading: atan2(dirY, dirX),
    speed,
    drift: speed < AT_REST ? 0 : atan2(vy * dirX - vx * dirY, vx * dirX + vy * dirY),
    spin: car.spin,
    steer: car.steer,
    throttle: car.throttle,
    brake: car.brake,
    horn: car.horn,
    slide: car.slide,
    surface: car.surface,
    scraping: car.wallHit >= 0,
    condition: copyCondition(car.condition),
    guard: car.guard,
    boosting: isBoosting(car),
    charge: boostCharge(car),
    heat: car.heat,
    tow: car.tow,
  };
}
