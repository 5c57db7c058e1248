import { expect, test } from 'vitest';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { generateCircuit } from '../../../sim/track/generate.ts';
import { isWithin, poseAt, valueAt, vergeOn } from '../../../sim/track/place.ts';
import { circuitFromPoints } from '../../../sim/track/survey.ts';
import { curve, figureOfEight, stadium } from './outlines.ts';
import { gtLapSeconds, trackFaults, turning } from './track-faults.ts';

const built = (points) => buildTrack(circuitFromPoints('Test', points));
const depth = (track, side, band, distance) =>
  valueAt(track, vergeOn(track, side)[band], distance) - valueAt(track, vergeOn(track, side).edge, distance);
const generated = buildTrack(generateCircuit(3));

test('a start line in a corner moves to a straight, with 24 staggered slots behind it', () => {
  const track = built(stadium(420, 45));

  expect(turning(track, track.grid.at(-1).distance, 100)).toBeLessThan(0.02);
  expect(track.grid.map(({ distance }) => distance)).toEqual(Array.from({ length: 24 }, (_, slot) => -6 - 8 * slot));
  expect(track.grid.map(({ offset }) => Math.sign(offset)).slice(0, 4)).toEqual([1, -1, 1, -1]);
});

test('the pits go on the side that has room for them', () => {
  expect(built(stadium(420, 60)).pit.side).toBe(1);
  expect(built(stadium(420, 14)).pit.side).toBe(-1);
});

test('the pit lane spans the start line behind a wall, with 12 boxes', () => {
  const { pit } = generated;

  expect([pit.entry < pit.limitStart, pit.limitStart < 0, pit.limitEnd > 0, pit.exit > pit.limitEnd]).not.toContain(
    false,
  );
  expect(pit.boxes).toHaveLength(12);
  expect(depth(generated, pit.side, 'wall', 0)).toBeCloseTo(1.5, 1);
});

test('a corner has a kerb on its inside, and run-off then gravel on its outside', () => {
  const { apex, side } = generated.corners[0];

  expect(depth(generated, side, 'kerb', apex)).toBeGreaterThan(1);
  expect(depth(generated, -side, 'runoff', apex)).toBeGreaterThan(3);
  expect(depth(generated, -side, 'gravel', apex)).toBeGreaterThan(12);
});

test('an oval has corners and a DRS zone on each straight', () => {
  const track = built(stadium(700, 250));

  expect(trackFaults(track)).toEqual([]);
  expect(track.corners.map(({ side, radius }) => [side, radius > 200])).toEqual([
    [1, true],
    [1, true],
  ]);
  expect(track.drsZones).toHaveLength(2);
  for (const zone of track.drsZones) expect(track.corners.some(({ apex }) => isWithin(zone, apex))).toBe(false);
});

test('a lap with no straight at all is still furnished', () => {
  expect(trackFaults(built(curve(200, (angle) => [150 * Math.cos(angle), 150 * Math.sin(angle)])))).toEqual([]);
});

test('a crossing becomes a bridge, with walls close on both levels', () => {
  const track = built(figureOfEight());

  expect(trackFaults(track)).toEqual([]);
  expect(track.bridges).toHaveLength(1);
  for (const { start, end } of Object.values(track.bridges[0])) {
    const middle = start + ((end - start + track.length) % track.length) / 2;
    const { x, y } = poseAt(track, middle);
    expect(Math.hypot(x, y)).toBeLessThan(3);
    expect(Math.max(depth(track, 1, 'wall', middle), depth(track, -1, 'wall', middle))).toBeLessThan(2);
  }
});

test('where an inner edge would fold or two stretches would overlap, that side alone is narrowed', () => {
  const track = built(stadium(400, 6.5, 7, 7));

  expect(trackFaults(track)).toEqual([]);
  expect(Math.max(...track.left.edge)).toBeLessThan(6.5);
  expect(Math.min(...track.right.edge)).toBe(7);
});

test('the racing line is much quicker than the centre line, and uses the road up to its margin', () => {
  const centre = { curvature: generated.curvature, span: generated.curvature.map(() => generated.spacing) };
  const bolder = buildTrack(generated.circuit, 0.75);
  const closest = Math.min(...bolder.line.offset.map((offset, i) => bolder.left.edge[i] - Math.abs(offset)));

  expect(gtLapSeconds(generated)).toBeLessThan(0.95 * gtLapSeconds({ line: centre }));
  expect(gtLapSeconds(bolder)).toBeLessThan(gtLapSeconds(generated));
  expect(closest).toBeGreaterThanOrEqual(0.75);
  expect(closest).toBeLessThan(0.8);
});

test('a margin wider than the road keeps the line in the middle', () => {
  const { line } = buildTrack(generated.circuit, 20);

  expect(Math.max(...line.offset.map(Math.abs))).toBeLessThan(0.05);
});
