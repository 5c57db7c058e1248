// People as they are drawn: on foot, and as helmets in a car.

import type { PersonCard } from '../../sim/protocol/garage.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { SIDES } from '../../sim/track/track.ts';
import type { Body } from '../cars/bodies.ts';
import { onCar } from '../cars/car-model.ts';
import { sharedMarks } from '../effects/marks.ts';
import { SUN } from '../paint/easel.ts';
import { CARBON, CREAM, lit } from '../paint/palette.ts';
import { type Pen, SHADE, tint } from '../stage/pen.ts';

const [SKIN, HAIR] = ['#e2b088', '#3a2a24'];
/** Strides, rad/s. */
const CADENCE = 13;

function blob(
  pen: Pen,
  pose: CarSight,
  ahead: number,
  left: number,
  length: number,
  width: number,
  color: string,
): void {
  const { x, y } = onCar(pose, ahead, left);
  pen.sprite(sharedMarks().dot, x, y, length, width, pose.heading, tint(color));
}

/** A little larger than life. One who has been knocked spins round with their arms out. */
export function drawWalker(pen: Pen, sight: CarSight, color: string, clock: number): void {
  const pose = { ...sight, heading: sight.heading + sight.slide * sight.slide * 2 * Math.PI };
  const stride = Math.sin(clock * CADENCE) * Math.min(1, sight.speed / 3);
  const [x, y] = [sight.x + SUN[0] * 0.6, sight.y + SUN[1] * 0.6];
  pen.sprite(sharedMarks().shadow, x, y, 2.7, 0.75, Math.atan2(SUN[1], SUN[0]), SHADE, 0.4);
  for (const side of SIDES) {
    const [swing, out] = [side * stride, side * (0.46 + sight.slide * 0.2)];
    blob(pen, pose, 0.1 + swing * 0.36, side * 0.17, 0.5, 0.25, CARBON);
    blob(pen, pose, 0.28 - swing * 0.26, out, 0.2, 0.2, SKIN);
    blob(pen, pose, 0.03 - swing * 0.2, out, 0.56, 0.27, lit(color, -0.25));
  }
  blob(pen, pose, 0, 0, 0.74, 1.16, lit(color, -0.6));
  blob(pen, pose, 0, 0, 0.64, 1.04, color);
  blob(pen, pose, 0.14, 0, 0.42, 0.4, SKIN);
  blob(pen, pose, 0.04, 0, 0.48, 0.48, HAIR);
}

/** Side by side, in their seats or behind the windscreen; in a single-seater, one behind the other. */
export function drawCrew(pen: Pen, car: CarSight, crew: readonly PersonCard[], { glass, roof }: Body): void {
  for (const { seat, color } of crew) {
    const side = seat?.role === 'driver' ? 1 : -1;
    const [ahead, left] = glass ? [roof ? 0.42 : -0.42, side * 0.34] : [side * 0.3 - 0.18, 0];
    blob(pen, car, ahead, left, 0.64, 0.64, CREAM);
    blob(pen, car, ahead, left, 0.52, 0.52, color);
    blob(pen, car, ahead + 0.15, left, 0.18, 0.38, CARBON);
  }
}
