export const CONDITION = {
  /** Share of all damage that also comes off the ceiling. */
  ceilingShare: 0.3,
  /** The most that one step's crashes take from a subsystem. With the step's wear, that is under 0.85. */
  mostPerStep: 0.849,
  /** How a crash is shared between the subsystems. */
  crashShare: { engine: 1.6, tires: 2.5, chassis: 5 },
  /** Engine lost per second of full throttle on the streets. */
  engineWear: 1.5e-4,
  /** Tires lost per metre on the streets. */
  tireWear: 2e-5,
  /** What a whole race of any length takes from a car that is driven cleanly. */
  raceWear: { engine: 0.04, tires: 0.045 },
  /** Share of that which a qualifying session takes. */
  qualifyingWear: 0.2,
  /** Below this level a gauge shows as low. */
  low: 0.45,
} as const;

/** What is left of each ability when its subsystem is at 0, as a share of new. */
export const RUINED = {
  drive: 0.35,
  engineBraking: 0.44,
  braking: 0.33,
  grip: 0.32,
  stiffness: 0.5,
  lock: 0.65,
  /** The steering's pull with a ruined chassis, rad. */
  pull: 0.06,
  /** Share of the decline that comes evenly. The rest grows with the cube of the damage, so old cars stay raceable. */
  evenShare: 0.22,
} as const;

/** Crash damage as a share of the full amount. Wear is the same in all three. */
export const DAMAGE = { none: 0, light: 1 / 3, full: 1 } as const;
export type DamageSetting = keyof typeof DAMAGE;
