// Cars that come, go, or are put back other than by driving them.
import { createGarageCar, type GarageCar } from './driving.ts';
import { type Garage, occupant, type Person, ROLES, type Stock } from './garage.ts';
import { ENTRANCE, PLACES, SPARE_PLACES } from './premises.ts';
import { standAt, standBeside } from './seats.ts';
import { bodyOf, boxAt, overlaps } from './shape.ts';

/** In its own place, or out in the yard if another car is standing there. */
function carAtHome(
  { berths }: Garage,
  place: number,
  { spec, condition }: Pick<GarageCar, 'spec' | 'condition'>,
): GarageCar {
  const others = berths.filter((_, other) => other !== place).map(({ car }) => bodyOf(car));
  const pose = [PLACES[place], ...SPARE_PLACES].find((spot) =>
    others.every((other) => !overlaps(boxAt(spot, spec.length, spec.width), other)),
  );
  return createGarageCar(spec, pose ?? PLACES[place], condition);
}

function giveUpRunIn(garage: Garage, place: number): void {
  if (garage.run?.start?.place === place) garage.run = null;
}

function tow(garage: Garage, place: number): void {
  const berth = garage.berths[place];
  berth.car = carAtHome(garage, place, berth.car);
  berth.parked = false;
  giveUpRunIn(garage, place);
}

/** Back to the garage from anywhere: a driver with their car and its passenger, and anyone else on foot. */
export function recall(garage: Garage, person: Person): void {
  if (person.seat?.role === 'driver') tow(garage, person.seat.place);
  else standAt(garage, person, [ENTRANCE]);
}

/** Every car that has no driver goes back to its place. Twice, since one may be standing in another's. */
export function tidy(garage: Garage): void {
  const idle = PLACES.map((_, place) => place).filter((place) => !occupant(garage, place, 'driver'));
  for (const place of [...idle, ...idle]) tow(garage, place);
}

/** Takes the career's word for a car that is not out on the streets.  */
export function restock(garage: Garage, place: number, stock: Stock): void {
  const berth = garage.berths[place];
  const replaced = stock.id !== berth.stock.id || stock.spec.carClass !== berth.stock.spec.carClass;

  for (const role of replaced || stock.racing ? ROLES : []) {
    const person = occupant(garage, place, role);
    if (person) standBeside(garage, person, { place, role });
  }
  if (replaced || stock.racing) giveUpRunIn(garage, place);
  if (replaced) berth.car = carAtHome(garage, place, stock);
  Object.assign(berth.car.condition.level, stock.condition.level);
  Object.assign(berth.car.condition.ceiling, stock.condition.ceiling);
  berth.stock = stock;
}
