// Turns a rough outline, such as a line traced on a map, into a road that can be driven.
import { clamp, lerp } from '../math/scalar.ts';
import { atan2, cos, sin } from '../math/trig.ts';
import { SURVEY } from '../tuning/circuit.ts';
import { SAMPLE_SPACING } from '../tuning/furnishing.ts';
import { type CentreLine, centreLineOf, type Ribbon, resample, ribbonOf, spansOf, total } from './centre-line.ts';
import { after, before, blur, leastNearby, perSample } from './loop.ts';
import { findCrossings, measureRoom } from './neighbours.ts';
import { onSide } from './road.ts';
import { type CircuitPoint, SIDES } from './track.ts';

/** Bounds on the work spent on an outline that will never be a road. */
const MOST_ROUNDS = { smoothing: 12, opening: 60, parting: 4 } as const;
/** How far a tight corner swings out in one round, m. */
const SWING = 0.6;

/** The mean jitter of the curvature from sample to sample, 1/m. */
export function roughness({ curvature, count }: CentreLine): number {
  return total(blur(curvature.slice(), 8).map((smooth, i) => Math.abs(smooth - curvature[i]))) / count;
}

export const tightestRadius = ({ curvature }: CentreLine): number =>
  1 / curvature.reduce((most, bend) => Math.max(most, Math.abs(bend)), 0);

/** Rounds each corner of a polygon and leaves the rest of its sides straight. */
function roundCorners(polygon: Ribbon): Ribbon {
  const { x, y, right, left } = polygon;
  const count = x.length;
  const spans = spansOf(polygon);
  // How far along each side the rounding would like to reach.
  const wanted = perSample(count, (i) => {
    const [from, to] = [before(i, count), after(i, count)];
    const [inX, inY, outX, outY] = [x[i] - x[from], y[i] - y[from], x[to] - x[i], y[to] - y[i]];
    const half = clamp(Math.abs(atan2(inX * outY - inY * outX, inX * outX + inY * outY)) / 2, 1e-3, 1.5);
    const reach = Math.max((2 * SURVEY.cut) / sin(half), (SURVEY.roundedRadius * sin(half)) / cos(half));
    return Math.min(reach, spans[from], spans[i]);
  });
  const fitted = (i: number, other: number, span: number) =>
    Math.min(1 / span, 1 / (wanted[i] + wanted[other])) * wanted[i];

  const points: CircuitPoint[] = [];
  for (let i = 0; i < count; i++) {
    const [from, to] = [before(i, count), after(i, count)];
    const [back, ahead] = [fitted(i, from, spans[from]), fitted(i, to, spans[i])];
    const steps = Math.ceil(back * spans[from] + ahead * spans[i]);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const curve = (values: Float64Array) =>
        lerp(lerp(values[i], values[from], back * (1 - share)), lerp(values[i], values[to], ahead * share), share);
      points.push([curve(x), curve(y), curve(right), curve(left)]);
    }
  }
  return resample(ribbonOf(points), SAMPLE_SPACING, 'polygon');
}

const lineOf = (ribbon: Ribbon): CentreLine => centreLineOf(ribbon, SAMPLE_SPACING);

const smoothed = (ribbon: Ribbon, passes: number): CentreLine =>
  lineOf({ ...ribbon, x: blur(ribbon.x.slice(), passes), y: blur(ribbon.y.slice(), passes) });

/** Moves each sample to its left. */
const shifted = (line: CentreLine, offsets: Float64Array): CentreLine =>
  lineOf({
    ...line,
    x: line.x.map((x, i) => x - line.dirY[i] * offsets[i]),
    y: line.y.map((y, i) => y + line.dirX[i] * offsets[i]),
  });

/** The most of `values` within `reach` samples, fading smoothly beyond. */
const spread = (values: Float64Array, reach: number): Float64Array =>
  blur(
    leastNearby(
      values.map((value) => -value),
      reach,
    ),
    Math.ceil((reach * reach) / 2),
  ).map((value) => -value);

/** Swings the road out round each corner that is too tight. A hairpin has no other way to open. */
function swingWide(line: CentreLine): CentreLine {
  const [left, right] = SIDES.map((side) =>
    spread(
      line.curvature.map((bend) => SWING * clamp(4 * (side * bend * SURVEY.tightestRadius - 1) + 0.2, 0, 1)),
      8,
    ),
  );
  return shifted(
    line,
    right.map((push, i) => push - left[i]),
  );
}

/** Smooths the corners that are too tight, and only those. */
function easeTightCorners(line: CentreLine): CentreLine {
  const tight = spread(
    line.curvature.map((bend) => Number(Math.abs(bend) * SURVEY.tightestRadius > 1)),
    6,
  );
  // Blurring alone would shrink a hairpin, so what it takes off the broad shape is put back.
  const ease = (values: Float64Array) => {
    const smooth = blur(values.slice(), 8);
    const taken = blur(
      values.map((value, i) => value - smooth[i]),
      30,
    );
    return values.map((value, i) => lerp(value, smooth[i] + taken[i], tight[i]));
  };
  return lineOf({ ...line, x: ease(line.x), y: ease(line.y) });
}

/** Moves stretches apart where they run side by side with too little ground between them. */
function partStretches(line: CentreLine): CentreLine {
  const room = measureRoom(line, findCrossings(line));
  const [left, right] = [room.left, room.right].map((side) =>
    spread(
      side.map((reach) => clamp(SURVEY.closest / 2 - reach, 0, SURVEY.closest / 2)),
      12,
    ),
  );
  const offsets = right.map((push, i) => push - left[i]);
  return offsets.some((offset) => Math.abs(offset) > 0.1) ? shifted(line, offsets) : line;
}

/** Leaves ground between the edge and the wall where the road is squeezed. */
function narrowed(line: CentreLine): Ribbon {
  const room = measureRoom(line, findCrossings(line));
  const [left, right] = SIDES.map((side) => {
    const widths = onSide(line, side);
    const excess = widths.map((width, i) =>
      Math.max(0, width - Math.max(SURVEY.leanest, onSide(room, side)[i] - SURVEY.verge)),
    );
    return spread(excess, 5).map((trim, i) => Math.max(widths[i] - trim, Math.min(widths[i], SURVEY.leanest)));
  });
  return { ...line, left, right };
}

export function redraw(outline: Ribbon): Ribbon {
  let line = smoothed(roundCorners(outline), 5);
  for (let round = 0; round < MOST_ROUNDS.smoothing && roughness(line) > SURVEY.roughestKept / 3; round++) {
    line = smoothed(line, 4);
  }
  for (let round = 0; round < MOST_ROUNDS.parting; round++) {
    const parted = partStretches(line);
    if (parted === line) break;
    line = parted;
  }
  for (let round = 0; round < MOST_ROUNDS.opening && tightestRadius(line) < SURVEY.tightestRadius; round++) {
    line = easeTightCorners(swingWide(line));
  }
  return resample(narrowed(line), SURVEY.step, 'spline');
}
