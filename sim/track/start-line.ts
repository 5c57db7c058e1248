// Where the start line goes, and the grid and pit lane that stand by it.
import { wrapSigned } from '../math/scalar.ts';
import { GRID, PIT_LANE } from '../tuning/furnishing.ts';
import { around, blur, perSample } from './loop.ts';
import { forStretch, onSide, type Road } from './road.ts';
import { type GridSlot, type PitLane, SIDES, type Side } from './track.ts';

const GRID_LENGTH = GRID.pole + GRID.slots * GRID.pitch;
const LIMIT_START = PIT_LANE.middle - PIT_LANE.limiter / 2;
const LIMIT_END = PIT_LANE.middle + PIT_LANE.limiter / 2;
const ENTRY = LIMIT_START - PIT_LANE.entryRoad;
const EXIT = LIMIT_END + PIT_LANE.exitRoad;
/** From the track's edge to the far side of the lane, and of the boxes, m. */
const LANE_DEPTH = PIT_LANE.wall + PIT_LANE.apron + PIT_LANE.width;
const BOX_DEPTH = LANE_DEPTH + PIT_LANE.boxWidth;

/** What counts against a start line. The unit is a radian of turning under the grid. */
const COST = {
  /** Per radian of turning in the getaway, and beside the pits. */
  getaway: 0.5,
  pits: 0.5,
  /** Per m² of ground that is lacking. */
  lane: 0.2,
  buildings: 0.002,
  /** Per metre of bridge beside the pits, and under the grid. */
  bridgedPits: 1,
  bridgedGrid: 0.005,
  /** Per radian of turning in the 200 m after the getaway: of two straights, the longer wins. */
  shortRun: 0.02,
  /** For leaving the circuit's own first point, and per lap of distance from it. */
  moving: 0.08,
  distance: 0.3,
  /** For pits outside the lap, where the grandstands go. */
  outside: 0.03,
} as const;

/** Returns the sum of `perMetre` between two distances from any sample. */
function summed({ count, spacing }: Road, perMetre: (i: number) => number) {
  const upTo = new Float64Array(count + 1);
  for (let i = 0; i < count; i++) upTo[i + 1] = upTo[i] + perMetre(i) * spacing;
  const at = (k: number) => Math.floor(k / count) * upTo[count] + upTo[around(k, count)];
  return (i: number, from: number, to: number) => at(i + Math.ceil(to / spacing)) - at(i + Math.floor(from / spacing));
}

/** The sample with the straightest road for a grid and the most room for pits, and the side that they go on. */
export function chooseStart(road: Road): { first: number; side: Side } {
  const { count, crossings } = road;
  // Jitter in a survey would add up to a corner.
  const curvature = blur(road.curvature.slice(), 30);
  const turning = summed(road, (i) => Math.abs(curvature[i]));
  const bridged = summed(road, (i) => {
    const isNear = (middle: number, reach: number) => Math.abs(wrapSigned(i - middle, count)) <= reach;
    return Number(crossings.some(({ under, over, reach }) => isNear(under, reach) || isNear(over, reach)));
  });
  const inside = Math.sign(curvature.reduce((sum, bend) => sum + bend, 0));
  const roadCost = perSample(
    count,
    (i) =>
      turning(i, -GRID_LENGTH, 0) +
      COST.getaway * turning(i, 0, GRID.getaway) +
      COST.pits * turning(i, ENTRY, EXIT) +
      COST.shortRun * turning(i, GRID.getaway, GRID.getaway + 200) +
      COST.bridgedPits * bridged(i, ENTRY, EXIT) +
      COST.bridgedGrid * bridged(i, -GRID_LENGTH, 0) +
      (i === 0 ? 0 : COST.moving + COST.distance * Math.abs(wrapSigned(i / count, 1))),
  );

  let best = { first: 0, side: SIDES[0], cost: Infinity };
  for (const side of SIDES) {
    const lacking = (depth: number) =>
      summed(road, (i) => Math.max(0, onSide(road, side)[i] + depth - onSide(road.room, side)[i]));
    const lane = lacking(BOX_DEPTH + 1);
    const buildings = lacking(BOX_DEPTH + PIT_LANE.buildings);
    for (let first = 0; first < count; first++) {
      const cost =
        roadCost[first] +
        COST.lane * lane(first, (ENTRY + LIMIT_START) / 2, (LIMIT_END + EXIT) / 2) +
        COST.buildings * buildings(first, LIMIT_START, LIMIT_END) +
        (side === inside ? 0 : COST.outside);
      if (cost < best.cost) best = { first, side, cost };
    }
  }
  return best;
}

/** `poleSide` is the inside of the first corner. */
export function layGrid(road: Road, poleSide: Side): GridSlot[] {
  return Array.from({ length: GRID.slots }, (_, slot) => {
    const distance = -GRID.pole - slot * GRID.pitch;
    const i = around(Math.round(distance / road.spacing), road.count);
    const stagger = Math.min(GRID.widestStagger, GRID.stagger * (road.left[i] + road.right[i]));
    return { distance, offset: (road.left[i] - road.right[i]) / 2 + (slot % 2 ? -poleSide : poleSide) * stagger };
  });
}

export function layPitLane(road: Road, side: Side): PitLane {
  let edge = 0;
  forStretch(road, LIMIT_START, LIMIT_END, (i) => {
    edge = Math.max(edge, onSide(road, side)[i]);
  });
  return {
    side,
    entry: ENTRY,
    limitStart: LIMIT_START,
    limitEnd: LIMIT_END,
    exit: EXIT,
    laneOffset: side * (edge + LANE_DEPTH - PIT_LANE.width / 2),
    boxOffset: side * (edge + BOX_DEPTH - PIT_LANE.boxWidth / 2),
    width: PIT_LANE.width,
    boxes: Array.from(
      { length: PIT_LANE.boxes },
      (_, box) => PIT_LANE.middle + (box - (PIT_LANE.boxes - 1) / 2) * PIT_LANE.boxPitch,
    ),
  };
}
