// A person on foot. They are steered by the same `Controls` as a car, so one buffer and one predictor serve both.
import { type Controls, IDLE } from '../car/controls.ts';
import type { Overlap } from '../car/surroundings.ts';
import { magnitude } from '../math/scalar.ts';
import type { Pose } from '../track/place.ts';
import { TICK } from '../tuning/clock.ts';
import { WALKING } from '../tuning/garage.ts';
import { district } from './district/district.ts';
import { disc, overlaps, type Point, type Shape } from './shape.ts';

export interface Walker extends Pose {
  /** m/s. */
  vx: number;
  vy: number;
  /** Seconds until they have their balance back. */
  stagger: number;
}

/** A car, as far as a person is concerned. */
export interface Body extends Shape {
  readonly vx: number;
  readonly vy: number;
}

export const walkerAt = ({ x, y }: Point): Walker => ({ x, y, dirX: 1, dirY: 0, vx: 0, vy: 0, stagger: 0 });

/** `way` is east and north. The keys mean the same on foot and at the wheel, so none does harm while changing over. */
export const walkControls = (way: Point, running: boolean): Controls => ({
  ...IDLE,
  steer: -way.x,
  throttle: Math.max(0, way.y),
  brake: Math.max(0, -way.y),
  boost: running,
});

export const hasRoom = (point: Point, bodies: readonly Shape[]): boolean =>
  [...district().solids.near(point), ...bodies].every((shape) => !overlaps(disc(point, WALKING.radius), shape));

const contact: Overlap = { depth: 0.5, normalX: 0.5, normalY: 0.5 };

function stepOutOf(walker: Walker, shape: Shape): boolean {
  if (!overlaps(disc(walker, WALKING.radius), shape, contact)) return false;
  const shove = Math.min(contact.depth, WALKING.mostShove);
  walker.x += contact.normalX * shove;
  walker.y += contact.normalY * shove;
  const into = Math.min(0, walker.vx * contact.normalX + walker.vy * contact.normalY);
  walker.vx -= into * contact.normalX;
  walker.vy -= into * contact.normalY;
  return true;
}

/** Out of the car's path, to whichever side of it they are nearer. */
function knockAside(walker: Walker, car: Body): void {
  const speed = magnitude(car.vx, car.vy);
  const side = (walker.y - car.y) * car.vx - (walker.x - car.x) * car.vy < 0 ? -1 : 1;
  walker.vx = (-side * car.vy * WALKING.knockSpeed) / speed + car.vx / 4;
  walker.vy = (side * car.vx * WALKING.knockSpeed) / speed + car.vy / 4;
  walker.stagger = WALKING.stagger;
}

export function stepWalker(walker: Walker, controls: Readonly<Controls>, cars: readonly Body[]): void {
  walker.stagger = Math.max(0, walker.stagger - TICK);
  const east = walker.stagger > 0 ? 0 : -controls.steer;
  const north = walker.stagger > 0 ? 0 : controls.throttle - controls.brake;
  const asked = magnitude(east, north);
  const pace = (controls.boost ? WALKING.run : WALKING.walk) / Math.max(1, asked);
  const response = (walker.stagger > 0 ? WALKING.staggerResponse : WALKING.response) * TICK;
  walker.vx += (east * pace - walker.vx) * response;
  walker.vy += (north * pace - walker.vy) * response;
  if (asked > 0) {
    walker.dirX = east / asked;
    walker.dirY = north / asked;
  } else if (magnitude(walker.vx, walker.vy) < 0.05) walker.vx = walker.vy = 0;
  walker.x += walker.vx * TICK;
  walker.y += walker.vy * TICK;

  for (const car of cars) {
    if (!stepOutOf(walker, car)) continue;
    if (car.vx * contact.normalX + car.vy * contact.normalY > WALKING.knockFrom) knockAside(walker, car);
  }
  for (const wall of district().solids.near(walker)) stepOutOf(walker, wall);
}
