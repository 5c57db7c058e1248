export const BOOST = {
  /** s. */
  burst: 0.55,
  cooldown: 2.4,
  ignoresGrazes: 0.35,
  /** As a share of the car's launch acceleration. */
  thrust: 0.6,
  /** Heat from one burst, and heat lost a second. */
  heat: 0.3,
  cooling: 0.03,
  /** Above this heat the engine fades. At 1 it has lost this share of its drive and wears this many times faster. */
  hot: 0.6,
  hotLoss: 0.45,
  hotWear: 8,
} as const;
