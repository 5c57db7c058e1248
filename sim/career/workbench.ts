// What an owner can do with parts and cars. Each refuses with an `InputError` before it changes anything.
import {
  type Condition,
  copyCondition,
  overall,
  repair,
  repairable,
  SUBSYSTEMS,
  type Subsystem,
} from '../car/condition.ts';
import { InputError } from '../input-error.ts';
import { points } from '../protocol/format.ts';
import { ECONOMY } from '../tuning/career.ts';
import { type Career, MOST_RETIRED, type OwnedCar } from './career.ts';
import { buildCar, ownedAt } from './cars.ts';
import { LOANER_SLOT, MODELS } from './models.ts';
import { wholeParts } from './parts.ts';
import { licenceProblem } from './promotion.ts';

/** A page names a car by its id, so that what it asks never falls on the car that has since taken the same bay. */
export function carWithId(career: Career, id: string): OwnedCar {
  const car = career.cars.find((owned) => owned.id === id);
  if (!car) throw new InputError('That car is no longer in your garage.');
  return car;
}

interface RepairQuote {
  readonly after: Condition;
  readonly cost: number;
}

/** What `parts` would do for one subsystem, or for all of them worst first. It costs the points that the gauges gain. */
export function quoteRepair(condition: Condition, parts: number, subsystem?: Subsystem): RepairQuote {
  const after = copyCondition(condition);
  repair(after, parts, subsystem && [subsystem]);
  const restored = SUBSYSTEMS.reduce((sum, part) => sum + points(after.level[part]) - points(condition.level[part]), 0);
  return { after, cost: Math.min(parts, restored / 100) };
}

export function repairCar(career: Career, car: OwnedCar, subsystem?: Subsystem): void {
  if (repairable(car.condition) === 0) throw new InputError(`${car.name} is as good as it will ever be.`);
  if (career.parts === 0) throw new InputError('You have no parts. A parts run or a race will earn some.');
  const { after, cost } = quoteRepair(car.condition, career.parts, subsystem);
  car.condition = after;
  car.spent += cost;
  career.parts = wholeParts(career.parts - cost);
}

export type Livery = Pick<OwnedCar, 'name' | 'color' | 'number'>;

export function paintCar(career: Career, car: OwnedCar, livery: Livery, firstChoice: boolean): void {
  if (car.slot === LOANER_SLOT) throw new InputError("The loaner is the yard's, and stays as it is.");
  const classmates = career.cars.filter(({ slot }) => MODELS[slot].carClass === MODELS[car.slot].carClass);
  if (firstChoice) for (const other of classmates) other.firstChoice = false;
  Object.assign(car, livery, { firstChoice });
}

export function deliverCar(career: Career, slot: number): void {
  const car = buildCar(slot, `${career.seed.toString(36)}-${++career.carsBuilt}`);
  if (career.cars.some(({ id }) => id === car.id)) return deliverCar(career, slot);
  career.cars = [...career.cars.filter((other) => other.slot !== slot), car];
}

/** Why the model of a slot cannot be bought now, if it cannot. */
export function purchaseProblem(career: Career, slot: number): string | undefined {
  const { price, carClass } = MODELS[slot];
  const owned = ownedAt(career, slot);
  if (owned) return `${owned.name} is in that bay. Retire it first.`;
  const short = points(price) - points(career.parts);
  return licenceProblem(career, carClass) ?? (short > 0 ? `You need ${short} more parts.` : undefined);
}

export function buyCar(career: Career, slot: number): void {
  const problem = purchaseProblem(career, slot);
  if (problem) throw new InputError(problem);
  career.parts = Math.max(0, wholeParts(career.parts - MODELS[slot].price));
  deliverCar(career, slot);
}

export function scrapValue({ slot, condition }: OwnedCar): number {
  const left = overall(condition.ceiling);
  return wholeParts(Math.max(0, MODELS[slot].price * ECONOMY.scrapShare * left * left - repairable(condition)));
}

/** A car goes to the wall, for what the breaker pays. The loaner goes back to the yard, which sends another. */
export function retireCar(career: Career, car: OwnedCar): void {
  if (car.slot === LOANER_SLOT) return deliverCar(career, LOANER_SLOT);
  career.parts += scrapValue(car);
  career.cars = career.cars.filter((other) => other !== car);
  career.wall = [...career.wall, { ...car, season: career.season.number }].slice(-MOST_RETIRED);
}

/** What a driver keeps of parts earned in the car of a slot. */
export const driversShare = (slot: number, parts: number): number =>
  wholeParts(slot === LOANER_SLOT ? parts * ECONOMY.loanerShare : parts);

/** Returns what was paid. */
export function earn(career: Career, car: OwnedCar, parts: number): number {
  const paid = driversShare(car.slot, parts);
  career.parts += paid;
  car.earned += paid;
  return paid;
}
