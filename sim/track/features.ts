// The pieces that generated circuits are made of. Each turns left overall; the generator mirrors some.
import { between, chance, type Random } from '../math/random.ts';
import { DEGREE } from '../math/trig.ts';
import type { Leg } from './layout.ts';

type Range = readonly [number, number];

/** Its legs, of which the first has no straight yet. */
export type Feature = (stream: Random) => Leg[];

const corner = (stream: Random, degrees: Range, radius: Range, straight: Range = [0, 0]): Leg => ({
  straight: between(stream, straight[0], straight[1]),
  turn: between(stream, degrees[0], degrees[1]) * DEGREE,
  radius: between(stream, radius[0], radius[1]),
});

export const hairpin: Feature = (stream) => [corner(stream, [148, 185], [21, 28])];

export const tightCorner: Feature = (stream) => [corner(stream, [80, 135], [19, 30])];

export const mediumCorner: Feature = (stream) => [corner(stream, [55, 115], [34, 58])];

export const sweeper: Feature = (stream) => [corner(stream, [60, 125], [75, 130])];

export const kink: Feature = (stream) => [corner(stream, [22, 42], [90, 190])];

export const carousel: Feature = (stream) => [corner(stream, [160, 215], [40, 62])];

export const doubleApex: Feature = (stream) => [
  corner(stream, [60, 95], [26, 45]),
  corner(stream, [60, 95], [26, 45], [25, 55]),
];

/** A long corner that tightens, or one that opens out. */
export const spiral: Feature = (stream) => {
  const legs = [corner(stream, [45, 80], [80, 125]), corner(stream, [75, 115], [26, 42])];
  return chance(stream, 0.5) ? legs : legs.reverse();
};

export const chicane: Feature = (stream) => [
  corner(stream, [60, 88], [18, 24]),
  corner(stream, [-85, -55], [18, 26], [8, 20]),
];

export const busStop: Feature = (stream) => [
  corner(stream, [42, 55], [22, 28]),
  corner(stream, [-100, -85], [22, 28], [10, 18]),
  corner(stream, [42, 55], [26, 36], [10, 18]),
];

export const esses: Feature = (stream) => [
  corner(stream, [40, 70], [42, 70]),
  corner(stream, [-95, -65], [38, 58], [4, 18]),
  corner(stream, [55, 95], [38, 62], [4, 18]),
];
