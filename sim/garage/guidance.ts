// Directions for a driver on a parts run.
import { cos, sin } from '../math/trig.ts';
import type { Pose } from '../track/place.ts';
import { lengthOf, route, routeThrough, type Waypoint } from './district/routes.ts';
import { SPACING } from './district/streets.ts';
import type { PartsRun } from './parts-run.ts';
import { facing, type Point } from './shape.ts';
import { placeName } from './whereabouts.ts';

export interface Guidance {
  /** From the car through every stop that is left. */
  readonly path: readonly Waypoint[];
  /** Along it to the next stop, m. */
  readonly toStop: number;
  /** Where the quick way to the next stop differs from that path, and the metres that it saves. */
  readonly shortCut: { readonly path: readonly Waypoint[]; readonly saves: number } | null;
  readonly turn: { readonly way: 'left' | 'right' | 'round' | 'on'; readonly onto: string; readonly metres: number };
}

/** Turns are announced this many waypoints ahead, and measured across this many each way. */
const [FORESIGHT, CHORD] = [45, 3];
/** The sine of the least bend that counts as a turn. */
const TURN = 0.72;

function isAhead(car: Readonly<Pose>, path: readonly Point[]): boolean {
  const { dirX, dirY } = facing(path[0], path[Math.min(2, path.length - 1)]);
  return dirX * car.dirX + dirY * car.dirY > -0.5;
}

function nextTurn(car: Readonly<Pose>, path: readonly Waypoint[]): Guidance['turn'] {
  if (!isAhead(car, path)) return { way: 'round', onto: placeName(path[0]), metres: 0 };
  for (let n = 1; n < Math.min(FORESIGHT, path.length - CHORD - 1); n++) {
    const [into, out] = [facing(path[Math.max(0, n - CHORD)], path[n]), facing(path[n], path[n + CHORD])];
    const sine = into.dirX * out.dirY - into.dirY * out.dirX;
    if (Math.abs(sine) < TURN) continue;
    return { way: sine > 0 ? 'left' : 'right', onto: placeName(path[n + CHORD + 1]), metres: n * SPACING };
  }
  return { way: 'on', onto: placeName(path[0]), metres: 0 };
}

/** It keeps to the road, until the driver turns toward a short cut. */
export function guide({ x, y, heading }: Point & { readonly heading: number }, { job, reached }: PartsRun): Guidance {
  const car = { x, y, dirX: cos(heading), dirY: sin(heading) };
  const stops = job.stops.slice(reached);
  const [road, quick] = [route(car, stops[0], 'road'), route(car, stops[0], 'quick')];
  const committed = quick[0].rough || (isAhead(car, quick) && !isAhead(car, road));
  const leg = committed ? quick : road;
  const path = [...leg, ...routeThrough(stops, 'road').slice(1)];
  const saves = lengthOf(leg) - lengthOf(quick);
  const shortCut = saves > SPACING ? { path: quick.filter((point) => !leg.includes(point)), saves } : null;
  return { path, toStop: lengthOf(leg), shortCut, turn: nextTurn(car, path) };
}
