// Controls as one whole number, in which nothing can be out of range. A client predicts with what it unpacks.
import type { Controls } from '../car/controls.ts';
import { clamp } from '../math/scalar.ts';

const PEDAL_STEPS = 63;
const STEER_STEPS = 127;

const steps = (value: number, least: number, most: number): number => Math.round(clamp(value || 0, least, 1) * most);

export const packControls = ({ throttle, brake, steer, handbrake, boost, horn, assist }: Controls): number =>
  steps(throttle, 0, PEDAL_STEPS) |
  (steps(brake, 0, PEDAL_STEPS) << 6) |
  ((steps(steer, -1, STEER_STEPS) & 0xff) << 12) |
  (Number(handbrake) << 20) |
  (Number(boost) << 21) |
  (Number(horn) << 22) |
  (Number(assist) << 23);

export const unpackControls = (packed: number): Controls => ({
  throttle: (packed & PEDAL_STEPS) / PEDAL_STEPS,
  brake: ((packed >> 6) & PEDAL_STEPS) / PEDAL_STEPS,
  steer: Math.max(-1, ((packed << 12) >> 24) / STEER_STEPS),
  handbrake: (packed & (1 << 20)) !== 0,
  boost: (packed & (1 << 21)) !== 0,
  horn: (packed & (1 << 22)) !== 0,
  assist: (packed & (1 << 23)) !== 0,
});
