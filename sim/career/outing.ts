// Follows a car that is out of the garage, and writes what happens to it in its log.
import type { Car } from '../car/car.ts';
import { type Condition, SUBSYSTEMS } from '../car/condition.ts';
import { AGEING } from '../tuning/career.ts';
import { CONDITION } from '../tuning/condition.ts';
import { LONGEST_CAUSE, MOST_SCARS, type OwnedCar } from './career.ts';

export interface Outing {
  /** A copy of the car's record, always up to date. */
  readonly car: OwnedCar;
  /** Since the last blow that scarred it, s. */
  sinceCrash: number;
}

export const beginOuting = (car: OwnedCar): Outing => ({ car: JSON.parse(JSON.stringify(car)), sinceCrash: Infinity });

/** `seconds` have passed since the last call. Returns whether the car has just taken a blow. `cause` is asked for once a crash. */
export function followCar(
  outing: Outing,
  driven: Pick<Car, 'condition' | 'speed'>,
  cause: () => string,
  seconds: number,
): boolean {
  const { car } = outing;
  const { level, ceiling } = car.condition;
  const now = driven.condition;
  const blow = (ceiling.chassis - now.ceiling.chassis) / CONDITION.ceilingShare;
  outing.sinceCrash += seconds;
  if (blow >= AGEING.scarFrom) {
    if (outing.sinceCrash > AGEING.oneCrash) {
      const lost = { engine: 0, tires: 0, chassis: 0 };
      car.scars = [...car.scars, { start: car.starts, cause: cause().slice(0, LONGEST_CAUSE), lost }].slice(
        -MOST_SCARS,
      );
    }
    const { lost } = car.scars[car.scars.length - 1];
    for (const part of SUBSYSTEMS) lost[part] += Math.max(0, ceiling[part] - now.ceiling[part]);
    outing.sinceCrash = 0;
  }
  for (const part of SUBSYSTEMS) {
    ceiling[part] = Math.min(ceiling[part], now.ceiling[part]);
    level[part] = Math.min(ceiling[part], now.level[part]);
  }
  car.distance += driven.speed * seconds;
  return blow > 0;
}

/** Brings the garage's record of a car up to date with its outing. Doing it twice changes nothing more. */
export function recordOuting(stored: OwnedCar, outing: Outing): void {
  const { condition, scars, distance } = beginOuting(outing.car).car;
  const { ceiling } = stored.condition;
  keepLower(condition, { level: ceiling, ceiling });
  Object.assign(stored, { condition, scars, distance });
}

/** Lowers each level and ceiling of `condition` to that of `other`, where it is higher. */
export function keepLower(condition: Condition, other: Condition): void {
  for (const part of SUBSYSTEMS) {
    condition.level[part] = Math.min(condition.level[part], other.level[part]);
    condition.ceiling[part] = Math.min(condition.ceiling[part], other.ceiling[part]);
  }
}
