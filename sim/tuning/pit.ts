export const PIT = {
  /** The limiter, m/s. */
  limit: 80 / 3.6,
  /** What a stop without repairs should lose, s. The tire change takes up what the lane leaves, but at least `quickest`. */
  loss: 7,
  quickest: 1,
  /** A guided car's braking and acceleration, m/s². */
  braking: 34,
  acceleration: 24,
  /** It swings into and out of its box over this distance, m. */
  swing: 7,
  /** Between cars in the lane, nose to tail, m. */
  spacing: 2,
  /** It stays guided past the exit until no car in its lane is within this long behind, s. */
  clearBehind: 1.2,
  /** Condition restored per second of repairs, and the longest that a driver can ask for, s. */
  repairRate: 0.06,
  longestRepair: 20,
  /** A car is held in its box while another in the lane is within this long behind, s. */
  release: 0.35,
} as const;

export const STRATEGY = {
  /** A team decides on a stop this long before the pit entry, s at top speed. */
  callAhead: 9,
  /** Tread wears this much faster than by distance alone, from sliding. */
  scrub: 1.04,
  /** Share of a stop's loss that is left under the safety car. */
  safetyCarLoss: 0.45,
  /** How far a team's view of each compound is from the truth, as a share of a lap. */
  bias: 0.003,
  /** The AI stops to repair a subsystem that is below this level, if it has this many laps left, for this long, s. */
  repairBelow: 0.42,
  repairLaps: 3,
  repairSeconds: 6,
} as const;
