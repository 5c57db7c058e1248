// What age has done to a car, in the terms that its owner decides by.
import { ability, type Condition, decline, type Levels, SUBSYSTEMS, type Subsystem } from '../car/condition.ts';
import { byRating, VEHICLE_RATING_NAMES, type VehicleRating, type VehicleRatings } from '../drivers/ratings.ts';
import { AGEING } from '../tuning/career.ts';
import { CONDITION, RUINED } from '../tuning/condition.ts';

/** How much longer a lap takes at these levels than in the same car when new, as a share. */
export const lapLoss = (levels: Levels): number =>
  SUBSYSTEMS.reduce((loss, part) => loss + AGEING.lapCost[part] * decline(levels[part]), 0);

export const isCompetitive = ({ ceiling }: Condition): boolean => lapLoss(ceiling) <= AGEING.competitive;

/** The ceilings after this many clean race weekends. */
export function ceilingsAfter({ engine, tires, chassis }: Levels, races: number): Levels {
  const share = races * (1 + CONDITION.qualifyingWear) * CONDITION.ceilingShare;
  const { raceWear } = CONDITION;
  return { engine: engine - share * raceWear.engine, tires: tires - share * raceWear.tires, chassis };
}

/** How many more clean race weekends a car can start while it is competitive. */
export function racesLeft({ ceiling }: Condition): number {
  let races = 0;
  while (lapLoss(ceilingsAfter(ceiling, races)) <= AGEING.competitive) races++;
  return races;
}

/** The subsystem that each rating's ability hangs on, and what is left of it at 0. The rest do not decline. */
const DEPENDS: Partial<Record<VehicleRating, readonly [Subsystem, number]>> = {
  power: ['engine', RUINED.drive],
  braking: ['tires', RUINED.braking],
  mechanicalGrip: ['tires', RUINED.grip],
};

/** For display: each rating scaled by what is left of its ability. */
export const ratingsAt = (ratings: VehicleRatings, levels: Levels): VehicleRatings =>
  byRating(VEHICLE_RATING_NAMES, (name) => {
    const depends = DEPENDS[name];
    return ratings[name] * (depends ? ability(levels[depends[0]], depends[1]) : 1);
  });
