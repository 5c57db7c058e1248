/** Multiples of a driver's own converted ratings. `throttle` is the most that they dare. */
export const DIFFICULTY = {
  rookie: { pace: 0.62, craft: 1, braking: 0.64, throttle: 0.86, mistakes: 1.6, boosts: false },
  amateur: { pace: 0.76, craft: 1, braking: 0.78, throttle: 0.95, mistakes: 1.3, boosts: false },
  pro: { pace: 0.9, craft: 1, braking: 0.9, throttle: 1, mistakes: 1, boosts: true },
  legend: { pace: 1.03, craft: 1.06, braking: 1.04, throttle: 1, mistakes: 0.4, boosts: true },
  /** Standing in for a person who has dropped out: slower than any rival, so that dropping out never pays. */
  gentle: { pace: 0.52, craft: 1, braking: 0.52, throttle: 0.68, mistakes: 0, boosts: false },
} as const;

export const DRIVING = {
  /** To the lights going out, s. */
  reaction: [0.16, 0.36],
  /** How far ahead a curve is steered for, and a speed is aimed at, s. */
  steerAhead: 0.19,
  pedalAhead: 0.3,
  /** How fast an error in offset is closed, and one in direction, 1/s. */
  offsetGain: 1.8,
  directionGain: 4.2,
  /** How far ahead the car's present rotation is counted on, s. */
  spinLead: 0.1,
  /** The most sideways speed used to change lane, m/s, and the steepest angle (sine). */
  drift: 4.5,
  steepest: 0.65,
  /** From the racing line to a side lane, s. */
  laneChange: 1.1,
  /** Each side lane keeps this far from the middle of the road, and the car this far inside the edge, m. */
  laneSplit: 1.9,
  edgeMargin: 1,
  /** Speed given up per m that the car has run wide of its path, as a share, after this much, m. */
  wideLift: 0.05,
  wideAfter: 0.5,
  wideLiftMost: 0.3,
  /** Pushed this far off its lane, a car follows the road instead, m. */
  parallelBy: 1.5,
  /** The deceleration that lifting off and scrub give, m/s². */
  coasting: 1.5,
  /** Boost is used with this much speed in hand, m/s, this far ahead, s. */
  boostRoom: 14,
  boostAhead: 1.8,
  /** Not below this speed, m/s. In a move, the most aggressive driver lets the engine get this far past hot. */
  boostFrom: 15,
  heatDared: 0.15,
  /** Below this level a subsystem is nursed: no boost, no attack, and this share of the throttle. */
  nurseBelow: 0.35,
  nurseThrottle: 0.85,
  /** Below this speed the steering is worked out as if at it, m/s. */
  crawl: 6,
  /** Boost is not used with more than this share of full lock. */
  boostLock: 0.5,
  /** The most of a car's grip or brakes that anybody can count on. */
  limit: 0.985,
} as const;

export const TRAFFIC = {
  /** Within this distance a car is watched whatever its speed, m. */
  near: 30,
  /** A stopped car is merged for from this far away: m, plus s of travel. */
  hazardSeen: 70,
  hazardAhead: 4,
  /** On the way to it, more is left to the car ahead, s of travel. */
  hazardHeadway: 0.2,
  /** How far ahead sideways movement is projected, s. */
  foresight: 0.5,
  /** A driver with no room drops back at this speed, m/s. */
  backOut: 3,
  /** Everybody is slow for this long after the start, s; only a car still standing after the second is driven round. */
  startTakes: 9,
  stalledOnGrid: 0.7,
  /** Room left beside another car, and beside a person or a stopped car, m. */
  room: 0.9,
  wideRoom: 1.4,
  /** Left to the car ahead: m, plus s of travel. More to one that has stopped, so as to steer round it. */
  standoff: 1.6,
  headway: 0.06,
  stoppedStandoff: 7,
  /** How fast that gap is closed, 1/s, and the share of the brakes kept for the car ahead. */
  closing: 1.6,
  braking: 0.45,
  /** How fast a gap that is too short is opened, 1/s, and the share of their own braking that answers the car ahead's. */
  opening: 0.5,
  ownBrakes: 0.25,
  /** The share of the brakes counted on when the car ahead may be stopping. */
  emergency: 0.6,
  /** A line of cars is this many times longer on a straight than in a slow corner. A driver brakes earlier by this share of it. */
  concertina: 2.6,
  queueShare: 0.5,
  /** A driver who uses under the first share of the brakes has enough in hand not to; over the second, does in full. */
  queueBraking: [0.45, 0.8],
  /** How long it takes to answer another car's brakes or swerve, s. */
  reaction: 0.3,
  /** Room is left for a car that will be alongside within this long, s, or is this near to it, m. */
  alongsideSoon: 0.9,
  alongsideNear: 2.5,
  /** A car that is pulling away is clear this much sooner, s. */
  pullingAway: 0.3,
  /** A car is in a half of the road once it is this far from the middle, m. */
  inHalf: 1.2,
  /** A car being reset is avoided from this long into it, s. */
  resetSeen: 2,
  /** The most speed in hand when passing: m/s, plus 1/s of the gap. */
  passSpeed: 12,
  passSpeedPerMetre: 0.5,
  /** Edging round a stopped car, m/s. */
  creep: 4,
} as const;

