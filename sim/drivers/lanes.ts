// Three ways round: the racing line, and the best line within each half of the road. Two cars that take a half each
// can go through any corner side by side.
import { magnitude } from '../math/scalar.ts';
import { after, before, perSample } from '../track/loop.ts';
import { drawRacingLine } from '../track/racing-line.ts';
import { brakingEnvelope } from '../track/speed-profile.ts';
import type { RacingLine, Side, Track } from '../track/track.ts';
import { DRIVING } from '../tuning/ai.ts';
import { type CarClass, CLASSES } from '../tuning/classes.ts';
import { RACING_LINE } from '../tuning/line.ts';

/** Per sample of the centre line. */
export interface Lane {
  readonly offset: Float64Array;
  readonly curvature: Float64Array;
  /** The unit vector along it. */
  readonly dirX: Float64Array;
  readonly dirY: Float64Array;
  /** The speed that it allows, as a share of the racing line's. */
  readonly pace: Float64Array;
}

export interface Lanes {
  readonly line: Lane;
  readonly left: Lane;
  readonly right: Lane;
}

function drawHalf(track: Track, side: Side): RacingLine {
  const { margin } = RACING_LINE;
  const [left, right] = [track.left.edge, track.right.edge];
  const inner = perSample(track.count, (i) => margin - DRIVING.laneSplit - (side * (left[i] - right[i])) / 2);
  return drawRacingLine({ ...track, left: side > 0 ? left : inner, right: side > 0 ? inner : right }, margin);
}

function laneOf(track: Track, line: RacingLine, carClass: CarClass, fastest: Float64Array): Lane {
  const { count } = track;
  const x = perSample(count, (i) => track.x[i] - track.dirY[i] * line.offset[i]);
  const y = perSample(count, (i) => track.y[i] + track.dirX[i] * line.offset[i]);
  const across = (values: Float64Array, i: number): number => values[after(i, count)] - values[before(i, count)];
  const unit = (values: Float64Array) =>
    perSample(count, (i) => across(values, i) / magnitude(across(x, i), across(y, i)));
  const speeds = brakingEnvelope(line, CLASSES[carClass]);
  const pace = perSample(count, (i) => speeds[i] / fastest[i]);
  return { offset: line.offset, curvature: line.curvature, dirX: unit(x), dirY: unit(y), pace };
}

const halvesByTrack = new WeakMap<Track, readonly [RacingLine, RacingLine]>();

export function lanesOf(track: Track, carClass: CarClass): Lanes {
  const halves = halvesByTrack.get(track) ?? [drawHalf(track, 1), drawHalf(track, -1)];
  halvesByTrack.set(track, halves);
  const fastest = brakingEnvelope(track.line, CLASSES[carClass]);
  const [line, left, right] = [track.line, ...halves].map((way) => laneOf(track, way, carClass, fastest));
  return { line, left, right };
}

/** The side lane that a lane between -1 and 1 leans toward. */
export const sideLane = (lanes: Lanes, lane: number): Lane => (lane > 0 ? lanes.left : lanes.right);

/** The offset of a lane between -1 and 1 at a sample. */
export function laneOffset(lanes: Lanes, lane: number, sample: number): number {
  const onLine = lanes.line.offset[sample];
  return lane === 0 ? onLine : onLine + (sideLane(lanes, lane).offset[sample] - onLine) * Math.abs(lane);
}
