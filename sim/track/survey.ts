// The one way from points that a user supplied to a circuit that can be raced.

import { InputError } from '../input-error.ts';
import { magnitude } from '../math/scalar.ts';
import { plainText } from '../plain-text.ts';
import { CIRCUIT_LIMITS, SURVEY } from '../tuning/circuit.ts';
import { SAMPLE_SPACING } from '../tuning/furnishing.ts';
import { centreLineOf, pointsOf, type Ribbon, ribbonOf, spansOf, total } from './centre-line.ts';
import { redraw, roughness, tightestRadius } from './redraw.ts';
import { layRoad } from './road.ts';
import type { Circuit, CircuitPoint } from './track.ts';

/** A `CircuitPoint` whose widths may be left out. */
export type SurveyPoint = readonly [x: number, y: number, right?: number, left?: number];

/** Names a point for a message, by its index: `row 12`. */
type Label = (index: number) => string;

const metres = (length: number): string =>
  length < 10_000
    ? `${Number(length.toPrecision(length < 1000 ? 3 : 4))} m`
    : `${Number((length / 1000).toPrecision(4))} km`;

const between = (a: SurveyPoint, b: SurveyPoint): number => magnitude(a[0] - b[0], a[1] - b[1]);

function checkPoint(
  [x, y, right = SURVEY.width / 2, left = SURVEY.width / 2]: SurveyPoint,
  label: () => string,
): CircuitPoint {
  const { farthest, narrowest, widest } = CIRCUIT_LIMITS;
  if (!(Math.abs(x) <= farthest && Math.abs(y) <= farthest)) {
    throw new InputError(`${label()}: x and y must be within ${metres(farthest)} of the origin`);
  }
  if (!(right >= 0 && left >= 0)) throw new InputError(`${label()}: a width cannot be negative`);
  if (right + left < narrowest || right + left > widest) {
    throw new InputError(
      `${label()}: the road is ${metres(right + left)} wide; it must be ${narrowest} to ${widest} m`,
    );
  }
  return [x, y, right, left];
}

function checkLap(points: readonly CircuitPoint[], label: Label): void {
  const { shortest, longest } = CIRCUIT_LIMITS;
  const spans = spansOf(ribbonOf(points));
  const gap = spans[spans.length - 1];
  const longestStep = spans.subarray(0, -1).reduce((most, span) => Math.max(most, span));
  if (gap > Math.max(SURVEY.closingGap, 1.1 * longestStep)) {
    throw new InputError(
      `the circuit is not a loop: it ends (${label(points.length - 1)}) ${metres(gap)} from where it starts ` +
        `(${label(0)}). If a straight joins them, repeat the first point at the end`,
    );
  }
  const length = total(spans);
  if (length < shortest) {
    const hint = length < shortest / 20 ? '. Are the coordinates in metres?' : '';
    throw new InputError(
      `the circuit is too short: a lap is ${metres(length)}, and the least is ${metres(shortest)}${hint}`,
    );
  }
  if (length > longest) {
    const from = spans.indexOf(longestStep);
    const hint =
      longestStep > length / 4 ? `. From ${label(from)} to ${label(from + 1)} is ${metres(longestStep)}` : '';
    throw new InputError(
      `the circuit is too long: a lap is ${metres(length)}, and the most is ${metres(longest)}${hint}`,
    );
  }
}

/** The indices of the points that add to the shape: repeats go, and so does a first point repeated at the end. */
function distinct(points: readonly CircuitPoint[]): number[] {
  const kept = [0];
  points.forEach((point, i) => {
    if (between(point, points[kept[kept.length - 1]]) >= SURVEY.dense) kept.push(i);
  });
  while (kept.length > 1 && between(points[0], points[kept[kept.length - 1]]) < SURVEY.dense) kept.pop();
  return kept;
}

/** A point that the road runs out to and straight back from is a slip of the keyboard, not a hairpin. */
function checkSpikes(points: readonly CircuitPoint[], label: Label): void {
  points.forEach((point, i) => {
    const [from, to] = [points[(i || points.length) - 1], points[(i + 1) % points.length]];
    const [out, back] = [between(from, point), between(point, to)];
    const onward = (point[0] - from[0]) * (to[0] - point[0]) + (point[1] - from[1]) * (to[1] - point[1]);
    if (onward < 0 && Math.min(out, back) > SURVEY.sparse && between(from, to) < SURVEY.width) {
      throw new InputError(`${label(i)}: the road doubles back at this point, ${metres(out)} from the one before`);
    }
  });
}

/** Whether the curve through the points can be raced as it is. */
function isDrivable(ribbon: Ribbon): boolean {
  const spans = spansOf(ribbon);
  if (spans.some((span, i) => span > (i === spans.length - 1 ? SURVEY.closingGap : SURVEY.sparse))) return false;
  const line = centreLineOf(ribbon, SAMPLE_SPACING);
  return tightestRadius(line) >= SURVEY.sharpestKept && roughness(line) <= SURVEY.roughestKept;
}

/**
 * Checks a lap of points in metres, and redraws it if it is too sparse or rough to drive. `buildTrack` accepts whatever
 * this returns. Throws an `InputError` that names points through `label`.
 */
export function circuitFromPoints(
  name: string,
  points: readonly SurveyPoint[],
  label: Label = (index) => `point ${index + 1}`,
): Circuit {
  if (points.length < 3 || points.length > CIRCUIT_LIMITS.points) {
    throw new InputError(`a circuit needs 3 to ${CIRCUIT_LIMITS.points} points, and this has ${points.length}`);
  }
  const checked = points.map((point, i) => checkPoint(point, () => label(i)));
  checkLap(checked, label);
  const kept = distinct(checked);
  if (kept.length < 3) throw new InputError('the circuit is not a loop: it has fewer than 3 different points');
  const outline = kept.map((i) => checked[i]);
  checkSpikes(outline, (i) => label(kept[i]));

  const ribbon = ribbonOf(outline);
  const raced = pointsOf(isDrivable(ribbon) ? ribbon : redraw(ribbon));
  layRoad(raced);
  const title = [...plainText(name)].slice(0, CIRCUIT_LIMITS.name).join('') || 'Circuit';
  return { name: title, landscape: 'parkland', points: raced };
}
