export const CONTACT = {
  /** The furthest that a car moves between checks near an obstacle, m. */
  longestMove: 0.25,
  /** Share of a head-on closing speed that comes back as a bounce. */
  restitution: 0.35,
  /** Between cars: lower, so that a nudge in a pack does not start a chain. */
  carRestitution: 0.2,
  /** A hit glances while the sine of its angle is below the first, and is head-on above the second. */
  glancing: [0.5, 0.85],
  /** Speed lost along a wall per m/s of closing speed. */
  wallFriction: 0.25,
  /** A wall turns a glancing car to lie along it at this many rad/s per rad, up to the second figure. */
  lineUp: 10,
  lineUpMost: 3.2,
  /** It stops doing so between these sines of the nose's angle to the wall. */
  linesUp: [0.75, 0.95],
  /** Share of the rigid-body spin that a push from another car imparts. */
  spinShare: 0.5,

  guard: 100,
  /** Closing speeds, m/s: below the first a touch is free, and above the second it is a crash. */
  graze: 3,
  crash: 10,
  /** Guard per m/s over `graze`, the most for one graze, and the least time between two, s. */
  grazeCost: 4,
  grazeMost: 28,
  grazeEvery: 0.25,
  /** A graze leaves the car moving clear at this speed, m/s. */
  shove: 1,
  /** Guard regained a second, after this long without a hit, s. */
  guardReturn: 8,
  guardRest: 2.5,
  /** Chassis lost per point of a graze that the guard could not cover. */
  unguardedCost: 0.001,
  /** Chassis lost at 85 km/h head-on. Damage grows from zero at `crash`, with the energy beyond it. */
  chassisAt85: 0.8,
  /** Another car gives way, so hitting one does this share of a wall's damage. */
  carShare: 0.5,
  /** Share of the damage that a car takes when it is hit through no fault of its own. */
  innocentShare: 0.3,
} as const;
