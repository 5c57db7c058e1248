import { expect, test } from 'vitest';
import { InputError } from '../../../sim/input-error.ts';
import { between, seeded } from '../../../sim/math/random.ts';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { circuitFromPoints } from '../../../sim/track/survey.ts';
import { curve, densely, scribble, stadium } from './outlines.ts';
import { trackFaults } from './track-faults.ts';

const survey = (points) => circuitFromPoints('Test', points);
const tightest = ({ curvature }) => 1 / Math.max(...curvature.map(Math.abs));
const OVAL = stadium(300, 50, 5, 7);
const RECTANGLE = [
  [0, 0],
  [500, 0],
  [500, 200],
  [0, 200],
];

test('a smooth survey keeps its own coordinates and widths', () => {
  const { points } = survey(OVAL);

  expect(Math.max(...points.flat().map((value, i) => Math.abs(value - OVAL.flat()[i])))).toBeLessThan(0.001);
});

test('repeated points change nothing', () => {
  expect(survey([OVAL[0], ...OVAL, OVAL[0]])).toEqual(survey(OVAL));
});

test.each([
  ['four corners', RECTANGLE],
  ['a point every 5 m', densely(RECTANGLE)],
])('a rectangle given as %s gets drivable corners and keeps its straights', (_, outline) => {
  const circuit = survey(outline);
  const alongBottom = circuit.points.filter(([x, y]) => x > 70 && x < 430 && y < 100);

  expect(tightest(buildTrack(circuit))).toBeGreaterThan(10.5);
  expect(Math.max(...alongBottom.map(([, y]) => Math.abs(y)))).toBeLessThan(0.1);
});

test('a perfectly straight side never counts as crossing itself, at any angle', () => {
  for (let angle = 0.1; angle < 3; angle += 0.1) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    expect(() => survey(RECTANGLE.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]))).not.toThrow();
  }
});

test('a shaky trace is smoothed', () => {
  const stream = seeded(1);
  const shaky = OVAL.map(([x, y]) => [x + between(stream, -0.7, 0.7), y + between(stream, -0.7, 0.7)]);

  expect(tightest(buildTrack(survey(shaky)))).toBeGreaterThan(35);
});

test('two sides of one street are moved apart until each is a road', () => {
  const track = buildTrack(
    survey([
      [0, 0],
      [700, 0],
      [700, 150],
      [480, 150],
      [420, 7],
      [220, 7],
      [160, 150],
      [0, 150],
    ]),
  );

  expect(trackFaults(track)).toEqual([]);
  expect(Math.min(...track.left.edge.map((edge, i) => edge + track.right.edge[i]))).toBeGreaterThan(12);
});

test.each([
  ['an open line', OVAL.slice(0, 200), /not a loop: it ends \(point 200\) \d+ m from where it starts \(point 1\)/],
  ['a go-kart yard', stadium(60, 20), /too short: a lap is 246 m, and the least is 500 m/],
  ['kilometres', OVAL.map(([x, y]) => [x / 1000, y / 1000]), /too short.*in metres\?/],
  ['a rally stage', stadium(20_000, 50), /too long: a lap is 40.31 km, and the most is 30 km/],
  ['two points', OVAL.slice(0, 2), /needs 3 to 50000 points, and this has 2/],
  ['a footpath', OVAL.with(9, [...OVAL[9].slice(0, 2), 1, 1]), /point 10: the road is 2 m wide; it must be 6 to 50 m/],
  ['a negative width', OVAL.with(9, [...OVAL[9].slice(0, 2), -1, 12]), /point 10: a width cannot be negative/],
  ['a stray point', OVAL.with(60, [OVAL[60][0], 900]), /point 61: the road doubles back/],
  ['a point at infinity', OVAL.with(3, [Infinity, 0]), /point 4: x and y must be within/],
  ['two laps', [...OVAL, ...OVAL], /no room for a road|crosses itself/],
  ['a knot', curve(3000, (angle) => [900 * Math.sin(4 * angle), 900 * Math.cos(3 * angle)]), /more than 12 times/],
])('%s is refused with the cause', (_, points, cause) => {
  expect(() => survey(points)).toThrow(cause);
});

test('any scribble is either refused or furnished soundly', () => {
  let raced = 0;
  for (let seed = 0; seed < 60; seed++) {
    try {
      const track = buildTrack(survey(scribble(seed)));
      expect({ seed, faults: trackFaults(track) }).toEqual({ seed, faults: [] });
      raced++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  expect(raced).toBeGreaterThan(40);
});
