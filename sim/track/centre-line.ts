// From a circuit's points to evenly spaced samples of the smooth curve through them.
import { lerp, magnitude } from '../math/scalar.ts';
import { after, before, blur, perSample } from './loop.ts';
import { ringSystem, solveRing } from './ring-system.ts';
import type { CircuitPoint, Track } from './track.ts';

/** A closed road as columns: the centre line, and the width on each side of it. */
export interface Ribbon {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly right: Float64Array;
  readonly left: Float64Array;
}

export type CentreLine = Ribbon & Pick<Track, 'length' | 'count' | 'spacing' | 'dirX' | 'dirY' | 'curvature'>;

export function ribbonOf(points: readonly CircuitPoint[]): Ribbon {
  const [x, y, right, left] = [0, 1, 2, 3].map((column) => perSample(points.length, (i) => points[i][column]));
  return { x, y, right, left };
}

/** Adding zero turns -0, which JSON cannot carry, into 0. */
const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;

export const pointsOf = ({ x, y, right, left }: Ribbon): CircuitPoint[] =>
  Array.from(x, (_, i) => [toMillimetre(x[i]), toMillimetre(y[i]), toMillimetre(right[i]), toMillimetre(left[i])]);

/** From each point to the next, m. */
export function spansOf({ x, y }: Pick<Ribbon, 'x' | 'y'>): Float64Array {
  const count = x.length;
  return perSample(count, (i) => magnitude(x[after(i, count)] - x[i], y[after(i, count)] - y[i]));
}

export const total = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

/** The second derivative at each point of the periodic cubic spline through `values`. */
function bendsOf(values: Float64Array, spans: Float64Array): Float64Array {
  const count = values.length;
  const system = ringSystem(count);
  for (let i = 0; i < count; i++) {
    const behind = before(i, count);
    system.own[i] = (spans[behind] + spans[i]) / 3;
    system.next[i] = spans[i] / 6;
    system.values[i] = (values[after(i, count)] - values[i]) / spans[i] - (values[i] - values[behind]) / spans[behind];
  }
  return solveRing(system);
}

/** Points about `step` apart, along the spline through the ribbon or along its straight sides. */
export function resample(ribbon: Ribbon, step: number, along: 'spline' | 'polygon'): Ribbon {
  const spans = spansOf(ribbon);
  const length = total(spans);
  const count = Math.round(length / step);
  const column = (values: Float64Array, curved: boolean): Float64Array => {
    const bends = curved ? bendsOf(values, spans) : new Float64Array(values.length);
    const samples = new Float64Array(count);
    for (let i = 0, from = 0, passed = 0; i < count; i++) {
      const distance = (i * length) / count;
      while (passed + spans[from] <= distance) passed += spans[from++];
      const to = after(from, spans.length);
      const share = (distance - passed) / spans[from];
      const bend = (2 - share) * bends[from] + (1 + share) * bends[to];
      samples[i] = lerp(values[from], values[to], share) - (share * (1 - share) * bend * spans[from] * spans[from]) / 6;
    }
    return samples;
  };
  return {
    x: column(ribbon.x, along === 'spline'),
    y: column(ribbon.y, along === 'spline'),
    right: column(ribbon.right, false),
    left: column(ribbon.left, false),
  };
}

/** The second pass evens out the spacing, which the first stretches wherever the curve bows between points. */
export function centreLineOf(source: Ribbon, step: number): CentreLine {
  const ribbon = resample(resample(source, step, 'spline'), step, 'spline');
  const { x, y } = ribbon;
  const count = x.length;
  const length = total(spansOf(ribbon));
  const spacing = length / count;
  const [dirX, dirY] = [x, y].map((values) =>
    blur(
      perSample(count, (i) => values[after(i, count)] - values[before(i, count)]),
      1,
    ),
  );
  for (let i = 0; i < count; i++) {
    const norm = magnitude(dirX[i], dirY[i]);
    dirX[i] /= norm;
    dirY[i] /= norm;
  }
  const curvature = perSample(count, (i) => {
    const [from, to] = [before(i, count), after(i, count)];
    return (dirX[i] * (dirY[to] - dirY[from]) - dirY[i] * (dirX[to] - dirX[from])) / (2 * spacing);
  });
  return { ...ribbon, length, count, spacing, dirX, dirY, curvature };
}
