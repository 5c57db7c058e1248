export const STREETS = {
  /** Tires wear this many times faster off the road, which is the price of a short cut. */
  roughWear: 8,
  /** A route planner counts a metre of dirt track as this many of road: when in a hurry, and when sparing the car. */
  trackCost: { quick: 1.5, road: 12 },
  /** A checkpoint is reached within this distance, m. */
  checkpoint: 11,
  /** The length of street that a roadblock closes, m; where its bypass leaves, and how far out it swings. */
  closure: 44,
  bypassFrom: 54,
  bypassOut: 23,
} as const;

export const JOB_KINDS = ['regular', 'express', 'fragile', 'salvage'] as const;
export type JobKind = (typeof JOB_KINDS)[number];

interface JobTuning {
  /** Parts for any trip; then per km by road, the pay and the most that the time bonus adds. */
  readonly fee: number;
  readonly pay: number;
  readonly bonus: number;
  /** The bonus is whole up to the first multiple of a perfect run's time, and gone at the second. */
  readonly window: readonly [number, number];
  /** Share of the pay lost per m/s of a knock, beyond a free touch. */
  readonly breakage: number;
}

export const JOBS: Readonly<Record<JobKind, JobTuning>> = {
  regular: { fee: 0.235, pay: 0.03, bonus: 0.06, window: [1.03, 1.45], breakage: 0 },
  express: { fee: 0.255, pay: 0.022, bonus: 0.09, window: [1, 1.35], breakage: 0 },
  fragile: { fee: 0.22, pay: 0.035, bonus: 0.03, window: [1.1, 1.55], breakage: 0.035 },
  salvage: { fee: 0.245, pay: 0.035, bonus: 0.045, window: [1.03, 1.45], breakage: 0 },
};

export const JOB_BOARD = {
  /** The fewest and the most stops before the way home. */
  stops: [3, 4],
  /** The round trip by road, m. */
  length: [1600, 2450],
  /** Every job has short cuts that save at least this, m, and no two stops are nearer than the second figure. */
  leastSaving: 100,
  leastLeg: 100,
} as const;

/** How a route is driven. A job's times come from `perfect`. */
export const COURIERS = {
  /** `effort` is the share of the car's grip and brakes that is used, and `fastest` is in m/s. */
  careful: { way: 'road', effort: 0.62, fastest: 42 },
  brisk: { way: 'quick', effort: 0.72, fastest: 48 },
  perfect: { way: 'quick', effort: 0.85, fastest: 70 },
} as const;
