// Gears are for the eye and the ear only: the car's drive is smooth.
import { clamp } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { type CarClass, CLASSES } from '../../sim/tuning/classes.ts';

/** Top gear runs out at this multiple of the top speed, leaving room for a tow. */
const OVERDRIVE = 1.08;
/** Below 1, the higher gears lie closer together. */
const SPREAD = 0.8;
/** It changes down at this share of the lower gear's limit, so that it never hunts between two. */
const DOWNSHIFT = 0.88;
const IDLE_REVS = 0.2;
/** The most that the throttle raises the revs against a slipping clutch. */
const CLUTCH_REVS = 0.55;

export class Gearbox {
  gear = 1;
  /** As a share of the limit. */
  revs = IDLE_REVS;
  reversing = false;

  update(carClass: CarClass, { speed, throttle, drift }: CarSight): void {
    const { gears, topSpeed } = CLASSES[carClass];
    const limit = (gear: number): number => topSpeed * OVERDRIVE * (gear / gears) ** SPREAD;
    while (this.gear < gears && speed > limit(this.gear)) this.gear++;
    while (this.gear > 1 && speed < limit(this.gear - 1) * DOWNSHIFT) this.gear--;
    this.revs = clamp(speed / limit(this.gear), IDLE_REVS + throttle * (CLUTCH_REVS - IDLE_REVS), 1);
    this.reversing = speed > 0.5 && Math.cos(drift) < -0.9;
  }
}
