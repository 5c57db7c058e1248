export const START = {
  lights: 5,
  /** On the grid before the first light, and between lights, s. */
  wait: 2,
  lightEvery: 0.8,
  /** With all five lit, s. */
  hold: [0.7, 1.7],
  /** Moving this far under the lights is a jump start, m. The car is then held until they go out. */
  jump: 0.5,
  /** Timed sessions: from the first car to the line, and between cars, m. */
  runUp: 220,
  runUpSpacing: 22,
} as const;

export const TIMING = {
  /** Between the points at which each car's passing is timed for gaps, m. */
  markEvery: 6,
  /** A pass counts once the car is this far ahead, m, of one that is going at least this fast, m/s. */
  passed: 6,
  passedSpeed: 8,
  /** After the leader's flag the rest have this many reference laps to get there, and at least this long, s. */
  lastLaps: 2.5,
  lastLeast: 60,
  /** The flag falls anyway after this many reference laps for each lap of the race, plus this long, s. */
  patienceLaps: 5,
  patience: 180,
} as const;

export const STEWARDS = {
  /** s. */
  penalty: 5,
  jumpStart: 3,
  warnings: 3,
  /** A car's centre this far past the edge has all four wheels off, m. */
  offTrack: 1.6,
  /** An excursion that gained this much on the reference lap is a cut; one that lost this much is its own punishment, s. */
  gained: 0.2,
  lost: 1.5,
  /** No warning for going off this soon after a touch from another car, s. */
  pushedOff: 2,
  /** The share of the blame for a crash that earns a penalty. */
  blame: 0.7,
  /** Between two contact events for one pair of cars, s. */
  contactEvery: 1,
} as const;

export const FLAGS = {
  /** A car is stalled below this speed, m/s, and brings out a yellow after this long, s. */
  stalled: 5,
  yellowAfter: 2,
  /** A car being lapped is shown blue when the other is this close behind, and until it is this far, s. */
  blue: [1.2, 2.5],
  /** Wrong way: going backward faster than this, m/s, for this long, s. */
  wrongWaySpeed: 2,
  wrongWayAfter: 0.8,
} as const;

export const SAFETY_CAR = {
  /** It comes out once a car has been stopped on the road this long, s, unless the leader has fewer laps left than this. */
  stoppedFor: 10,
  lapsLeft: 1.8,
  /** It joins this far ahead of the leader, m. */
  joins: 160,
  /** Shares of the reference speed: its own, and that of cars catching the queue. */
  pace: 0.58,
  catchUp: 0.88,
  /** Share of its pace while it waits for the leader, who has caught it within this distance, m. */
  waiting: 0.5,
  caught: 60,
  /** m/s². */
  acceleration: 7,
  /** Between cars in the queue, m, and how fast a gap is closed, 1/s. */
  spacing: 14,
  closing: 0.7,
  /** A car under this share of the speed that it is allowed may be passed. */
  dawdling: 0.3,
  /** It stays out at least the first, and until the field has queued but at most the second, s. */
  stays: [15, 45],
  /** The field has queued when no gap is longer than this, m. */
  queued: 45,
  /** How long it takes to pull on to or off the road, s. */
  merge: 3,
} as const;

export const RECOVERY = {
  /** A reset takes at least this long, s. */
  reset: 3,
  /** Where the car is put, m inside the edge. */
  margin: 1.8,
  /** It is let go when no car in its lane is within this long behind, s. */
  clearBehind: 2,
  /** A retired car is cleared this long after it stops, s. */
  cleared: 12,
  /** It slides across in this share of a reset, and turns to face the road at this rate, rad/s. */
  slides: 0.7,
  turnRate: 2.5,
  /** After this many resets' time it tries the other side of the road. */
  patience: 3,
} as const;
