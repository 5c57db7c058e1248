// The bare road: a centre line whose edges neither fold nor overlap, before anything is built beside it.
import { InputError } from '../input-error.ts';
import { CIRCUIT_LIMITS } from '../tuning/circuit.ts';
import { SAMPLE_SPACING, VERGES } from '../tuning/furnishing.ts';
import { type CentreLine, centreLineOf, ribbonOf } from './centre-line.ts';
import { around, limitSlope, startingAt } from './loop.ts';
import { type Crossing, findCrossings, measureRoom, type Room, whereIs } from './neighbours.ts';
import { type CircuitPoint, SIDES, type Side } from './track.ts';

export interface Road extends CentreLine {
  readonly room: Room;
  readonly crossings: readonly Crossing[];
}

export const onSide = <T>(pair: { readonly left: T; readonly right: T }, side: Side): T =>
  side > 0 ? pair.left : pair.right;

/** Throws an `InputError` where the points leave no room for a road. */
export function layRoad(points: readonly CircuitPoint[]): Road {
  const line = centreLineOf(ribbonOf(points), SAMPLE_SPACING);
  const crossings = findCrossings(line);
  const room = measureRoom(line, crossings);
  const [left, right] = SIDES.map((side) =>
    limitSlope(
      onSide(line, side).map((width, i) => Math.min(width, onSide(room, side)[i] - VERGES.shoulder)),
      VERGES.slope * line.spacing,
    ),
  );
  // Rounding to the millimetre must not refuse a road of exactly the least width.
  const pinched = left.findIndex(
    (width, i) => !(width + right[i] > CIRCUIT_LIMITS.narrowest - 0.01 && Math.min(width, right[i]) >= 0),
  );
  if (pinched >= 0) {
    throw new InputError(
      `there is no room for a road ${whereIs(line, pinched)}: it turns too sharply or runs into another stretch`,
    );
  }
  return { ...line, left, right, room, crossings };
}

/** The same road, with sample `first` as its sample 0. */
export function roadFrom(road: Road, first: number): Road {
  const turn = (values: Float64Array) => startingAt(values, first);
  return {
    ...road,
    x: turn(road.x),
    y: turn(road.y),
    dirX: turn(road.dirX),
    dirY: turn(road.dirY),
    curvature: turn(road.curvature),
    left: turn(road.left),
    right: turn(road.right),
    room: { left: turn(road.room.left), right: turn(road.room.right) },
    crossings: road.crossings.map(({ under, over, reach }) => ({
      under: around(under - first, road.count),
      over: around(over - first, road.count),
      reach,
    })),
  };
}

/** Calls `visit` for each sample from one distance to a greater, on any lap. */
export function forStretch(
  { spacing, count }: Pick<Road, 'spacing' | 'count'>,
  from: number,
  to: number,
  visit: (i: number, distance: number) => void,
): void {
  for (let k = Math.ceil(from / spacing); k * spacing <= to; k++) visit(around(k, count), k * spacing);
}
