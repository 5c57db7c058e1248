import { atan2 } from '../math/trig.ts';
import { blankCar, type CarSight } from '../race/frame.ts';
import { boostCharge, isBoosting } from './boost.ts';
import type { Car } from './car.ts';
import type { Levels } from './condition.ts';

/** Below this speed, m/s, the direction of travel is noise. */
const AT_REST = 0.05;

function copyLevels(from: Levels, to: Levels): void {
  to.engine = from.engine;
  to.tires = from.tires;
  to.chassis = from.chassis;
}

/** Overwrites `sight`, if it is given one. */
export function sightOf(car: Car, sight: CarSight = blankCar()): CarSight {
  const { dirX, dirY, vx, vy, speed } = car;
  sight.x = car.x;
  sight.y = car.y;
  sight.heading = atan2(dirY, dirX);
  sight.speed = speed;
  sight.drift = speed < AT_REST ? 0 : atan2(vy * dirX - vx * dirY, vx * dirX + vy * dirY);
  sight.spin = car.spin;
  sight.steer = car.steer;
  sight.throttle = car.throttle;
  sight.brake = car.brake;
  sight.horn = car.horn;
  sight.slide = car.slide;
  sight.surface = car.surface;
  sight.scraping = car.wallHit >= 0;
  copyLevels(car.condition.level, sight.condition.level);
  copyLevels(car.condition.ceiling, sight.condition.ceiling);
  sight.guard = car.guard;
  sight.boosting = isBoosting(car);
  sight.charge = boostCharge(car);
  sight.heat = car.heat;
  sight.tow = car.tow;
  return sight;
}
