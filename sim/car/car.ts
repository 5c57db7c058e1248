import type { Pose } from '../track/place.ts';
import { CONTACT } from '../tuning/contact.ts';
import type { Surface } from '../tuning/surfaces.ts';
import type { Compound } from '../tuning/tread.ts';
import { type Condition, copyCondition } from './condition.ts';
import type { CarSpec } from './spec.ts';

/** Everything that one step of a car reads and writes. Plain data: JSON carries it exactly. */
export interface Car extends Pose {
  readonly spec: CarSpec;
  readonly condition: Condition;
  /** m/s, east and north. */
  vx: number;
  vy: number;
  /** The size of that velocity. */
  speed: number;
  /** rad/s, anticlockwise. */
  spin: number;
  /** The controls as they reach the wheels, after ramps and assists. */
  steer: number;
  throttle: number;
  brake: number;
  horn: boolean;
  /** The curvature that full lock asks for at this speed, 1/m. */
  turn: number;
  /** Seconds that the brake has been held at a standstill or in reverse. */
  reversing: number;
  /** How hard the tires are scrubbing, 0 to 1. */
  slide: number;
  surface: Surface;
  compound: Compound;
  /** Rubber left on this set, 1 to 0. */
  tread: number;
  /** 0 to `CONTACT.guard`. */
  guard: number;
  /** Seconds since the last hit that cost anything. */
  sinceHit: number;
  /** The closing speed of the hardest touch of a wall in this step, m/s; -1 without one. */
  wallHit: number;
  /** Crash damage to the chassis in this step so far, before it is capped and scaled. */
  battered: number;
  /** Seconds since the last boost began. */
  sinceBoost: number;
  /** Of the engine, 0 to 1. */
  heat: number;
  /** How deep in another car's wake, 0 to 1, and the speed that it tows toward, m/s. Set from outside the step. */
  tow: number;
  towSpeed: number;
  drsOpen: boolean;
}

/** Longer ago than any timer cares about, s. */
export const LONG_AGO = 60;

export function createCar(spec: CarSpec, pose: Pose, condition: Condition, compound: Compound = 'medium'): Car {
  return {
    x: pose.x,
    y: pose.y,
    dirX: pose.dirX,
    dirY: pose.dirY,
    spec,
    condition: copyCondition(condition),
    vx: 0,
    vy: 0,
    speed: 0,
    spin: 0,
    steer: 0,
    throttle: 0,
    brake: 0,
    horn: false,
    turn: 1 / spec.turningRadius,
    reversing: 0,
    slide: 0,
    surface: 'tarmac',
    compound,
    tread: 1,
    guard: CONTACT.guard,
    sinceHit: LONG_AGO,
    wallHit: -1,
    battered: 0,
    sinceBoost: LONG_AGO,
    heat: 0,
    tow: 0,
    towSpeed: 0,
    drsOpen: false,
  };
}
