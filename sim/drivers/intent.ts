/** What a driver means to do for the next frame. Traffic and racecraft fill it in; the hands and feet carry it out. */
export interface Intent {
  /** The lane to move toward: -1, 0 or 1. */
  lane: number;
  /** The offsets that other cars leave them, m. */
  lowest: number;
  highest: number;
  /** The most speed that traffic allows, m/s. */
  speed: number;
  /** A multiple of the speed that the road allows. */
  effort: number;
  /** How much later than usual to brake, m. */
  late: number;
  /** The road that the cars queued ahead will take up in the next corner, m. */
  queue: number;
  /** The half of the road that a car alongside leaves them, and the one that would let a quicker car by; or 0. */
  half: number;
  courtesy: number;
  /** The index of a stopped car up the road, or -1, and the half that it leaves open, or 0. */
  hazard: number;
  detour: number;
  /** The index of a car in the other half, alongside or nearly, or -1. */
  alongside: number;
  /** The index of the nearest car in their way, or -1. */
  blocker: number;
}

/** Far beyond any road, m, and any speed, m/s. */
export const UNBOUNDED = 999.5;

export function clearIntent(intent: Intent): void {
  intent.lane = 0;
  intent.lowest = -UNBOUNDED;
  intent.highest = UNBOUNDED;
  intent.speed = UNBOUNDED;
  intent.effort = 1;
  intent.late = 0;
  intent.queue = 0;
  intent.half = 0;
  intent.courtesy = 0;
  intent.hazard = -1;
  intent.detour = 0;
  intent.alongside = -1;
  intent.blocker = -1;
}
