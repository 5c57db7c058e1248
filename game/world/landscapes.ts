// The three countries that a circuit can lie in: the colour of the land, and what grows on it.
import { smoothstep } from '../../sim/math/scalar.ts';
import type { Landscape } from '../../sim/track/track.ts';
import { noise } from '../paint/noise.ts';
import { BLUE, channels, LAND, RED, SNOW_WHITE, TEAL } from '../paint/palette.ts';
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
  /** The tallest, which are planted to shade the road. */
  readonly giants: readonly Plant[];
  /** Whether the wind has rippled the ground. */
  readonly rippled?: boolean;
  /** The share of open ground that has some. */
  readonly scrubby: number;
  soil(x: number, y: number, pigment: Pigment): void;
  /** Positive under snow. */
  readonly snow?: (x: number, y: number) => number;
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
const sand = soilOf(LAND.desert, '#e0c89c', '#b48c68', '#ac8666', '#84606a');
const pasture = soilOf(LAND.alpine, '#93a468', '#3f7058', '#34544a', '#2c4a5c');
const [DUNE_LIGHT, DUNE_SHADE, SCREE, SNOW, SNOW_SHADE] = ['#f2d8a4', '#94746c', '#858c88', SNOW_WHITE, '#a9bcdc'].map(
  channels,
);

export const COUNTRIES: Readonly<Record<Landscape, Country>> = {
  parkland: {
    lawn: '#7f9645',
    worn: '#a3925c',
    gravel: '#c4a680',
    runoff: TEAL,
    kerb: RED,
    trail: '#c9b283',
    water: ['#c9b887', '#6fb0a8', '#3a7f8c', '#2f627e'],
    tufts: ['#c4c26470', '#34542e70', '#f6eedbcc', '#ecd36acc'],
    roofs: ['#a8563c', '#6c7080', '#96604a'],
    crops: ['#c8ac52', '#8a9c3e', '#8a6a48', '#b4b04a', '#6f8c44', '#a89c58'],
    wooded: 0,
    trees: (x, y) =>
      noise(x, y, 80) > 0.45
        ? [oak, copper, maple, maple, lime, copper]
        : [oak, oak, lime, lime, alder, alder, pine, pine, oak, maple],
    scrub: [bush],
    giants: [PLANTS.elm, PLANTS.poplar, pine],
    scrubby: 0.05,
    soil: soilOf(LAND.parkland, '#a0a246', '#547638', '#3c5c34', '#2c4a44'),
  },
  desert: {
    lawn: '#8f9458',
    worn: '#c4a46c',
    gravel: '#c4b49c',
    runoff: '#406488',
    kerb: RED,
    trail: '#9c7c64',
    water: ['#8f9c50', '#7cbcb0', '#3a8c98', '#2a6884'],
    tufts: ['#fbe8bc50', '#8a5a3c40', '#8a5a44aa', '#f6e2b8cc'],
    roofs: ['#c8683f', '#e6d8bc', '#5c9c9c'],
    crops: [],
    wooded: -0.06,
    trees: (x, y) => (noise(x, y, 70) > 0.1 ? [sandstone] : [palm, palm, palm, palm, acacia]),
    scrub: [sage, sage, agave, cactus, cactus, sandstone],
    giants: [palm],
    rippled: true,
    scrubby: 0.24,
    soil(x, y, pigment) {
      sand(x, y, pigment);
      // A dune climbs slowly into the sun, and drops in a short shaded face.
      const phase = (x * 0.85 - y * 0.5) / 30 + noise(x, y, 47) * 0.9 + noise(x, y, 12) * 0.06;
      const across = phase - Math.floor(phase);
      const height = smoothstep(-0.7, 0.2, noise(x, y, 130));
      stir(pigment, DUNE_LIGHT, height * 0.7 * across * smoothstep(0.74, 0.71, across));
      stir(pigment, DUNE_SHADE, height * 0.6 * smoothstep(0.71, 0.74, across) * smoothstep(1, 0.76, across));
    },
  },
  alpine: {
    lawn: '#6a9658',
    worn: '#8f9070',
    gravel: '#a6a6a4',
    runoff: '#94504a',
    kerb: BLUE,
    trail: '#aaa598',
    water: ['#b4b4ac', '#84c4c0', '#3f90a4', '#2a6088'],
    tufts: ['#b4d09060', '#28504460', '#f6f6f0cc', '#9c9cf0cc'],
    roofs: ['#7a4a38', '#565c70', '#9c4438'],
    crops: ['#8fac5c', '#a8b068'],
    wooded: 0.04,
    trees: (x, y) =>
      snowAt(x, y) > 0
        ? [snowySpruce, snowySpruce, snowySpruce, granite]
        : noise(x, y, 70) > 0.4
          ? [larch, larch, pine]
          : [spruce, spruce, pine],
    scrub: [granite, granite, heather, spruce],
    giants: [spruce, pine, spruce, larch],
    scrubby: 0.11,
    snow: snowAt,
    soil(x, y, pigment) {
      pasture(x, y, pigment);
      const depth = snowAt(x, y);
      if (depth < -0.25) return;
      const lying = smoothstep(0.03, 0.06, depth);
      stir(pigment, SCREE, smoothstep(-0.25, 0.05, depth) * 0.6);
      stir(pigment, SNOW, lying);
      stir(pigment, SNOW_SHADE, smoothstep(0.08, 0.2, depth) * (0.2 - slopeAt(x, y, 19) * 0.45));
    },
  },
};
