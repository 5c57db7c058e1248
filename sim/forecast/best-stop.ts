// The cheapest way for one car to reach the flag from where it is.
import { bestStint } from '../drivers/stints.ts';
import { wrap } from '../math/scalar.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { STRATEGY } from '../tuning/pit.ts';
import type { Compound } from '../tuning/tread.ts';
import { briefingOf, treadPerLap } from './briefing.ts';
import { bestRepair } from './damage.ts';

export interface Stop {
  /** It comes in at the end of this lap. */
  readonly lap: number;
  readonly compound: Compound;
  readonly repairSeconds: number;
}

/** The race distance of the next pit entry that the car can take, m. */
export const nextEntry = ({ track }: RaceView, { distance }: CarView): number => {
  const from = Math.max(0, distance);
  return from + wrap(track.pit.entry - from, track.length);
};

/** The lap that a stop at that entry would end. */
export const nextStopLap = (view: RaceView, car: CarView): number =>
  Math.round(nextEntry(view, car) / view.track.length);

export const canStop = (view: RaceView, car: CarView): boolean =>
  view.setup.session === 'race' &&
  view.phase !== 'finishing' &&
  (car.status === 'running' || car.status === 'recovering') &&
  nextStopLap(view, car) < view.setup.laps;

/** Seconds that a stop without repairs would cost now. */
export const stopLoss = (view: RaceView): number =>
  briefingOf(view).pitTimes.loss * (view.safetyCar.state === 'out' ? STRATEGY.safetyCarLoss : 1);

/** The next stop, if there should be one, and the seconds that tires and stops will cost from the next entry on. */
export function planToFlag(view: RaceView, car: CarView): { stop: Stop | null; cost: number } {
  const plan = briefingOf(view).plans[car.index];
  const lap = nextStopLap(view, car);
  const lapsLeft = view.setup.laps - lap;
  if (lapsLeft <= 0) return { stop: null, cost: 0 };
  const tread = car.tread - ((nextEntry(view, car) - car.distance) / view.track.length) * treadPerLap(view, car);
  const stopAfter = (laps: number, cost: number): { stop: Stop | null; cost: number } => {
    if (laps === lapsLeft) return { stop: null, cost };
    const { seconds, gain } = bestRepair(view, car, lapsLeft - laps);
    const { compound } = plan.fresh[lapsLeft - laps];
    return { stop: { lap: lap + laps, compound, repairSeconds: seconds }, cost: cost - gain };
  };
  const stint = bestStint(plan, car.compound, tread, lapsLeft);
  const [now, later] = [stopAfter(0, stopLoss(view) + plan.fresh[lapsLeft].cost), stopAfter(stint.laps, stint.cost)];
  return now.cost < later.cost ? now : later;
}

/** Null if it does best to stay out, or cannot stop. */
export const bestStop = (view: RaceView, car: CarView): Stop | null =>
  canStop(view, car) ? planToFlag(view, car).stop : null;
