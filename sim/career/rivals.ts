// The AI drivers of a season, whose cars age by the same rules as the player's.
import { type Condition, copyCondition, newCondition, repair, repairable } from '../car/condition.ts';
import type { Entrant } from '../drivers/entrant.ts';
import { HOUSE_ROSTER } from '../drivers/house-roster.ts';
import { random, seeded } from '../math/random.ts';
import { SEASON, SERIES } from '../tuning/career.ts';
import type { CarClass } from '../tuning/classes.ts';
import { ceilingsAfter, isCompetitive } from './ageing.ts';
import type { RivalCar } from './career.ts';

const DRIVERS = new Map(HOUSE_ROSTER.map((entrant) => [entrant.id, entrant]));

export const RIVAL_IDS = [...DRIVERS.keys()];

export const rivalDriver = (id: string): Entrant => DRIVERS.get(id) as Entrant;

export function meetRivals(seed: number, carClass: CarClass): RivalCar[] {
  const first = SEASON.firstRival[carClass];
  const stream = seeded(seed, first);
  return RIVAL_IDS.slice(first, first + SERIES[carClass].field - 1).map((driver) => {
    const starts = Math.floor(random(stream) * SEASON.rivalAge);
    const ceiling = ceilingsAfter(newCondition().ceiling, starts);
    return { driver, starts, condition: { level: { ...ceiling }, ceiling } };
  });
}

/** After a race the team repairs all that it can, and replaces a car that is no longer competitive. */
export function serviceRival(rival: RivalCar, raced: Condition): void {
  const keeps = isCompetitive(raced);
  rival.starts = keeps ? rival.starts + 1 : 0;
  rival.condition = keeps ? copyCondition(raced) : newCondition();
  repair(rival.condition, repairable(rival.condition) + 1);
}
