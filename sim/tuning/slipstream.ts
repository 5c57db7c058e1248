export const SLIPSTREAM = {
  /** How far behind a car its wake reaches, m. */
  reach: 35,
  /** From the middle of the wake to where it ends, m. */
  halfWidth: 2.6,
  /** How fast your speed blends toward the tow, 1/s. */
  blend: 3,
  /** Share of your speed that the wake decides. Below 1, so that throttle still matters. */
  authority: 0.85,
  /** The tow speed, as a multiple of the speed of the car ahead, and never more than that of your own top speed. */
  tow: { club: 1.085, gt: 1.08, formula: 1.11 },
  /** A wake builds between these shares of top speed. */
  builds: [0.4, 0.6],
} as const;

export const DRS = {
  /** Behind the car ahead at the detection point, s. */
  within: 1,
  fromLap: 2,
  /** Share of drag left while it is open. */
  drag: 0.74,
} as const;
