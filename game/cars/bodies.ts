// The shapes of the cars, in metres, pointing along x. Each outline is the left half, from nose to tail.
import type { CarClass } from '../../sim/tuning/classes.ts';
import { type Outline, spots } from '../paint/shapes.ts';

/** Where it begins and ends along the car, and half its width. */
export type Panel = readonly [front: number, back: number, half: number];

export interface Body {
  readonly half: Outline;
  readonly axles: readonly [front: number, rear: number];
  /** From the middle of the car to the middle of a wheel. */
  readonly wheelOffset: number;
  /** A single-seater has none. */
  readonly glass?: Panel;
  /** An open car has none. */
  readonly roof?: Panel;
  readonly wing?: boolean;
  readonly louvres?: boolean;
}

const SINGLE_SEATER = { axles: [1.55, -1.7], wheelOffset: 0.8, wing: true } as const;

// biome-ignore format: an outline reads best on one line
const BODIES: Readonly<Record<CarClass, readonly Body[]>> = {
  club: [
    {
      half: spots(2.07, 0.35, 2, 0.8, 1.6, 0.9, 0.95, 0.89, 0.5, 0.84, -0.75, 0.84, -1.05, 0.9, -1.8, 0.9, -2.04, 0.78, -2.05, 0.35),
      axles: [1.28, -1.3], wheelOffset: 0.8, glass: [1.04, -1.88, 0.74], roof: [0.4, -1.46, 0.63],
    },
    {
      half: spots(2.1, 0.22, 1.96, 0.72, 1.45, 0.92, 0.8, 0.87, 0.3, 0.79, -0.5, 0.81, -1, 0.93, -1.65, 0.88, -2, 0.62, -2.05, 0.25),
      axles: [1.24, -1.2], wheelOffset: 0.8, glass: [0.56, -1.05, 0.66],
    },
    {
      half: spots(2.06, 0.5, 2.04, 0.86, 1.7, 0.9, 0.9, 0.9, 0.5, 0.86, -0.7, 0.86, -1, 0.9, -1.85, 0.9, -2.05, 0.84, -2.05, 0.5),
      axles: [1.3, -1.22], wheelOffset: 0.8, glass: [0.86, -1.4, 0.73], roof: [0.28, -0.9, 0.62],
    },
  ],
  gt: [
    {
      half: spots(2.32, 0.3, 2.24, 0.8, 1.8, 0.98, 1.05, 0.98, 0.6, 0.86, -0.5, 0.87, -1, 0.98, -1.9, 0.98, -2.26, 0.86, -2.28, 0.4),
      axles: [1.42, -1.36], wheelOffset: 0.88, glass: [0.72, -1.5, 0.7], roof: [0.08, -0.98, 0.58], wing: true,
    },
    {
      half: spots(2.34, 0.22, 2.16, 0.8, 1.7, 0.98, 1, 0.97, 0.5, 0.84, -0.3, 0.84, -0.9, 0.99, -2, 0.99, -2.28, 0.92, -2.24, 0.4),
      axles: [1.36, -1.42], wheelOffset: 0.88, glass: [1.22, -0.72, 0.69], roof: [0.52, -0.52, 0.56], wing: true, louvres: true,
    },
  ],
  formula: [
    { ...SINGLE_SEATER, half: spots(2.68, 0.09, 2.4, 0.19, 1.2, 0.28, 0.6, 0.34, 0.55, 0.76, -0.2, 0.8, -0.9, 0.62, -1.5, 0.28, -2.2, 0.16) },
    { ...SINGLE_SEATER, half: spots(2.62, 0.26, 2.5, 0.3, 1.1, 0.36, 0.9, 0.4, 0.85, 0.78, 0.6, 0.8, -1, 0.8, -1.15, 0.74, -1.3, 0.4, -2.2, 0.34) },
    { ...SINGLE_SEATER, half: spots(2.7, 0.08, 1.6, 0.27, 0.5, 0.42, 0.1, 0.46, -0.4, 0.8, -1.15, 0.82, -1.25, 0.34, -2.2, 0.22) },
  ],
};

export const bodyOf = (carClass: CarClass, design: number): Body => BODIES[carClass][design % BODIES[carClass].length];

/** Where along the car its number is painted. */
export const numberPlace = ({ roof, glass }: Body): number => (roof ? (roof[0] + roof[1]) / 2 : glass ? 1.2 : -0.72);

export const enginePlace = ({ glass, louvres }: Body): number => (glass && !louvres ? 1.3 : -1.3);
