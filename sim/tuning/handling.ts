/** Raised whenever a change to the car or the circuits makes old lap records incomparable. */
export const HANDLING_VERSION = 1;

export const HANDLING = {
  /** Time from nothing to a full control, s. Letting go of the steering or a pedal is quicker. */
  steerRamp: 0.15,
  pedalRamp: 0.1,
  release: 0.08,
  /** Share of the grip available at this speed that full lock asks for. */
  fullLock: 1.1,
  /** The front wheels' angle at full lock, rad. */
  lockAngle: 0.55,
  /** How fast the car's rotation follows the steering, 1/s, and its limit in rad/s² per m/s² of grip. */
  yawResponse: 14,
  yawPerGrip: 0.8,
  /** How strongly a sliding car's nose swings back to the way that it travels, 1/s. */
  weathervane: 3.2,
  /** Share of the cornering grip that full braking takes. */
  brakingCost: 0.12,
  /** With ruined tires: the extra rotation that throttle brings, as a share of grip, and the weathervane lost. */
  wornOversteer: 1.2,
  wornWeathervane: 1.35,
  /** Deceleration on a closed throttle, m/s². */
  engineBraking: 2.4,
  /** Slower than this is a standstill, m/s. */
  standstill: 0.3,
  /** How long the brake is held at a standstill before it reverses, s; then m/s² and m/s. */
  reverseDelay: 0.25,
  reverseDrive: 7,
  reverseSpeed: 9,
  /** Off the road, added drag never exceeds this multiple of the drive that it balances. */
  offRoadDragMost: 1.9,
  /** How hard a speed limit slows a car that is over it, as a share of its braking. */
  limiter: 0.7,
} as const;

export const HANDBRAKE = {
  /** Multiples of the usual. */
  grip: 0.6,
  rotation: 2.3,
  weathervane: 0.2,
  /** m/s². */
  braking: 6,
} as const;

/** How hard the tires scrub, 0 to 1, which wears the tread and leaves marks. */
export const SCRUB = {
  /** Under the handbrake, and for new tires under more than `lockingBrake` of the brake. */
  handbrake: 0.8,
  locked: 0.2,
  lockingBrake: 0.95,
  /** It is in full from this much sliding, and for locked wheels from this speed, m/s. */
  fullSlide: 2,
  fullSpeed: 12,
} as const;

export const ASSIST = {
  /** The share of full lock needed to stay on the road at which the assist starts, and is in full. */
  from: 0.1,
  full: 0.35,
  /** Where it tries to keep the car's centre, m inside the edge. */
  margin: 1.2,
  /** The points at which it looks ahead, s. */
  foresight: [0.25, 0.5, 0.8],
  /** It steers this multiple of what is needed, to make up for the time that the car takes to answer. */
  strength: 1.25,
  /** It rests below this speed, m/s, and when the nose is further than this from the road's direction (cosine). */
  slowest: 8,
  facing: 0.5,
  /** It leaves this much road before the pit entry to the driver, m. */
  pitApproach: 25,
} as const;

/** The shares of the road's width, and of the car's grip and brakes, that the line shown to people uses. */
export const BRAKING_LINE = { width: 0.55, grip: 0.86, braking: 0.76 } as const;
