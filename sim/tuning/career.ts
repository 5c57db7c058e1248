// Parts are in units of condition: 1 restores a whole subsystem. Screens show them times 100.

export const ECONOMY = {
  startingParts: 0.6,
  /** What the breaker pays for a car with perfect ceilings, as a share of its price. It falls with their square. */
  scrapShare: 0.5,
  /** The loaner's levels and ceilings as it is handed over. */
  loanerCondition: { engine: 0.66, tires: 0.62, chassis: 0.58 },
  /** Share of prizes and pay that its driver keeps. */
  loanerShare: 0.6,
} as const;

export const AGEING = {
  /** Lap time lost, as a share, per unit of each subsystem's decline. */
  lapCost: { engine: 0.085, tires: 0.25, chassis: 0.02 },
  /** A car is competitive while a full repair brings it within this share of its lap time when new. */
  competitive: 0.04,
  /** Chassis lost in one step that leaves a scar. Less is a scuff. */
  scarFrom: 0.012,
  /** Blows this close together are one crash, s. */
  oneCrash: 1.5,
} as const;

/** `purse` multiplies the prizes, so that even last place about pays for the repairs and the ageing of the cheapest car. */
export const SERIES = {
  club: { name: 'Clubman Cup', rounds: 6, laps: 3, field: 12, purse: 1 },
  gt: { name: 'GT Trophy', rounds: 8, laps: 4, field: 16, purse: 2 },
  formula: { name: 'Formula Crown', rounds: 10, laps: 5, field: 20, purse: 3 },
} as const;

export const SEASON = {
  /** By finishing place. */
  points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1],
  /** The last round multiplies laps, points and prizes by this. */
  finale: 2,
  /** Timed laps in qualifying. */
  qualifyingLaps: 2,
  /** This many at the top of the standings go up a class. */
  promoted: 3,
  /** Parts for taking the flag last and first, and for retiring after the whole distance. */
  prize: { last: 0.38, first: 0.95, retired: 0.2 },
  /** Parts for finishing ahead of your rival. */
  rivalBonus: 0.1,
  /** Parts for the champion. Each place below gets `bonusFalloff` of the one above. */
  titleBonus: 3,
  bonusFalloff: 0.75,
  /** Multiplies prizes and bonuses. */
  difficulty: { rookie: 0.9, amateur: 1, pro: 1.15, legend: 1.3 },
  /** The most races that a rival's car has behind it when you first meet it. */
  rivalAge: 14,
  /** Where each class's field starts in the built-in roster, whose best teams come first. */
  firstRival: { formula: 0, gt: 4, club: 10 },
} as const;

export const TRIAL = {
  /** Timed laps in one visit. */
  laps: 20,
  /** Between a ghost's poses, s. */
  ghostEvery: 0.1,
  /** A slower lap is not kept, s. */
  slowestLap: 300,
} as const;
