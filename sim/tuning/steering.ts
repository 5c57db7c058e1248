/** Steering by stick, mouse and touch. */
export const STEERING = {
  /** Share of a stick's response that grows with the cube of its travel. */
  stickCurve: 0.5,
  /** Lock per radian between the nose and the reticle, and lock given back per rad/s of rotation. */
  spring: 3.2,
  damping: 0.35,
  /** How far a stick or a thumb holds the reticle ahead: m, plus seconds of travel. */
  lead: 12,
  leadSeconds: 0.3,
  /** How fast the reticle follows the hand, and returns to the nose when let go, 1/s. */
  follow: 22,
  recentre: 7,
} as const;
