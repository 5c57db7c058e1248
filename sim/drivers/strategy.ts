// When a team calls its car in, and for what.
import { SUBSYSTEMS } from '../car/condition.ts';
import { clamp, wrap } from '../math/scalar.ts';
import type { Race } from '../race/race.ts';
import type { PitCall, Racer } from '../race/racer.ts';
import { PIT, STRATEGY } from '../tuning/pit.ts';
import type { Compound } from '../tuning/tread.ts';
import { bestStint, type StintPlan } from './stints.ts';

export const startingCompound = (plan: StintPlan, laps: number): Compound => plan.fresh[laps].compound;

export const distanceToPitEntry = ({ course: { track } }: Race, { car }: Racer): number =>
  wrap(track.pit.entry - car.along, track.length);

/** Whole laps from the next pit entry, or the one that the car is in, to the flag. */
function lapsAfterStop(race: Race, racer: Racer): number {
  const { pit, length } = race.course.track;
  const entryRoad = pit.limitStart - pit.entry;
  const entry = racer.car.distance + wrap(distanceToPitEntry(race, racer) + entryRoad, length);
  return clamp(Math.round(race.setup.laps - entry / length), 0, race.setup.laps);
}

function needsRepair({ car }: Racer, lapsLeft: number): boolean {
  const { level, ceiling } = car.condition;
  const worthwhile = (PIT.repairRate * STRATEGY.repairSeconds) / 2;
  return (
    lapsLeft >= STRATEGY.repairLaps &&
    SUBSYSTEMS.some((part) => level[part] < STRATEGY.repairBelow && ceiling[part] - level[part] > worthwhile)
  );
}

/** What the team would do at the next stop. */
export function chooseStop(race: Race, racer: Racer): PitCall {
  const lapsLeft = lapsAfterStop(race, racer);
  const { compound } = race.notebook.plans[racer.index].fresh[lapsLeft];
  return { compound, repairSeconds: needsRepair(racer, lapsLeft) ? STRATEGY.repairSeconds : 0 };
}

/** Once a lap, in time to move over for the entry, weighs stopping now against the best later plan. */
export function considerStop(race: Race, racer: Racer): void {
  const { car, mind } = racer;
  if (car.distance < mind.nextStopCheck) return;
  const toEntry = distanceToPitEntry(race, racer);
  const warning = Math.min(STRATEGY.callAhead * car.spec.topSpeed, race.course.track.length / 2);
  mind.nextStopCheck = car.distance + toEntry + (toEntry > warning + 1 ? -warning : 1);
  const lapsLeft = lapsAfterStop(race, racer);
  if (
    toEntry > warning + 1 ||
    racer.pitCall ||
    lapsLeft < 1 ||
    race.phase !== 'racing' ||
    race.setup.session !== 'race'
  )
    return;

  const plan = race.notebook.plans[racer.index];
  const loss = plan.pitLoss * (race.safetyCar.state === 'out' ? STRATEGY.safetyCarLoss : 1);
  const teamMateDue = race.racers.some(
    (other) => other.box === racer.box && (other.pitCall || other.pit?.stage === 'in'),
  );
  const now = loss + plan.fresh[lapsLeft].cost + (teamMateDue ? race.notebook.pitTimes.change : 0);
  if (needsRepair(racer, lapsLeft) || now < bestStint(plan, car.compound, car.tread, lapsLeft).cost) {
    racer.pitCall = chooseStop(race, racer);
  }
}
