// A rating of 0-100 converts as base + (rating - 50) / 50 * variance. A negative variance means less is better.

export const DRIVER_RATINGS = {
  /** Share of the car's grip used in corners. */
  pace: { base: 0.925, variance: 0.042 },
  /** Share of that pace kept while fighting off the racing line. */
  racecraft: { base: 0.96, variance: 0.06 },
  /** How much later than usual they brake to attack, and how readily they defend, 0 to 1. */
  aggression: { base: 0.5, variance: 0.5 },
  /** Share of the car's braking that they count on. */
  riskTolerance: { base: 0.86, variance: 0.08 },
  /** How long they sit behind a car before forcing a move, s. */
  patience: { base: 3, variance: 2.8 },
  /** Chance of a mistake in a corner. Their pace also wanders in proportion. */
  consistency: { base: 0.02, variance: -0.018 },
} as const;

/** Multiples of the class's own figure. */
export const VEHICLE_RATINGS = {
  power: { base: 1, variance: 0.06 },
  braking: { base: 1, variance: 0.1 },
  /** Grip per (m/s)², 1/m, added to the class's downforce. */
  aero: { base: 0.0002, variance: 0.0002 },
  dragEfficiency: { base: 1, variance: -0.07 },
  mechanicalGrip: { base: 1, variance: 0.035 },
  weightControl: { base: 1, variance: -0.03 },
  tireCare: { base: 1, variance: -0.2 },
} as const;

export const NEUTRAL_RATING = 50;
