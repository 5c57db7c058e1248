// The world cut into square tiles, at levels of detail that each double the last.
import type { Bounds, Point } from '../camera/camera.ts';

/** A tile's picture, and the border of it that repeats its neighbours so that filtering leaves no seam, px. */
export const TILE_PIXELS = 512;
export const GUTTER = 4;

export interface Cell {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** px/m. Level 0 is the driver's view in a slow corner at 1280x720. */
export const scaleOf = (level: number): number => 11 * 2 ** level;

/** The coarsest level that is not noticeably enlarged at `scale` device px/m. */
export const levelFor = (scale: number): number => Math.ceil(Math.log2((scale * (scale > 11 ? 0.76 : 0.92)) / 11));

const spanOf = (level: number): number => (TILE_PIXELS - 2 * GUTTER) / scaleOf(level);

export const keyOf = ({ level, column, row }: Cell): number => ((level + 16) * 2 ** 22 + column) * 2 ** 22 + row;

export const parentOf = ({ level, column, row }: Cell): Cell => ({
  level: level - 1,
  column: column >> 1,
  row: row >> 1,
});

export const childrenOf = ({ level, column, row }: Cell): Cell[] =>
  [0, 1, 2, 3].map((i) => ({ level: level + 1, column: column * 2 + (i & 1), row: row * 2 + (i >> 1) }));

export function areaOf({ level, column, row }: Cell): Bounds {
  const span = spanOf(level);
  return { west: column * span, south: row * span, east: (column + 1) * span, north: (row + 1) * span };
}

/** The cells of a level that cover some bounds, from the middle outward. */
export function cellsOver({ west, south, east, north }: Bounds, level: number): Cell[] {
  const span = spanOf(level);
  const cells: Cell[] = [];
  for (let row = Math.floor(south / span); row * span < north; row++) {
    for (let column = Math.floor(west / span); column * span < east; column++) cells.push({ level, column, row });
  }
  const [x, y] = [(west + east) / 2 / span - 0.5, (south + north) / 2 / span - 0.5];
  const distance = ({ column, row }: Cell): number => (column - x) ** 2 + (row - y) ** 2;
  return cells.sort((a, b) => distance(a) - distance(b));
}

export const cornersOf = ({ west, south, east, north }: Bounds): Point[] => [
  { x: west, y: north },
  { x: east, y: north },
  { x: east, y: south },
  { x: west, y: south },
];

/** The part of a convex outline that lies in some bounds. */
export function clipped(outline: readonly Point[], { west, south, east, north }: Bounds): readonly Point[] {
  const depths = [
    ({ x }: Point) => x - west,
    ({ x }: Point) => east - x,
    ({ y }: Point) => y - south,
    ({ y }: Point) => north - y,
  ];
  return depths.reduce(
    (points, depth) =>
      points.flatMap((from, i) => {
        const to = points[(i + 1) % points.length];
        const share = depth(from) / (depth(from) - depth(to));
        const kept = depth(from) >= 0 ? [from] : [];
        if (share > 0 && share < 1)
          kept.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        return kept;
      }),
    outline,
  );
}
