// An AI that drives parts runs through the same controls as a person, for measuring what they cost and pay.

import type { Car } from '../../sim/car/car.ts';
import { ability, type Condition, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { type Controls, IDLE } from '../../sim/car/controls.ts';
import type { CarSpec } from '../../sim/car/spec.ts';
import { routeOf } from '../../sim/garage/district/rounds.ts';
import type { Waypoint } from '../../sim/garage/district/routes.ts';
import { createGarageCar, driveAbout } from '../../sim/garage/driving.ts';
import type { Job } from '../../sim/garage/jobs.ts';
import { type Style, speedsAlong } from '../../sim/garage/pace.ts';
import { acceptJob, isDelivered, jolt, payoutAt, reachStop } from '../../sim/garage/parts-run.ts';
import { apart, beside, facing } from '../../sim/garage/shape.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICK, TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { RUINED } from '../../sim/tuning/condition.ts';
import { COURIERS } from '../../sim/tuning/streets.ts';

const COURIER = {
  /** It steers at a point this far ahead: m, plus seconds of travel. */
  lookAhead: 5,
  lookSeconds: 0.3,
  /** A run that takes longer than this is given up, s. */
  patience: 400,
};

type CourierStyle = keyof typeof COURIERS;

/** Gives a function that steers a car along a path, to be called at every step. */
export function followRoute(path: readonly Waypoint[], start: Car, style: Style): (car: Car) => Controls {
  const { tires } = start.condition.level;
  const grip = start.spec.grip * ability(tires, RUINED.grip);
  const braking = start.spec.braking * ability(tires, RUINED.braking);
  const speeds = speedsAlong(path, { ...start.spec, grip, braking }, style);
  const last = path.length - 1;
  let at = 0;
  return (car) => {
    for (let n = at + 1; n <= Math.min(last, at + 4); n++) if (apart(car, path[n]) <= apart(car, path[at])) at = n;
    const reach = COURIER.lookAhead + car.speed * COURIER.lookSeconds;
    let ahead = Math.min(last, at + 1);
    while (ahead < last && apart(car, path[ahead]) < reach) ahead++;
    const aim = beside(facing(path[ahead], path[ahead - 1]), Math.max(0, apart(car, path[ahead]) - reach), 0);
    const { dirX, dirY } = facing(car, aim);
    const curvature = (2 * (car.dirX * dirY - car.dirY * dirX)) / reach;
    const excess = car.speed - Math.min(speeds[at], speeds[Math.min(last, at + 1)]);
    return {
      ...IDLE,
      steer: clamp(curvature / car.turn, -1, 1),
      throttle: clamp(0.5 - excess, 0, 1),
      brake: clamp(excess / 2 - 0.25, 0, 1),
    };
  };
}

interface DrivenRun {
  /** False if the car was wrecked or stuck on the way. */
  readonly delivered: boolean;
  readonly seconds: number;
  readonly metres: number;
  /** Levels lost, summed over the subsystems. */
  readonly cost: number;
  /** Parts, with the time bonus. */
  readonly pay: number;
  /** The car afterwards. The one passed in is left alone. */
  readonly condition: Condition;
}

export function driveRun(spec: CarSpec, condition: Condition, job: Job, style: CourierStyle): DrivenRun {
  const path = routeOf(job.stops, COURIERS[style].way);
  const car = { ...createGarageCar(spec, facing(path[0], path[1]), condition), cleared: true };
  const run = { ...acceptJob(job), start: { place: 0, carClass: spec.carClass, tick: 0 } };
  const steer = followRoute(path, car, COURIERS[style]);
  let [tick, metres] = [0, 0];
  for (; !isDelivered(run) && tick < COURIER.patience * TICKS_PER_SECOND; tick++) {
    driveAbout(car, steer(car));
    metres += car.speed * TICK;
    jolt(run, car.wallHit);
    reachStop(run, car);
  }
  const { seconds, pay, bonus } = payoutAt(run, tick);
  const delivered = isDelivered(run);
  const cost = SUBSYSTEMS.reduce((sum, name) => sum + condition.level[name] - car.condition.level[name], 0);
  return { delivered, seconds, metres, cost, pay: delivered ? pay + bonus : 0, condition: car.condition };
}
