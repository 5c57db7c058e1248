import { approach, clamp } from '../math/scalar.ts';
import { BOOST } from '../tuning/boost.ts';
import { TICK } from '../tuning/clock.ts';
import { CONTACT } from '../tuning/contact.ts';
import { HANDLING } from '../tuning/handling.ts';
import { TREAD } from '../tuning/tread.ts';
import { overheat, stepBoost } from './boost.ts';
import { type Car, LONG_AGO } from './car.ts';
import { harm } from './condition.ts';
import type { Controls } from './controls.ts';
import { surfaceTuning } from './ground.ts';
import { applyForces } from './handling.ts';
import { move } from './motion.ts';
import type { Surroundings } from './surroundings.ts';
import { compoundTuning } from './tread.ts';

function ramp(now: number, wanted: number, seconds: number): number {
  const releasing = (wanted - now) * now < 0;
  return approach(now, wanted, TICK / (releasing ? HANDLING.release : seconds));
}

/** Adds what the driver's own steering lacks, and gives way as far as they steer against it. */
function assisted(steer: number, needed: number): number {
  const along = steer * Math.sign(needed);
  return along < 0 ? steer + needed * (1 + along) : along < Math.abs(needed) ? needed : steer;
}

/** Out of range is the nearest end of it, and not-a-number is nothing. */
const within = (value: number, low: number): number => clamp(value || 0, low, 1);

function wear<C extends Car>(car: C, around: Surroundings<C>): void {
  const rolled = car.speed * TICK * car.spec.tireWear;
  const strain = car.throttle * (1 + BOOST.hotWear * overheat(car));
  harm(car.condition, around.engineWear * strain * TICK, around.tireWear * rolled, 0);
  const scrub = 1 + TREAD.slideWear * car.slide;
  car.tread = Math.max(0, car.tread - (around.treadWear * rolled * scrub) / compoundTuning(car.compound).life);

  if (car.sinceHit < LONG_AGO) car.sinceHit += TICK;
  const drain = car.speed < CONTACT.graze ? 0 : surfaceTuning(car.surface).guardDrain;
  if (drain > 0) car.guard = Math.max(0, car.guard - drain * TICK);
  else if (car.sinceHit > CONTACT.guardRest)
    car.guard = Math.min(CONTACT.guard, car.guard + CONTACT.guardReturn * TICK);
}

/** One tick of one car: the same for a person and the AI, on the server and in prediction. */
export function stepCar<C extends Car>(car: C, controls: Readonly<Controls>, around: Surroundings<C>): void {
  const steer = within(controls.steer, -1);
  car.steer = ramp(car.steer, controls.assist ? assisted(steer, around.edgeSteer(car)) : steer, HANDLING.steerRamp);
  car.throttle = ramp(car.throttle, within(controls.throttle, 0), HANDLING.pedalRamp);
  car.brake = ramp(car.brake, within(controls.brake, 0), HANDLING.pedalRamp);
  car.horn = controls.horn;
  car.battered = 0;
  stepBoost(car, controls.boost);
  applyForces(car, controls.handbrake, around.speedLimit(car));
  move(car, around);
  wear(car, around);
}
