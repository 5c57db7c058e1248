export const REJOIN = {
  /** A car in traffic laps this share slower than a perfect lap. It stands in for one with no clean lap yet. */
  usualSlack: 0.13,
  /** What a car that stays out loses behind merging cars, s, per m/s by which the road at the exit beats the limiter. */
  hindrance: 0.037,
  /** What it wins back with DRS, s. */
  drsGain: 0.45,
} as const;

export const REPAIRS = {
  /** Share of a lap's time lost per share of drive force lost. */
  lapTimePerDrive: 0.18,
  /** Less repairable condition than this, summed over the subsystems, is never worth waiting for. */
  leastDamage: 0.2,
} as const;

export const ODDS = {
  /** Races imagined for one forecast. */
  trials: 1000,
  /** The ratings count for as much as this many laps of evidence about an AI driver's pace. */
  ratingLaps: 3,
  /** Recent clean laps that show a car's pace. */
  recentLaps: 5,
  /** Share of a difference in pace that becomes a difference at the flag. Traffic takes the rest. */
  paceShare: 0.8,
  /** What each car ahead costs to pass, s. */
  passCost: 0.3,
  /** Spread of a finishing time, as a share of a lap: for the root of the laps left, and for each lap left. */
  luck: 0.012,
  paceDoubt: 0.003,
  /** A person's laps vary this many times as much. */
  personDoubt: 3,
  /** The chance in a lap of a spin or a crash that ends a car's hopes. */
  mishap: 0.006,
  /** The most that this adds up to over a race. */
  mostMishap: 0.5,
  /** The gap to the car ahead once the field has closed up behind the safety car, s. */
  queueGap: 0.5,
} as const;
