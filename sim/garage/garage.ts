// One player's garage: its ten cars, the people in it, and the parts run under way. Plain data.
import type { Condition } from '../car/condition.ts';
import type { CarSpec } from '../car/spec.ts';
import { createGarageCar, type GarageCar } from './driving.ts';
import type { PartsRun } from './parts-run.ts';
import { PLACES } from './premises.ts';
import { bodyOf } from './shape.ts';
import type { Body, Walker } from './walking.ts';

export const ROLES = ['driver', 'passenger'] as const;
export type Role = (typeof ROLES)[number];

export interface Seat {
  readonly place: number;
  readonly role: Role;
}

/** What the career says stands in a place. */
export interface Stock {
  readonly id: string;
  readonly name: string;
  readonly spec: CarSpec;
  readonly condition: Condition;
  readonly owned: boolean;
  /** Entered in a race, so nobody can get into it here. */
  readonly racing: boolean;
}

interface Berth {
  stock: Stock;
  car: GarageCar;
  /** Empty and still, so it is not stepped until something disturbs it. */
  parked: boolean;
}

export interface Person {
  readonly id: string;
  name: string;
  readonly isOwner: boolean;
  /** Where they stand, while they have no seat. */
  walker: Walker;
  seat: Seat | null;
  /** Null while they are here. Otherwise when they went, and the seat that they had. */
  gone: { readonly tick: number; readonly seat: Seat | null } | null;
}

export interface Garage {
  tick: number;
  /** By place. */
  readonly berths: Berth[];
  people: Person[];
  run: PartsRun | null;
}

const createBerth = (stock: Stock, place: number): Berth => ({
  stock,
  car: createGarageCar(stock.spec, PLACES[place], stock.condition),
  parked: true,
});

/** Every car starts in its own place. */
export const createGarage = (stock: readonly Stock[]): Garage => ({
  tick: 0,
  berths: stock.map(createBerth),
  people: [],
  run: null,
});

export const occupant = ({ people }: Garage, place: number, role: Role): Person | undefined =>
  people.find(({ seat }) => seat?.place === place && seat.role === role);

export const isOnFoot = ({ seat, gone }: Person): boolean => !seat && !gone;

export const whereIs = ({ berths }: Garage, { seat, walker }: Person): Walker | GarageCar =>
  seat ? berths[seat.place].car : walker;

export const bodiesOf = ({ berths }: Garage): Body[] =>
  berths.map(({ car }) => ({ ...bodyOf(car), vx: car.vx, vy: car.vy }));
