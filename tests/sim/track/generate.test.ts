import { expect, test } from 'vitest';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { generateCircuit } from '../../../sim/track/generate.ts';
import { NAMED_CIRCUITS } from '../../../sim/track/named.ts';
import { LANDSCAPES } from '../../../sim/track/track.ts';
import { designFaults, trackFaults, turning } from './track-faults.ts';

const SEEDS = [0, -1, 2 ** 32, 999_999_999_999_999, ...Array.from({ length: 36 }, (_, i) => 5000 + i)];
const tracks = SEEDS.map((seed) => buildTrack(generateCircuit(seed)));
const turnOf = (track, { start, end }) => (turning(track, start, end) * 180) / Math.PI;

test('a seed always gives the same circuit, and no two seeds give the same one', () => {
  expect(generateCircuit(7)).toEqual(generateCircuit(7));
  expect(new Set(tracks.map(({ length }) => length)).size).toBe(SEEDS.length);
});

test('every seed gives a sound circuit with a GT lap of 35-60 s', () => {
  expect(tracks.flatMap((track) => [...trackFaults(track), ...designFaults(track)])).toEqual([]);
});

test('generated circuits have hairpins, chicanes and sweepers', () => {
  const shareWith = (isFeature) =>
    tracks.filter((track) => track.corners.some((corner, i) => isFeature(track, corner, track.corners[i + 1]))).length /
    tracks.length;

  expect(shareWith((track, corner) => corner.radius < 30 && turnOf(track, corner) > 130)).toBe(1);
  expect(shareWith((_, corner, next) => next?.side === -corner.side && next.start - corner.end < 20)).toBeGreaterThan(
    0.9,
  );
  expect(
    shareWith((track, corner) => turning(track, corner.start, corner.end) < (corner.end - corner.start) / 55),
  ).toBeGreaterThan(0.8);
});

test('seeds run both ways round, in every landscape', () => {
  const directions = tracks.map(({ curvature }) => Math.sign(curvature.reduce((sum, bend) => sum + bend)));

  expect(new Set(directions)).toEqual(new Set([1, -1]));
  expect(new Set(tracks.map(({ circuit }) => circuit.landscape))).toEqual(new Set(LANDSCAPES));
});

test('a circuit that went through JSON builds the same track, bit for bit', () => {
  for (const track of tracks.slice(0, 3)) expect(buildTrack(JSON.parse(JSON.stringify(track.circuit)))).toEqual(track);
});

test.each(NAMED_CIRCUITS)('$name is sound and starts where it was drawn to', (named) => {
  const track = buildTrack(named.circuit());

  expect([...trackFaults(track), ...designFaults(track)]).toEqual([]);
  expect([track.x[0], track.y[0]]).toEqual(track.circuit.points[0].slice(0, 2));
  expect(track.bridges).toHaveLength(named.id === 'falkenjoch' ? 1 : 0);
});

test('each landscape has two named circuits', () => {
  const landscapes = NAMED_CIRCUITS.map((named) => named.circuit().landscape);

  expect(landscapes.toSorted()).toEqual([...LANDSCAPES, ...LANDSCAPES].toSorted());
});
