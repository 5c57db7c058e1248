// Flat ground of one surface, with a wall to the north if asked for.
import { createCar } from '../../../sim/car/car.ts';
import { reachAlong } from '../../../sim/car/collision.ts';
import { newCondition } from '../../../sim/car/condition.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { stepCar } from '../../../sim/car/step-car.ts';
import { specOf } from '../../../sim/drivers/ratings.ts';
import { CONDITION } from '../../../sim/tuning/condition.ts';
import { robot } from '../../support/races.ts';

export const FULL_THROTTLE = { throttle: 1 };

/** The wall is a sheet with no thickness along y = `wall`: a car that got past it would drive on. */
export const ground = ({ surface = 'tarmac', wall = Infinity, damage = 1, wears = false } = {}) => ({
  damage,
  engineWear: wears ? CONDITION.engineWear : 0,
  tireWear: wears ? CONDITION.tireWear : 0,
  treadWear: 0,
  speedLimit: () => Infinity,
  arrive: () => surface,
  clearance: (car) => Math.abs(wall - car.y),
  findWall(car, overlap) {
    const depth = reachAlong(car, 0, 1) - Math.abs(wall - car.y);
    Object.assign(overlap, { depth, normalX: 0, normalY: car.y < wall ? -1 : 1 });
    return depth > 0;
  },
  edgeSteer: () => 0,
});

/** Heading east, or `degrees` to the north of that. */
export function carAt({ kph = 0, degrees = 0, x = 0, y = 0, carClass = 'gt', levels = {}, id = 'car' } = {}) {
  const [dirX, dirY] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const car = createCar(specOf(carClass, robot(id).vehicle.ratings, id), { x, y, dirX, dirY }, newCondition());
  Object.assign(car.condition.level, levels);
  return Object.assign(car, { speed: kph / 3.6, vx: (dirX * kph) / 3.6, vy: (dirY * kph) / 3.6 });
}

/** `controls` may be a function of the car, called every tick. */
export function drive(car, controls, seconds, around = ground()) {
  for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
    stepCar(car, { ...IDLE, ...(typeof controls === 'function' ? controls(car, tick / 60) : controls) }, around);
  }
  return car;
}

export const kph = (car) => car.speed * 3.6;
export const degrees = (car) => (Math.atan2(car.dirY, car.dirX) * 180) / Math.PI;
/** Between the nose and the way that it travels. */
export const slipDegrees = (car) =>
  car.speed < 2 ? 0 : (Math.acos(Math.min(1, (car.vx * car.dirX + car.vy * car.dirY) / car.speed)) * 180) / Math.PI;
