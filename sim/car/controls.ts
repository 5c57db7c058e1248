/** All that a driver, human or AI, can do to a car. Keys send whole values; the step ramps them. */
export interface Controls {
  /** 0 to 1. */
  throttle: number;
  /** 0 to 1. Reverses once the car has stopped. */
  brake: number;
  /** -1 (right) to 1 (left). */
  steer: number;
  handbrake: boolean;
  boost: boolean;
  horn: boolean;
  /** Whether to be steered away from an edge that is about to be crossed. */
  assist: boolean;
}

export const IDLE: Readonly<Controls> = {
  throttle: 0,
  brake: 0,
  steer: 0,
  handbrake: false,
  boost: false,
  horn: false,
  assist: false,
};
