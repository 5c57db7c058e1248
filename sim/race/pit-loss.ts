// How a guided car moves through the pit lane, and what that costs against staying out.
import { segmentAt } from '../track/place.ts';
import { accelerationAt } from '../track/speed-profile.ts';
import type { PitLane } from '../track/track.ts';
import { type CarClass, CLASSES } from '../tuning/classes.ts';
import { TICK } from '../tuning/clock.ts';
import { PIT } from '../tuning/pit.ts';
import type { Course } from './course.ts';

/** The speed from which a guided car can slow to `speed` in `room` metres. */
export const slowingTo = (speed: number, room: number): number =>
  Math.sqrt(speed * speed + 2 * PIT.braking * Math.max(0, room));

/** A guided car's speed after a tick at `at` along the lane. `allowed` is the most that the road, its box or traffic allow. */
export function laneSpeed(pit: PitLane, at: number, speed: number, allowed: number): number {
  const quickest = Math.min(allowed, speed + PIT.acceleration * TICK);
  if (at >= pit.limitEnd) return quickest;
  const room = pit.limitStart - at;
  if (room <= speed * TICK || speed <= PIT.limit) return Math.min(quickest, PIT.limit);
  const needed = (speed * speed - PIT.limit * PIT.limit) / (2 * room);
  return needed < PIT.braking ? Math.min(quickest, speed) : speed - needed * TICK;
}

/** Seconds lost by driving through with a stop of no length, up to where the car is back at racing speed. */
function laneLoss({ track, speeds }: Course, carClass: CarClass): number {
  const { pit } = track;
  const box = pit.boxes[pit.boxes.length >> 1];
  let at = pit.entry;
  let speed = speeds[segmentAt(track, at)];
  let lost = 0;
  for (;;) {
    const racing = speeds[segmentAt(track, at)];
    if (at < pit.exit) speed = laneSpeed(pit, at, speed, at < box ? Math.min(racing, slowingTo(0, box - at)) : racing);
    else if (speed >= 0.99 * racing) return lost;
    else speed += accelerationAt(CLASSES[carClass], speed) * TICK;
    if (at < box && at + speed * TICK >= box) [at, speed] = [box, 0];
    at += speed * TICK;
    lost += TICK * (1 - speed / racing);
  }
}

export interface PitTimes {
  /** Stationary for a change of tires, s. */
  readonly change: number;
  /** Lost in all by such a stop, s. */
  readonly loss: number;
}

export function pitTimes(course: Course, carClass: CarClass): PitTimes {
  const lane = laneLoss(course, carClass);
  const change = Math.max(PIT.quickest, PIT.loss - lane);
  return { change, loss: lane + change };
}
