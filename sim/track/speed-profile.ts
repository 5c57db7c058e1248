// How fast a point-mass car can follow a line.
import type { RacingLine } from './track.ts';

/** In the units of `ClassTuning`. */
export interface Limits {
  readonly grip: number;
  readonly downforce: number;
  readonly braking: number;
  readonly launch: number;
  readonly power: number;
  readonly topSpeed: number;
}

/** Speeds above this are as good as no limit, m/s. */
const UNLIMITED = 150;

/** Deceleration per (m/s)² of speed that balances the power at top speed, 1/m. */
export const dragOf = ({ power, topSpeed }: Limits): number => power / (topSpeed * topSpeed * topSpeed);

/** Flat out on a straight, m/s². */
export const accelerationAt = (limits: Limits, speed: number, drag = dragOf(limits)): number =>
  Math.min(limits.launch, limits.power / speed) - drag * speed * speed;

export function tightestSample(curvature: Float64Array): number {
  let tightest = 0;
  for (let i = 1; i < curvature.length; i++) if (Math.abs(curvature[i]) > Math.abs(curvature[tightest])) tightest = i;
  return tightest;
}

/** The fastest that a curve can be taken, squared. */
export function cornerSpeedSquared(curvature: number, grip: number, downforce: number): number {
  const demand = Math.abs(curvature) - downforce;
  return demand * UNLIMITED * UNLIMITED > grip ? grip / demand : UNLIMITED * UNLIMITED;
}

/** The fastest speed at each sample from which the car can still slow for all that follows, m/s. */
export function brakingEnvelope(
  { curvature, span }: RacingLine,
  { grip, downforce, braking }: Pick<Limits, 'grip' | 'downforce' | 'braking'>,
  speeds: Float64Array = new Float64Array(curvature.length),
): Float64Array {
  const count = curvature.length;
  const tightest = tightestSample(curvature);
  let squared = cornerSpeedSquared(curvature[tightest], grip, downforce);
  for (let left = count, i = tightest; left > 0; left--) {
    speeds[i] = Math.sqrt(squared);
    const held = grip + downforce * squared;
    const cornering = (squared * curvature[i]) / held;
    const spare = Math.sqrt(Math.max(0, 1 - cornering * cornering));
    i = i === 0 ? count - 1 : i - 1;
    const slowable = squared + 2 * span[i] * spare * braking * (held / grip);
    squared = Math.min(slowable, cornerSpeedSquared(curvature[i], grip, downforce));
  }
  return speeds;
}

/** The speed at each sample of a flying lap, m/s. A braking envelope that is passed in is overwritten. */
export function lapSpeeds(line: RacingLine, limits: Limits, speeds = brakingEnvelope(line, limits)): Float64Array {
  const count = speeds.length;
  const drag = dragOf(limits);
  let i = 0;
  for (let k = 1; k < count; k++) if (speeds[k] < speeds[i]) i = k;
  let speed = Math.min(speeds[i], limits.topSpeed);
  for (let left = count; left > 0; left--) {
    speeds[i] = speed;
    const reachable = Math.sqrt(speed * speed + 2 * accelerationAt(limits, speed, drag) * line.span[i]);
    i = i + 1 === count ? 0 : i + 1;
    speed = Math.min(speeds[i], reachable);
  }
  return speeds;
}

export const lapSeconds = ({ span }: RacingLine, speeds: Float64Array): number =>
  speeds.reduce((seconds, speed, i) => seconds + span[i] / speed, 0);