export const RACECRAFT = {
  /** A driver rides the tow until this near to their following distance: m, plus s of the closing speed. */
  pullOut: 1.5,
  pullOutAhead: 1,
  /** A move is noticed, and made room for, within this gap: m, plus s of the closing speed. */
  reach: 9,
  reachAhead: 1.3,
  /** The closing speed that is worth a move to a driver with all or none of their patience left, m/s. */
  run: [3, -0.5],
  /** Being this share of a lap quicker is a clear edge. Each unit of converted racecraft counts as this much. */
  clearEdge: 0.01,
  craftEdge: 0.12,
  /** The edge that a driver wants before trying a move, per s of patience above the usual. */
  edgePerPatience: 0.004,
  /** Each spell of their patience spent held up counts as this much edge. */
  frustration: 0.002,
  /** Held under this share of their own speed by a person, a driver will try a move even in a corner. */
  inHand: 0.88,
  /** Side by side, a lead of one length counts as this many clear edges. Behind by more than the second, a driver concedes. */
  leadCounts: 1,
  evenFight: 0.1,
  /** The share of the usual speed with which they do. */
  conceding: 0.88,
  /** A move needs this long before the braking point, s, and is given up this far behind, m. */
  runway: 1,
  givenUp: 26,
  /** It goes on into the corner only from this close, m. */
  committed: 3,
  /** A car under this share of the speed that the road allows is simply driven round, from this far ahead, s. */
  obstacle: 0.55,
  obstacleAhead: 3,
  /** How much later the most aggressive driver brakes when alongside, m. */
  outBrake: 5,
  /** A driver defends against a car between these distances behind, m, this long before the corner, s. */
  threat: [8, 22],
  defendFrom: 3.5,
  /** The chance that the most aggressive driver does. */
  defends: 0.7,
  /** Shares of the usual speed while letting a car lap them, and under a yellow flag near its cause. */
  yielding: 0.9,
  caution: 0.9,
  /** They move over to the pit side this long before the entry, s. */
  pitAhead: 3,
} as const;

export const MISTAKES = {
  /** Shares of all mistakes. The rest are lock-ups. */
  spin: 0.03,
  wide: 0.45,
  /** How long each lasts, s, and the share of the steering that is left while running wide. */
  lasts: { 'lock-up': 1.1, wide: 0.5, spin: 1.1 },
  wideSteer: 0.65,
  /** None is made with a car this close behind, s; a spin needs more. */
  room: 0.4,
  spinRoom: 1.5,
  /** How far pace wanders from corner to corner, per unit of the chance of a mistake. */
  wander: 0.7,
  /** A lock-up comes over this much brake and under this much lock; the others over this much lock. */
  lockUpBrake: 0.6,
  lockUpLock: 0.4,
  cornerLock: 0.7,
} as const;

export const REJOIN = {
  /** A car is out of shape this far past the edge, m, or pointing further than this from the road (cosine). */
  offTrack: 1.5,
  facing: 0.6,
  /** It aims this far ahead, m, plus s of travel, at this speed, m/s: less while it turns round. */
  aim: 9,
  aimAhead: 0.5,
  speed: 18,
  turningSpeed: 6,
  /** How sharply it steers for that point (2 is a plain arc), how far inside the edge it is, m, and the most of a corner's speed used. */
  aimGain: 2.6,
  inside: 2,
  cornerPace: 0.75,
  /** It looks this far back, m, and waits for a car that is this close, s, but not for longer than this, s. */
  looksBack: 150,
  traffic: 2.2,
  waits: 6,
  /** The brake used to back up, and by a retired car that is still on the road. */
  backingBrake: 0.45,
  coastingBrake: 0.25,
  /** It backs up after being blocked this long, for this long, and asks for a reset after this long without progress, s. */
  blocked: 1.2,
  backUp: 1.5,
  giveUp: 11,
  /** It does not back up with a car nearer than this behind, m. */
  roomBehind: 3,
  /** Time spent waiting in a queue counts as this share of itself. */
  queuePatience: 0.65,
  /** Progress is this far, m. */
  progress: 14,
} as const;
