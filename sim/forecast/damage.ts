// What a damaged car loses on a lap, and whether a repair wins that back.
import { ability, copyCondition, type Levels, repair, repairable } from '../car/condition.ts';
import { gripShare } from '../drivers/pace.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { RUINED } from '../tuning/condition.ts';
import { REPAIRS } from '../tuning/forecast.ts';
import { PIT } from '../tuning/pit.ts';
import { TREAD } from '../tuning/tread.ts';
import { briefingOf } from './briefing.ts';

/** Seconds a lap, against a new car. */
export function damageCost(view: RaceView, level: Levels): number {
  const cornering = (1 - gripShare(level, 'medium', 1)) * TREAD.lapTimePerGrip;
  return (
    briefingOf(view).course.lapTime * (cornering + (1 - ability(level.engine, RUINED.drive)) * REPAIRS.lapTimePerDrive)
  );
}

/** How long to stay for repairs with this many laps to run after them, and the seconds that this gains in all. */
export function bestRepair(view: RaceView, car: CarView, laps: number): { seconds: number; gain: number } {
  const best = { seconds: 0, gain: 0 };
  if (repairable(car.condition) < REPAIRS.leastDamage) return best;
  const condition = copyCondition(car.condition);
  const before = damageCost(view, condition.level);
  for (let seconds = 1; seconds <= PIT.longestRepair; seconds++) {
    repair(condition, PIT.repairRate);
    const gain = (before - damageCost(view, condition.level)) * laps - seconds;
    if (gain > best.gain) Object.assign(best, { seconds, gain });
  }
  return best;
}
