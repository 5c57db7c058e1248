// Where a car would come out of the pits if it took the next entry.
import { repairable } from '../car/condition.ts';
import { wrapSigned } from '../math/scalar.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { referenceTime } from '../race/course.ts';
import { segmentAt } from '../track/place.ts';
import { REJOIN } from '../tuning/forecast.ts';
import { PIT } from '../tuning/pit.ts';
import { canStop, nextEntry, nextStopLap, stopLoss } from './best-stop.ts';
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
  if (car.status !== 'pit') return 0;
  const entered = view.events.findLast((event) => event.type === 'pit-entry' && event.car === car.entrant.id);
  if (!entered) return 0;
  const { course, pitTimes } = briefingOf(view);
  const entry = car.distance - wrapSigned(car.distance - view.track.pit.entry, view.track.length);
  const lost = view.time - entered.time - (referenceTime(course, car.distance) - referenceTime(course, entry));
  return Math.max(0, 1 - lost / pitTimes.loss) * stopLoss(view);
}

/** The share of a perfect lap's time that the car gives away, by its last clean lap. */
function slackOf(view: RaceView, car: CarView): number {
  const last = car.laps.findLast(({ lap, valid }) => valid && lap > 1);
  return last ? last.seconds / briefingOf(view).course.lapTime - 1 : REJOIN.usualSlack;
}

/** Null for a car that has no stop to make. */
export function rejoinAfterStop(view: RaceView, car: CarView, repairSeconds = 0): Rejoin | null {
  if (!canStop(view, car)) return null;
  const { course } = briefingOf(view);
  const { entry, exit } = view.track.pit;
  const loss = stopLoss(view) + Math.min(repairSeconds, repairable(car.condition) / PIT.repairRate);
  const lap = nextStopLap(view, car);
  // Times are along a perfect lap. Gaps would not do: they stretch and shrink where the leader went through the pits.
  const here = referenceTime(course, car.distance);
  const toEntry = referenceTime(course, nextEntry(view, car)) - here;
  const inLane = referenceTime(course, exit) - referenceTime(course, entry) + loss;
  const hindrance = REJOIN.hindrance * Math.max(0, course.speeds[segmentAt(view.track, exit)] - PIT.limit);

  function leadOf(other: CarView): number {
    const isStopping = other.pitCalled && nextStopLap(view, other) <= lap;
    const otherLoss = isStopping ? stopLoss(view) : lossToCome(view, other);
    const slack = slackOf(view, other);
    const heldUp =
      hindrance - (other.drs === 'off' ? 0 : REJOIN.drsGain) + inLane * Math.max(0, slack - REJOIN.usualSlack);
    const atEntry = referenceTime(course, other.distance) - here + toEntry * (slackOf(view, car) - slack);
    return atEntry + loss - (otherLoss > 0 ? otherLoss : heldUp);
  }

  const traffic = view.order
    .filter((other) => other !== car && other.status !== 'retired')
    .map((other) => ({ car: other, lead: leadOf(other) }))
    .sort((a, b) => b.lead - a.lead);
  return { rank: 1 + traffic.filter(({ lead }) => lead > 0).length, loss, traffic };
}
