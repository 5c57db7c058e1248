// Where a car would come out of the pits if it took the next entry.
import { repairable } from '../car/condition.ts';
import { wrapSigned } from '../math/scalar.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { referenceTime } from '../race/course.ts';
import { REJOIN } from '../tuning/forecast.ts';
import { PIT } from '../tuning/pit.ts';
import { canStop, nextStopLap, stopLoss } from './best-stop.ts';
import { briefingOf } from './briefing.ts';

export interface Rejoin {
  readonly rank: number;
  /** What the stop costs, s. */
  readonly loss: number;
  /** Every other car still racing, in the order that they would be in, with its lead over this one, s. */
  readonly traffic: readonly { readonly car: CarView; readonly lead: number }[];
}

/** Seconds that a car in the pit lane has still to lose there. */
export function lossToCome(view: RaceView, car: CarView): number {
  const entered = view.events.findLast((event) => event.type === 'pit-entry' && event.car === car.entrant.id);
  if (car.status !== 'pit' || !entered) return 0;
  const { course, pitTimes } = briefingOf(view);
  const entry = car.distance - wrapSigned(car.distance - view.track.pit.entry, view.track.length);
  const lost = view.time - entered.time - (referenceTime(course, car.distance) - referenceTime(course, entry));
  return Math.max(0, 1 - lost / pitTimes.loss) * stopLoss(view);
}

/** Null for a car that has no stop to make. */
export function rejoinAfterStop(view: RaceView, car: CarView, repairSeconds = 0): Rejoin | null {
  if (!canStop(view, car)) return null;
  const loss = stopLoss(view) + Math.min(repairSeconds, repairable(car.condition) / PIT.repairRate);
  const lap = nextStopLap(view, car);
  const lossOf = (other: CarView): number =>
    other.pitCalled && nextStopLap(view, other) <= lap ? stopLoss(view) : lossToCome(view, other);
  const traffic = view.order
    .filter((other) => other !== car && other.status !== 'retired')
    .map((other) => ({ car: other, lead: car.gap - other.gap + (loss - lossOf(other)) * REJOIN.paidByExit }))
    .sort((a, b) => b.lead - a.lead);
  return { rank: 1 + traffic.filter(({ lead }) => lead > 0).length, loss, traffic };
}
