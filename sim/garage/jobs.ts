// The job board: round trips from the gate, through depots, and back.

import { byRating } from '../drivers/ratings.ts';
import { pick, type Random, seeded, shuffled } from '../math/random.ts';
import { CAR_CLASSES, type CarClass, CLASSES } from '../tuning/classes.ts';
import { COURIERS, JOB_BOARD, JOB_KINDS, JOBS, type JobKind } from '../tuning/streets.ts';
import { DEPOTS, HOME } from './district/plan.ts';
import { lengthOf, routeThrough, type Way, type Waypoint } from './district/routes.ts';
import { pointOf, streetThrough } from './district/streets.ts';
import { timeAlong } from './pace.ts';
import { apart, type Point } from './shape.ts';

export interface Stop extends Point {
  readonly name: string;
}

export interface Job {
  readonly kind: JobKind;
  readonly cargo: string;
  /** In order. The last is the yard. */
  readonly stops: readonly Stop[];
  /** By road, m. */
  readonly length: number;
  /** Parts: for finishing at all, and the most that the time bonus adds. */
  readonly pay: number;
  readonly bonus: number;
  /** For each class, the time up to which the bonus is whole and the time at which it is gone, s. */
  readonly times: Readonly<Record<CarClass, readonly [number, number]>>;
}

const CARGO: Readonly<Record<JobKind, readonly string[]>> = {
  regular: ['Brake pads', 'Wheel bearings', 'Gaskets and hoses', 'Clutch plates', 'Springs and dampers'],
  express: ['A gearbox, by tonight', 'Pistons for the dyno', 'Fuel pumps, overdue', 'A crank for the night shift'],
  fragile: ['Windscreens', 'Headlamp glass', 'Dials and gauges', 'Ceramic brake discs'],
  salvage: ['A barn-find engine', 'Axles from a wreck', 'Panels off the pile', 'A seized supercharger'],
};

const YARD_STOP: Stop = { name: 'The Workshop', ...pointOf(HOME) };
const STOPS = DEPOTS.map(([name, spot]) => ({
  stop: { name, ...pointOf(spot) },
  offRoad: streetThrough(spot).street.kind === 'track',
}));

export const routeOf = (stops: readonly Stop[], way: Way): Waypoint[] => routeThrough([YARD_STOP, ...stops], way);

const doublesBack = (path: readonly Waypoint[]): boolean => path.some((point, n) => point === path[n + 2]);

function isWorthDriving(stops: readonly Stop[]): boolean {
  const { length, leastLeg, leastSaving } = JOB_BOARD;
  if (stops.some((stop, n) => apart(stop, stops[n - 1] ?? YARD_STOP) < leastLeg)) return false;
  const road = routeOf(stops, 'road');
  const metres = lengthOf(road);
  if (metres < length[0] || metres > length[1] || doublesBack(road)) return false;
  const quick = routeOf(stops, 'quick');
  return metres - lengthOf(quick) >= leastSaving && !doublesBack(quick);
}

function chooseStops(kind: JobKind, random: Random): Stop[] {
  for (;;) {
    const chosen = shuffled(random, STOPS).slice(0, JOB_BOARD.stops);
    const stops = [...chosen.map(({ stop }) => stop), YARD_STOP];
    if (chosen.some(({ offRoad }) => offRoad) === (kind === 'salvage') && isWorthDriving(stops)) return stops;
  }
}

/** Whole points, as screens show them, so that what is promised is what is paid. */
export const wholeParts = (parts: number): number => Math.round(parts * 100) / 100;

function createJob(kind: JobKind, random: Random): Job {
  const stops = chooseStops(kind, random);
  const length = Math.round(lengthOf(routeOf(stops, 'road')));
  const quick = routeOf(stops, 'quick');
  const { pay, bonus, window } = JOBS[kind];
  return {
    kind,
    cargo: pick(random, CARGO[kind]),
    stops,
    length,
    pay: wholeParts((pay * length) / 1000),
    bonus: wholeParts((bonus * length) / 1000),
    times: byRating(CAR_CLASSES, (carClass) => {
      const perfect = timeAlong(quick, CLASSES[carClass], COURIERS.perfect);
      return [Math.round(perfect * window[0]), Math.round(perfect * window[1])] as const;
    }),
  };
}

/** One job of each kind. A seed always gives the same board. */
export const jobBoard = (seed: number): Job[] => JOB_KINDS.map((kind, n) => createJob(kind, seeded(seed, n)));
