export const RACING_LINE = {
  /** From the line to the edges, m. */
  margin: 1.6,
  /**
   * One line serves every class, so it is drawn for a car with less grip and more power than most: where that car
   * needs a wide arc, so does a worn one. m/s², W/kg and m/s.
   */
  grip: 15,
  power: 750,
  topSpeed: 90,
  /** Rounds of refinement. Build time grows with them. */
  rounds: 40,
  /** What curvature costs even where there is grip to spare, s·m. More gives rounder and slightly slower arcs. */
  leastBendingCost: 0.5,
  /** That cost doubles at this radius, m, so that a hairpin stays an arc that a long car can steer round. */
  tightRadius: 22,
  /** Passes of blur over the cost of curvature. More makes the steering gentler at an apex. */
  smoothing: 24,
} as const;
