import type { Surface } from '../tuning/surfaces.ts';
import type { Car } from './car.ts';

/** An overlap: how deep, m, and the unit vector that leads out of it. */
export interface Overlap {
  depth: number;
  normalX: number;
  normalY: number;
}

/** What a car's step needs from the world that it drives in. A circuit and the garage's streets each implement it. */
export interface Surroundings<C extends Car = Car> {
  /** Crash damage as a share of the full amount. */
  readonly damage: number;
  /** Engine lost per second of full throttle; tires lost per metre; tread lost per metre from a set whose `life` is 1. */
  readonly engineWear: number;
  readonly tireWear: number;
  readonly treadWear: number;
  /** The car is held to this, m/s. */
  speedLimit(car: C): number;
  /** Called after every move, so the world can follow the car. Returns what is under it now. */
  arrive(car: C): Surface;
  /** How far the car's centre is, at least, from anything solid, m. */
  clearance(car: C): number;
  /** Whether the car's body is in something solid. If so, writes the deepest overlap. */
  findWall(car: C, overlap: Overlap): boolean;
  /** The steering that would keep the car from an edge that it is about to cross; 0 when there is none. */
  edgeSteer(car: C): number;
}
