export const COMPOUND_NAMES = ['soft', 'medium', 'hard'] as const;
export type Compound = (typeof COMPOUND_NAMES)[number];

/** `grip` is a share of the medium's. `life` is the share of a race that a set lasts. */
export const COMPOUNDS: Readonly<Record<Compound, { readonly grip: number; readonly life: number }>> = {
  soft: { grip: 1.032, life: 0.5 },
  medium: { grip: 1, life: 0.75 },
  hard: { grip: 0.977, life: 0.98 },
};

export const TREAD = {
  /** Shorter races wear tread as if they were this long, laps, so a sprint needs no stop. */
  shortestRace: 8,
  /** Grip lost evenly over a set's life, as a share. */
  fade: 0.05,
  /** Below this much tread the grip falls away, losing `cliffLoss` more by the time it is bald. */
  cliff: 0.25,
  cliffLoss: 0.15,
  /** Extra wear while the tires slide, as a multiple of the usual. */
  slideWear: 0.6,
  /** Share of a lap's time lost per share of grip lost. Strategy plans by it. */
  lapTimePerGrip: 0.25,
} as const;
