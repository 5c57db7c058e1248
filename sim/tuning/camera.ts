export const CAMERA = {
  /** Always in view: this much road ahead, s, and this much behind, m. */
  secondsAhead: 1.2,
  metresBehind: 20,
  /** From the middle of the picture to its nearest edge at a standstill, m. */
  restingReach: 32,
  /** The reach grows toward this many seconds of travel. */
  reachSeconds: 0.74,
  /** How far ahead of the car the camera looks, s. */
  leadSeconds: 0.46,
  /** How fast the lead, the zoom and a rotating camera's turn catch up, 1/s. */
  leadRate: 2.8,
  zoomOutRate: 3,
  zoomInRate: 1.1,
  turnRate: 3.5,
  /** A screen shorter than this shows less road, so that the car stays large enough to read, px. */
  fullHeight: 720,
  /** Share of the way to the reticle that the camera leans. */
  lean: 0.16,
  /** A boost widens the view by this share, which fades at this rate, 1/s. */
  kick: 0.07,
  kickFade: 2.5,
  /** The hardest shake, m, and how fast it dies away, 1/s. */
  shake: 0.7,
  shakeFade: 7,
  /** Share of the hardest shake for each point of guard lost, and for each whole chassis. */
  shakePerGuard: 0.025,
  shakePerChassis: 8,
  /** Share of the hardest shake on each surface, at `rumbleSpeed` (m/s) and above. */
  rumble: { tarmac: 0, kerb: 0.1, grass: 0.1, gravel: 0.22, rough: 0.18 },
  rumbleSpeed: 25,
} as const;
