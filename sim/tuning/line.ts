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
  rounds: 48,
} as const;
