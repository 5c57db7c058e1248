import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaOf,
  cellsOver,
  childrenOf,
  clipped,
  cornersOf,
  keyOf,
  levelFor,
  parentOf,
  scaleOf,
} from '../../../game/stage/tile-grid.ts';

const metres = (min, max) => fc.integer({ min, max });
const views = fc
  .tuple(metres(-9000, 9000), metres(-9000, 9000), metres(1, 200), metres(1, 200))
  .map(([west, south, across, up]) => ({ west, south, east: west + across, north: south + up }));
const areaWithin = (outline) =>
  Math.abs(outline.reduce((sum, from, i) => sum + (from.x - outline.at(i - 1).x) * (from.y + outline.at(i - 1).y), 0)) /
  2;

test('the tiles over a view cover all of it once', async () => {
  await fc.assert(
    fc.property(views, metres(-6, 1), (view, level) => {
      const cells = cellsOver(view, level);
      const covered = cells.reduce((sum, cell) => sum + areaWithin(clipped(cornersOf(view), areaOf(cell))), 0);
      expect(covered).toBeCloseTo(areaWithin(cornersOf(view)), 3);
      expect(new Set(cells.map(keyOf)).size).toBe(cells.length);
    }),
    { seed: 1 },
  );
});

test('a tile is the parent of its children on both sides of the origin', () => {
  for (const cell of cellsOver({ west: -100, south: -100, east: 100, north: 100 }, 0)) {
    for (const child of childrenOf(cell)) expect(parentOf(child)).toEqual(cell);
  }
});

test('tiles are never much enlarged, nor shrunk to under half', () => {
  for (let scale = 0.1; scale < 44; scale *= 1.03) {
    expect(scale / scaleOf(levelFor(scale))).toBeGreaterThan(0.5);
    expect(scale / scaleOf(levelFor(scale))).toBeLessThan(1.35);
  }
});
