// Between world coordinates and track coordinates.
import { clamp, lerp, smoothstep } from '../math/scalar.ts';
import { around } from './loop.ts';
import type { Side, Stretch, Track, Verge } from './track.ts';

/** A point in both systems. */
export interface Place {
  x: number;
  y: number;
  /** The sample at or just behind it. */
  segment: number;
  /** From the start line, in [0, length], m. */
  along: number;
  offset: number;
}

export interface Pose {
  x: number;
  y: number;
  dirX: number;
  dirY: number;
}

/** Samples that one search may walk: more than any car covers in a step, even inside a hairpin. */
const SEARCH = 12;

/** Brings `segment`, `along` and `offset` up to date with `x` and `y`, searching from the last segment. */
export function locate(track: Track, place: Place): void {
  const { x, y, dirX, dirY, count } = track;
  let from = place.segment;
  for (let walked = 0; ; walked++) {
    const to = from + 1 === count ? 0 : from + 1;
    const fromX = place.x - x[from];
    const fromY = place.y - y[from];
    const toX = place.x - x[to];
    const toY = place.y - y[to];
    const past = fromX * dirX[from] + fromY * dirY[from];
    const short = -(toX * dirX[to] + toY * dirY[to]);
    if (walked < SEARCH && (short < 0 || past < 0)) {
      from = short < 0 ? to : from === 0 ? count - 1 : from - 1;
      continue;
    }
    const share = past + short > 0 ? clamp(past / (past + short), 0, 1) : 0;
    place.segment = from;
    place.along = (from + share) * track.spacing;
    place.offset = lerp(fromY * dirX[from] - fromX * dirY[from], toY * dirX[to] - toX * dirY[to], share);
    return;
  }
}

/** The sample at or just behind any distance, on any lap. */
export const segmentAt = (track: Track, distance: number): number =>
  around(Math.floor(distance / track.spacing), track.count);

/** A per-sample value at any distance, on any lap. */
export function valueAt(track: Track, values: Float64Array, distance: number): number {
  const samples = distance / track.spacing;
  const whole = Math.floor(samples);
  const from = around(whole, track.count);
  return lerp(values[from], values[from + 1 === track.count ? 0 : from + 1], samples - whole);
}

/** The world position at a distance and offset, facing along the road. */
export function poseAt(track: Track, distance: number, offset = 0): Pose {
  const alongX = valueAt(track, track.dirX, distance);
  const alongY = valueAt(track, track.dirY, distance);
  const norm = Math.sqrt(alongX * alongX + alongY * alongY);
  const dirX = alongX / norm;
  const dirY = alongY / norm;
  return {
    x: valueAt(track, track.x, distance) - dirY * offset,
    y: valueAt(track, track.y, distance) + dirX * offset,
    dirX,
    dirY,
  };
}

export const vergeOn = (track: Track, side: Side): Verge => (side > 0 ? track.left : track.right);

/** From 0. `along` is in [0, length]. */
export const sectorAt = ({ sectors }: Track, along: number): number =>
  along < sectors[0] ? 0 : along < sectors[1] ? 1 : 2;

/** `along` is in [0, length]. */
export const isWithin = ({ start, end }: Stretch, along: number): boolean =>
  start <= end ? along >= start && along < end : along >= start || along < end;

/** The middle of the pit road at a distance from `pit.entry` to `pit.exit`. Both ends lie just inside the track's edge. */
export function pitRoadOffset(track: Track, distance: number): number {
  const { side, entry, limitStart, limitEnd, exit, laneOffset, width } = track.pit;
  const onTrack = side * (valueAt(track, vergeOn(track, side).edge, distance) - width / 3);
  return lerp(onTrack, laneOffset, smoothstep(entry, limitStart, distance) * smoothstep(exit, limitEnd, distance));
}
