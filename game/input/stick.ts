// From a stick or a pointer to the steering.
import { clamp, wrapSigned } from '../../sim/math/scalar.ts';
import { STEERING } from '../../sim/tuning/steering.ts';

/** Nothing inside the dead zone, then rising from 0 without a step. */
export const beyondDeadZone = (travel: number, deadZone: number): number =>
  Math.sign(travel) * clamp((Math.abs(travel) - deadZone) / (1 - deadZone), 0, 1);

/** Finer near the centre. Pushing right, which a pad reports as positive, steers right. */
export function stickSteer(travel: number, deadZone: number): number {
  const live = beyondDeadZone(travel, deadZone);
  return -live * (1 - STEERING.stickCurve + STEERING.stickCurve * live * live) || 0;
}

/** The steering with which the nose chases a bearing, as on a damped spring. */
export const chase = (bearing: number, heading: number, spin: number): number =>
  clamp(wrapSigned(bearing - heading, 2 * Math.PI) * STEERING.spring - spin * STEERING.damping, -1, 1);
