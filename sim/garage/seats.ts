// Getting in and out, arriving and leaving. A refusal is an `InputError` whose message is for the one who asked.
import { InputError } from '../input-error.ts';
import { cos, sin } from '../math/trig.ts';
import { TICK } from '../tuning/clock.ts';
import { GARAGE, WALKING } from '../tuning/garage.ts';
import type { GarageCar } from './driving.ts';
import { bodiesOf, type Garage, isOnFoot, occupant, type Person, type Role, type Seat } from './garage.ts';
import { ENTRANCE, GATE, isOnPremises } from './premises.ts';
import { beside, bodyOf, disc, gapTo, overlaps, type Point, type Shape } from './shape.ts';
import { hasRoom, walkerAt } from './walking.ts';

/** Whether a guest may take the wheel of a car that stands here: all of it is inside the gate. */
export const isOpenToGuests = (body: Shape): boolean => isOnPremises(body) && !overlaps(body, GATE);

function whyNot(garage: Garage, person: Person, { place, role }: Seat): string | undefined {
  const { stock, car } = garage.berths[place];
  const sitter = occupant(garage, place, role);
  if (stock.racing) return `${stock.name} is away at a race.`;
  if (sitter && role === 'driver') return `${sitter.name} got to the wheel first.`;
  if (sitter) return `${sitter.name} is in the passenger seat.`;
  if (role === 'driver' && !person.isOwner && !isOpenToGuests(bodyOf(car))) return 'Only its owner drives it out here.';
  return undefined;
}

export function getIn(garage: Garage, person: Person, seat: Seat): void {
  const { stock, car } = garage.berths[seat.place];
  if (person.seat) throw new InputError('You are in a car already.');
  const refusal = whyNot(garage, person, seat);
  if (refusal) throw new InputError(refusal);
  if (gapTo(bodyOf(car), person.walker) > GARAGE.reach + GARAGE.reachSlack) {
    throw new InputError(`${stock.name} is out of reach.`);
  }
  if (car.speed > GARAGE.boardingSpeed) throw new InputError(`${stock.name} is moving too fast.`);
  person.seat = seat;
}

/** Their own door first, then across the other seat. The driver sits on the left. */
function doorsOf(car: GarageCar, role: Role): Point[] {
  const out = (car.spec.width / 2 + WALKING.radius + 0.05) * (role === 'driver' ? 1 : -1);
  return [out, -out].flatMap((left) => [0, 0.7, -0.7].map((ahead) => beside(car, ahead, left)));
}

export function getOut(garage: Garage, person: Person): void {
  if (!person.seat) throw new InputError('You are on foot already.');
  const { car } = garage.berths[person.seat.place];
  if (car.speed > GARAGE.boardingSpeed) throw new InputError('Wait until the car has stopped.');
  const bodies = bodiesOf(garage);
  const door = doorsOf(car, person.seat.role).find((point) => hasRoom(point, bodies));
  if (!door) throw new InputError('Boxed in: neither door will open.');
  person.walker = { ...walkerAt(door), dirX: car.dirX, dirY: car.dirY };
  person.seat = null;
}

/** Stands someone at the first of `points` that is clear, or else as near to the first as there is room. */
export function standAt(garage: Garage, person: Person, points: readonly Point[]): void {
  const others = garage.people.filter((other) => other !== person && isOnFoot(other));
  const taken = [...bodiesOf(garage), ...others.map(({ walker }) => disc(walker, 2 * WALKING.radius))];
  let spot = points.find((point) => hasRoom(point, taken));
  for (let turn = 0; !spot; turn += 0.7) {
    const point = { x: points[0].x + (cos(turn) * turn) / 6, y: points[0].y + (sin(turn) * turn) / 6 };
    if (hasRoom(point, taken)) spot = point;
  }
  person.walker = walkerAt(spot);
  person.seat = null;
}

/** Puts someone on foot beside a seat's car, however it is hemmed in. */
export const standBeside = (garage: Garage, person: Person, { place, role }: Seat): void =>
  standAt(garage, person, doorsOf(garage.berths[place].car, role));

/** Their seat is free at once, and their car stays where it stops. */
export function leave(garage: Garage, person: Person): void {
  person.gone ??= { tick: garage.tick, seat: person.seat };
  person.seat = null;
}

/** `resuming`: the same page has reconnected, rather than been loaded afresh. */
export function arrive(garage: Garage, who: Pick<Person, 'id' | 'name' | 'isOwner'>, resuming: boolean): Person {
  const guests = garage.people.filter(({ id, gone, isOwner }) => !gone && !isOwner && id !== who.id);
  if (!who.isOwner && guests.length >= GARAGE.mostPeople - 1) throw new InputError('This garage is full.');
  const known = garage.people.find(({ id }) => id === who.id);
  if (known) leave(garage, known);
  const person = known ?? { ...who, walker: walkerAt(ENTRANCE), seat: null, gone: null };
  const { seat = null, tick = 0 } = person.gone ?? {};
  const brief = resuming && (garage.tick - tick) * TICK <= GARAGE.seatKept;
  if (seat && brief && !whyNot(garage, person, seat)) person.seat = seat;
  else if (seat) standBeside(garage, person, seat);
  else standAt(garage, person, [person.walker]);
  person.gone = null;

  const absent = garage.people.filter(({ gone, isOwner }) => gone && !isOwner);
  const forgotten = absent.slice(0, -GARAGE.mostPeople);
  garage.people = [...garage.people.filter((other) => other !== person && !forgotten.includes(other)), person];
  return person;
}
