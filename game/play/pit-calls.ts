// The driver's choices for their next stop. The feed says only whether one is called, so they are kept here.
import { repairable } from '../../sim/car/condition.ts';
import { planStints } from '../../sim/drivers/stints.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { createCourse } from '../../sim/race/course.ts';
import type { PitCall } from '../../sim/race/racer.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import { PIT, STRATEGY } from '../../sim/tuning/pit.ts';
import { COMPOUND_NAMES } from '../../sim/tuning/tread.ts';

/** Between the repair times on offer, s. */
const REPAIR_STEP = 3;

/** The best set for the laps that will be left, and repairs if a gauge is low. */
export function suggestedCall({ setup, track }: RaceView, car: CarView): PitCall {
  const { fresh } = planStints(createCourse(setup, track), setup.laps, PIT.loss, 1);
  const low = Math.min(...Object.values(car.condition.level)) < CONDITION.low;
  return { compound: fresh[setup.laps - car.lap].compound, repairSeconds: low ? STRATEGY.repairSeconds : 0 };
}

export const nextCompound = (call: PitCall): PitCall => ({
  ...call,
  compound: COMPOUND_NAMES[(COMPOUND_NAMES.indexOf(call.compound) + 1) % COMPOUND_NAMES.length],
});

/** A longer stay, and back to none once there would be nothing more to mend. */
export function nextRepairs(call: PitCall, car: CarView): PitCall {
  const useful = Math.min(PIT.longestRepair, Math.ceil(repairable(car.condition) / PIT.repairRate));
  return {
    ...call,
    repairSeconds: call.repairSeconds >= useful ? 0 : Math.min(useful, call.repairSeconds + REPAIR_STEP),
  };
}
