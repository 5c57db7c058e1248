// Which parts of a lap lie near each other: where it crosses itself, and how much ground each side has.
import { InputError } from '../input-error.ts';
import { magnitude, wrapSigned } from '../math/scalar.ts';
import { CIRCUIT_LIMITS } from '../tuning/circuit.ts';
import { VERGES } from '../tuning/furnishing.ts';
import type { CentreLine } from './centre-line.ts';
import { after, around } from './loop.ts';

/** In samples: the middle of each level, and how far the bridge reaches either way along both. */
export interface Crossing {
  readonly under: number;
  readonly over: number;
  readonly reach: number;
}

/** How far from the centre line each side's ground reaches before another part of the lap is nearer, m. */
export interface Room {
  readonly left: Float64Array;
  readonly right: Float64Array;
}

/** Nothing is built further than this from the centre line, m. */
const AMPLE_ROOM = 42;
/** From a crossing to the end of its bridge, m. */
const LONGEST_REACH = 160;
/** Two levels this far apart, parapet to parapet, have left their bridge, m. */
const PARTED = 8;
/** Samples within this distance along the lap are one stretch, m. */
const SAME_STRETCH = 40;
/** Map squares in a row: more than the longest lap can span. */
const ROW = 1 << 14;

/** Calls `visit` with each sample and each group of samples that may lie within `range` of it. */
function forNeighbours(line: CentreLine, range: number, visit: (i: number, others: readonly number[]) => void): void {
  const { x, y, count } = line;
  const squares = new Map<number, number[]>();
  for (let i = 0; i < count; i++) {
    const key = Math.floor((x[i] - x[0]) / range) * ROW + Math.floor((y[i] - y[0]) / range);
    const square = squares.get(key);
    if (square) square.push(i);
    else squares.set(key, [i]);
  }
  for (const [key, square] of squares) {
    for (const step of [-ROW - 1, -ROW, -ROW + 1, -1, 0, 1, ROW - 1, ROW, ROW + 1]) {
      const others = squares.get(key + step);
      if (others) for (const i of square) visit(i, others);
    }
  }
}

/** Where a sample is, in words that lead to the place in the user's file. */
export const whereIs = ({ spacing }: CentreLine, i: number): string => `${Math.round(i * spacing)} m into the lap`;

function segmentsCross({ x, y, count, spacing }: CentreLine, i: number, j: number): boolean {
  // Along one straight, only rounding would decide which side of a segment a point is on.
  if (Math.abs(wrapSigned(i - j, count)) < 3 || magnitude(x[i] - x[j], y[i] - y[j]) > 2.1 * spacing) return false;
  const isLeft = (from: number, point: number) => {
    const to = after(from, count);
    return (x[to] - x[from]) * (y[point] - y[from]) > (y[to] - y[from]) * (x[point] - x[from]);
  };
  return isLeft(i, j) !== isLeft(i, after(j, count)) && isLeft(j, i) !== isLeft(j, after(i, count));
}

function bridgeReach(line: CentreLine, under: number, over: number): number {
  const { x, y, left, right, count, spacing } = line;
  const haveParted = (a: number, b: number) => {
    const [i, j] = [around(under + a, count), around(over + b, count)];
    const roads = Math.max(left[i], right[i]) + Math.max(left[j], right[j]);
    return magnitude(x[i] - x[j], y[i] - y[j]) > roads + 2 * VERGES.parapet + PARTED;
  };
  const longest = Math.min(LONGEST_REACH / spacing, Math.abs(wrapSigned(over - under, count)) / 2);
  for (let k = 1; k < longest; k++) {
    if (haveParted(k, k) && haveParted(k, -k) && haveParted(-k, k) && haveParted(-k, -k)) return k;
  }
  throw new InputError(
    `the road crosses itself ${whereIs(line, under)} and again ${whereIs(line, over)}, ` +
      'at too shallow an angle or in too tight a loop for a bridge',
  );
}

/** The later pass goes over the earlier. */
export function findCrossings(line: CentreLine): Crossing[] {
  const crossings: Crossing[] = [];
  forNeighbours(line, 4 * line.spacing, (under, others) => {
    for (const over of others) {
      if (over < under || !segmentsCross(line, under, over)) continue;
      if (crossings.length === CIRCUIT_LIMITS.bridges) {
        throw new InputError(
          `the road crosses itself more than ${CIRCUIT_LIMITS.bridges} times; the points must be one lap, in driving order`,
        );
      }
      crossings.push({ under, over, reach: bridgeReach(line, under, over) });
    }
  });
  return crossings.sort((a, b) => a.under - b.under);
}

/**
 * Grows a circle on each side of each sample until it touches the lap somewhere else. That one measure keeps walls
 * short of both the next stretch and the centre of a corner. Between two stretches, the ground is halved edge to edge.
 */
export function measureRoom(line: CentreLine, crossings: readonly Crossing[]): Room {
  const { x, y, dirX, dirY, count, spacing, curvature } = line;
  const left = curvature.map((bend) => 1 / Math.max(bend, 1 / AMPLE_ROOM));
  const right = curvature.map((bend) => 1 / Math.max(-bend, 1 / AMPLE_ROOM));
  const levels = new Int32Array(count);
  const otherLevels = new Int32Array(count);
  crossings.forEach(({ under, over, reach }, index) => {
    for (let k = -reach; k <= reach; k++) {
      levels[around(under + k, count)] |= 1 << (2 * index);
      levels[around(over + k, count)] |= 2 << (2 * index);
    }
    for (let k = -2 * reach; k <= 2 * reach; k++) {
      otherLevels[around(under + k, count)] |= 2 << (2 * index);
      otherLevels[around(over + k, count)] |= 1 << (2 * index);
    }
  });
  const sameStretch = SAME_STRETCH / spacing;

  forNeighbours(line, 2 * AMPLE_ROOM, (i, others) => {
    for (const j of others) {
      const dx = x[j] - x[i];
      const dy = y[j] - y[i];
      const across = dy * dirX[i] - dx * dirY[i];
      const squared = dx * dx + dy * dy;
      const room = across > 0 ? left : right;
      if (squared >= 2 * AMPLE_ROOM * Math.abs(across)) continue;
      if (levels[i] & otherLevels[j] || levels[j] & otherLevels[i]) continue;
      const apart = Math.abs(i - j);
      let wider = 0;
      if (apart > sameStretch && count - apart > sameStretch) {
        const facing = dx * dirY[j] - dy * dirX[j] > 0 ? line.left[j] : line.right[j];
        wider = facing - (across > 0 ? line.left[i] : line.right[i]);
      }
      const nearing = Math.abs(across) + wider;
      if (nearing > 0) room[i] = Math.min(room[i], (squared - wider * wider) / (2 * nearing));
    }
  });
  return { left, right };
}
