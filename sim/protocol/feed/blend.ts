import { lerp, magnitude, wrapSigned } from '../../math/scalar.ts';
import { TAU } from '../../math/trig.ts';
import type { CarSight, Frame } from '../../race/frame.ts';

/** Further than any car drives between two frames, m: it was moved, and is not drawn on the way. */
export const LEAP = 15;

const turn = (from: number, to: number, share: number): number => from + wrapSigned(to - from, TAU) * share;

/** Writes into `target` what moves smoothly, a share of the way from one sight of a car to the next. */
export function blendSights(target: CarSight, from: CarSight, to: CarSight, share: number): void {
  target.x = lerp(from.x, to.x, share);
  target.y = lerp(from.y, to.y, share);
  target.heading = turn(from.heading, to.heading, share);
  target.drift = turn(from.drift, to.drift, share);
  target.speed = lerp(from.speed, to.speed, share);
  target.spin = lerp(from.spin, to.spin, share);
  target.steer = lerp(from.steer, to.steer, share);
}

export function blendFrames(target: Frame, from: Frame, to: Frame, share: number): void {
  target.tick = lerp(from.tick, to.tick, share);
  target.time = lerp(from.time, to.time, share);
  const [before, after] = [from.safetyCar, to.safetyCar];
  if (before.visible && Math.abs(after.distance - before.distance) < LEAP) {
    const distance = lerp(before.distance, after.distance, share);
    target.safetyCar = { ...before, distance, offset: lerp(before.offset, after.offset, share) };
  }
  for (const [index, car] of target.cars.entries()) {
    const [a, b] = [from.cars[index], to.cars[index]];
    if (magnitude(b.x - a.x, b.y - a.y) > LEAP) continue;
    blendSights(car, a, b, share);
    car.distance = lerp(a.distance, b.distance, share);
  }
}
