// What stands in each of the garage's slots.
import { isWrecked, newCondition } from '../car/condition.ts';
import type { Entrant } from '../drivers/entrant.ts';
import type { VehicleRatings } from '../drivers/ratings.ts';
import { ECONOMY } from '../tuning/career.ts';
import type { CarClass } from '../tuning/classes.ts';
import { lapLoss } from './ageing.ts';
import type { Career, OwnedCar } from './career.ts';
import { designOf, LOANER_SLOT, MODELS } from './models.ts';

/** A car as it stands in the garage. One that is not owned is the dealer's, new, and stays inside the gate. */
export interface GarageCar extends OwnedCar {
  /** True of the loaner too. */
  readonly owned: boolean;
  readonly carClass: CarClass;
  /** With `carClass` and `id`, what `specOf` takes. */
  readonly ratings: VehicleRatings;
}

type Fleet = Pick<Career, 'cars' | 'season'>;

export function buildCar(slot: number, id: string): OwnedCar {
  const { name, color, number } = MODELS[slot];
  const worn = ECONOMY.loanerCondition;
  const condition = slot === LOANER_SLOT ? { level: { ...worn }, ceiling: { ...worn } } : newCondition();
  const log = { starts: 0, wins: 0, podiums: 0, runs: 0, distance: 0, earned: 0, spent: 0 };
  return { id, slot, name, color, number, firstChoice: false, condition, scars: [], ...log };
}

export const ownedAt = ({ cars }: Pick<Career, 'cars'>, slot: number): OwnedCar | undefined =>
  cars.find((car) => car.slot === slot);

export function carAt(career: Fleet, slot: number): GarageCar {
  const car = ownedAt(career, slot);
  const { carClass, ratings } = MODELS[slot];
  return {
    ...(car ?? buildCar(slot, `dealer-${slot}`)),
    owned: car !== undefined,
    carClass: slot === LOANER_SLOT ? career.season.carClass : carClass,
    ratings,
  };
}

/** All ten, by slot. */
export const garageCars = (career: Fleet): GarageCar[] => MODELS.map((_, slot) => carAt(career, slot));

/** The cars that may enter a race of a class: the first choice, then the healthiest, then the loaner, then any wreck. */
export function eligibleCars(career: Fleet, carClass: CarClass): GarageCar[] {
  const standing = ({ slot, condition, firstChoice }: GarageCar): number =>
    isWrecked(condition) ? 2 : slot === LOANER_SLOT ? 1 : firstChoice ? -1 : lapLoss(condition.level);
  return garageCars(career)
    .filter((car) => car.owned && (car.slot === LOANER_SLOT || car.carClass === carClass))
    .map((car) => ({ ...car, carClass }))
    .sort((a, b) => standing(a) - standing(b));
}

/** What an entrant takes from the car that they bring. */
export const entryOf = (car: OwnedCar): Pick<Entrant, 'color' | 'number' | 'vehicle' | 'condition'> => ({
  color: car.color,
  number: car.number,
  condition: car.condition,
  vehicle: {
    id: car.id,
    name: car.name,
    ratings: MODELS[car.slot].ratings,
    customFields: [],
    design: designOf(car.slot),
  },
});
