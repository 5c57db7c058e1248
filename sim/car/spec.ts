import type { CarClass } from '../tuning/classes.ts';

/** What one car can do when new: its class, adjusted by its ratings. Units are those of `ClassTuning`. */
export interface CarSpec {
  readonly carClass: CarClass;
  readonly length: number;
  readonly width: number;
  readonly mass: number;
  readonly launch: number;
  readonly power: number;
  /** Deceleration per (m/s)² of speed, 1/m. */
  readonly drag: number;
  readonly topSpeed: number;
  readonly grip: number;
  readonly braking: number;
  readonly downforce: number;
  readonly stiffness: number;
  readonly turningRadius: number;
  /** How fast it wears its tread and tires, as a multiple of the usual. */
  readonly tireWear: number;
  /** The way that a bent chassis pulls: 1 left, -1 right. */
  readonly pullSide: number;
}
