// The job board: round trips from the gate, through depots, and back.

import { wholeParts } from '../career/parts.ts';
import { byRating } from '../drivers/ratings.ts';
import { pick, type Random, seeded, shuffled } from '../math/random.ts';
import { CAR_CLASSES, type CarClass, CLASSES } from '../tuning/classes.ts';
import { COURIERS, JOB_KINDS, JOBS, type JobKind } from '../tuning/streets.ts';
import { DEPOTS } from './district/plan.ts';
import { rounds, routeOf, type Stop } from './district/rounds.ts';
import { lengthOf } from './district/routes.ts';
import { timeAlong } from './pace.ts';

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

function createJob(kind: JobKind, stops: readonly Stop[], random: Random): Job {
  const length = Math.round(lengthOf(routeOf(stops, 'road')));
  const quick = routeOf(stops, 'quick');
  const { fee, pay, bonus, window } = JOBS[kind];
  return {
    kind,
    cargo: pick(random, CARGO[kind]),
    stops,
    length,
    pay: wholeParts(fee + (pay * length) / 1000),
    bonus: wholeParts((bonus * length) / 1000),
    times: byRating(CAR_CLASSES, (carClass) => {
      const perfect = timeAlong(quick, CLASSES[carClass], COURIERS.perfect);
      return [Math.round(perfect * window[0]), Math.round(perfect * window[1])] as const;
    }),
  };
}

/** One job of each kind. Each is picked for a depot of its own, or the central ones would take every trip. */
export function jobBoard(seed: number): Job[] {
  const random = seeded(seed);
  const trips = shuffled(random, rounds());
  const depots = shuffled(random, DEPOTS).map(([name]) => name);
  const taken: (readonly Stop[])[] = [];
  return JOB_KINDS.map((kind, n) => {
    const suited = trips.filter(
      (stops) => !taken.includes(stops) && stops.some(({ offRoad }) => offRoad) === (kind === 'salvage'),
    );
    const trip = suited.find((stops) => stops.some(({ name }) => name === depots[n])) ?? suited[0];
    taken.push(trip);
    return createJob(kind, trip, random);
  });
}
