// The three countries that a circuit can lie in: the colour of the land, and what grows on it.
import { smoothstep } from '../../sim/math/scalar.ts';
import type { Landscape } from '../../sim/track/track.ts';
import { noise } from '../paint/noise.ts';
import { BLUE, channels, RED, TEAL } from '../paint/palette.ts';
import { PLANTS, type Plant } from '../paint/props/plants.ts';
import { type Pigment, stir } from '../paint/wash.ts';

export interface Country {
  /** Between the road and the wall, and where that is worn bare. */
  readonly lawn: string;
  readonly worn: string;
  readonly gravel: string;
  readonly runoff: string;
  readonly kerb: string;
  readonly trail: string;
  /** Of a pond: its bank, then the water from shallow to deep. */
  readonly water: readonly string[];
  /** Light and dark blades, then two flowers. */
  readonly tufts: readonly string[];
  readonly roofs: readonly string[];
  /** What fields grow. Without any, they hold solar panels. */
  readonly crops: readonly string[];
  /** Shifts how much of the land is wooded. */
  readonly wooded: number;
  /** What stands in a wood at a point, and what grows low in the open. */
  trees(x: number, y: number): readonly Plant[];
  readonly scrub: readonly Plant[];
  /** The share of open ground that has some. */
  readonly scrubby: number;
  soil(x: number, y: number, pigment: Pigment): void;
}

/** Positive in a wood. */
export const woodAt = (x: number, y: number): number => noise(x, y, 34) * 0.62 + noise(x, y, 170) * 0.55;

/** How much hills of some size face the sun at a point. */
const slopeAt = (x: number, y: number, size: number): number =>
  (noise(x + size / 8, y - size / 14, size) - noise(x, y, size)) * 4;

const snowAt = (x: number, y: number): number => noise(x, y, 120) * 0.7 + noise(x, y, 27) * 0.4 - 0.2;

/** The base, then where it is dry, where it is lush, the floor of a wood, and shade. */
function soilOf(...colors: string[]): Country['soil'] {
  const [base, dry, lush, floor, shade] = colors.map(channels);
  return (x, y, pigment) => {
    const patch = noise(x, y, 13) * 0.5 + noise(x, y, 61) * 0.4 + slopeAt(x, y, 90) * 0.35;
    stir(pigment, base, 1);
    stir(pigment, patch > 0 ? dry : lush, Math.abs(patch));
    stir(pigment, floor, smoothstep(-0.12, 0.3, woodAt(x, y)) * 0.75);
    stir(pigment, shade, -patch * 0.2);
  };
}

const { oak, lime, alder, copper, maple, bush, heather, sage, acacia, pine, spruce, larch, snowySpruce } = PLANTS;
const { palm, agave, cactus, granite, sandstone } = PLANTS;
const sand = soilOf('#d2a56c', '#e8c890', '#bd8656', '#b88458', '#8a5a58');
const pasture = soilOf('#5f8858', '#93a468', '#3f7058', '#34544a', '#2c4a5c');
const [DUNE_LIGHT, DUNE_SHADE, SCREE, SNOW, SNOW_SHADE] = ['#f2d8a4', '#a06c54', '#858c88', '#e9eef2', '#a9bcdc'].map(
  channels,
);

export const COUNTRIES: Readonly<Record<Landscape, Country>> = {
  parkland: {
    lawn: '#7f9645',
    worn: '#a3925c',
    gravel: '#c9ad86',
    runoff: TEAL,
    kerb: RED,
    trail: '#c9b283',
    water: ['#c9b887', '#6fb0a8', '#3a7f8c', '#2f627e'],
    tufts: ['#c4c26450', '#3c5c3250', '#f6eedbcc', '#ecd36acc'],
    roofs: ['#a8563c', '#6c7080', '#96604a'],
    crops: ['#c8ac52', '#8a9c3e', '#8a6a48', '#b4b04a', '#8878a8'],
    wooded: 0,
    trees: (x, y) =>
      noise(x, y, 80) > 0.45
        ? [oak, copper, maple, maple, lime, copper]
        : [oak, oak, lime, lime, alder, alder, pine, pine, oak, maple],
    scrub: [bush],
    scrubby: 0.05,
    soil: soilOf('#74883a', '#a0a246', '#547638', '#3c5c34', '#2c4a44'),
  },
  desert: {
    lawn: '#a39a5a',
    worn: '#c4a46c',
    gravel: '#dfc9a4',
    runoff: '#3d6c9c',
    kerb: RED,
    trail: '#a87c58',
    water: ['#8f9c50', '#7fd0c0', '#35a0a8', '#287c98'],
    tufts: ['#fbe8bc50', '#8a5a3c40', '#8a5a44aa', '#f6e2b8cc'],
    roofs: ['#c8683f', '#e6d8bc', '#5c9c9c'],
    crops: [],
    wooded: -0.06,
    trees: (x, y) =>
      noise(x, y, 70) > 0.1 ? [sandstone, sandstone, sandstone, cactus] : [palm, palm, palm, palm, acacia],
    scrub: [sage, sage, agave, cactus, sandstone],
    scrubby: 0.2,
    soil(x, y, pigment) {
      sand(x, y, pigment);
      // A dune climbs slowly into the sun, and drops in a short shaded face.
      const phase = (x * 0.85 - y * 0.5) / 30 + noise(x, y, 47) * 0.9 + noise(x, y, 12) * 0.06;
      const across = phase - Math.floor(phase);
      const height = smoothstep(-0.4, 0.5, noise(x, y, 130));
      stir(pigment, DUNE_LIGHT, height * 0.7 * across * smoothstep(0.74, 0.71, across));
      stir(pigment, DUNE_SHADE, height * 0.6 * smoothstep(0.71, 0.74, across) * smoothstep(1, 0.76, across));
    },
  },
  alpine: {
    lawn: '#6a9658',
    worn: '#8f9070',
    gravel: '#b0aca4',
    runoff: '#a8503f',
    kerb: BLUE,
    trail: '#aaa598',
    water: ['#b4b4ac', '#8fdcd4', '#3fa8b8', '#27709c'],
    tufts: ['#b4d09050', '#28504450', '#f6f6f0cc', '#9c9cf0cc'],
    roofs: ['#7a4a38', '#565c70', '#9c4438'],
    crops: ['#8fac5c', '#a8b068'],
    wooded: 0.04,
    trees: (x, y) =>
      snowAt(x, y) > 0 ? [snowySpruce, snowySpruce, snowySpruce, granite] : [spruce, spruce, spruce, pine, pine, larch],
    scrub: [granite, granite, heather, spruce],
    scrubby: 0.11,
    soil(x, y, pigment) {
      pasture(x, y, pigment);
      const depth = snowAt(x, y);
      if (depth < -0.25) return;
      const lying = smoothstep(0, 0.04, depth + noise(x, y, 4.4) * 0.07 + noise(x, y, 1.5) * 0.025);
      stir(pigment, SCREE, smoothstep(-0.25, 0.05, depth) * 0.6);
      stir(pigment, SNOW, lying);
      stir(pigment, SNOW_SHADE, lying * (0.25 - slopeAt(x, y, 19) * 0.4));
    },
  },
};
