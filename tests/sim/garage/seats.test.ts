import { expect, test } from 'vitest';
import { IDLE } from '../../../sim/car/controls.ts';
import { MODELS } from '../../../sim/career/models.ts';
import { occupant } from '../../../sim/garage/garage.ts';
import { BAYS, FLOOR, PLACES } from '../../../sim/garage/premises.ts';
import { arrive, getIn, getOut, leave } from '../../../sim/garage/seats.ts';
import { apart, beside, bodyOf, gapTo } from '../../../sim/garage/shape.ts';
import { recall, restock, tidy } from '../../../sim/garage/stock.ts';
import { GARAGE } from '../../../sim/tuning/garage.ts';
import { DEALERS, NORTH, newGarage, OWN, play, putCar, sit, THROTTLE, WEST, walkTo } from '../../support/garage.ts';

const leftOf = (car, { x, y }) => (y - car.y) * car.dirX - (x - car.x) * car.dirY;

test('a garage holds nine cars in bays and one out front, in the three classes', () => {
  const { garage } = newGarage();

  expect(garage.berths.map(({ car }) => gapTo(FLOOR, car) < 0)).toEqual([...BAYS.map(() => true), false]);
  expect(BAYS).toHaveLength(9);
  expect(MODELS).toHaveLength(PLACES.length);
  expect(new Set(garage.berths.map(({ car }) => car.spec.carClass))).toEqual(new Set(['club', 'gt', 'formula']));
});

test.each(PLACES.map((_, place) => place))(
  'a guest can get into the car in place %i, drive it off and get out',
  (place) => {
    const { garage, ines } = newGarage();
    sit(garage, ines, place);
    const events = play(garage, 1.2, { Ines: THROTTLE });
    play(garage, 2);
    getOut(garage, ines);

    expect(events.filter(({ type }) => type === 'impact')).toEqual([]);
    expect(apart(garage.berths[place].car, PLACES[place])).toBeGreaterThan(5);
  },
);

test('of two people reaching for one seat, one gets it and the other is told', () => {
  const { garage, ines, kofi } = newGarage();
  sit(garage, ines, OWN);

  expect(() => sit(garage, kofi, OWN)).toThrow('Ines got to the wheel first.');
  expect([ines.seat, kofi.seat]).toEqual([{ place: OWN, role: 'driver' }, null]);
});

test('a second person rides along, and a third finds no seat', () => {
  const { garage, mara, ines, kofi } = newGarage();
  sit(garage, ines, OWN);
  sit(garage, kofi, OWN, 'passenger');

  expect(occupant(garage, OWN, 'passenger')).toBe(kofi);
  expect(() => sit(garage, mara, OWN, 'passenger')).toThrow('Kofi is in the passenger seat.');
});

test('nobody gets into a car from across the room, or in or out of one at speed', () => {
  const { garage, ines, kofi } = newGarage();
  expect(() => getIn(garage, ines, { place: DEALERS, role: 'driver' })).toThrow('out of reach');

  sit(garage, ines, OWN);
  putCar(garage, OWN, { x: -20, y: 0, ...WEST, speed: 10 });
  expect(() => sit(garage, kofi, OWN, 'passenger')).toThrow('too fast');
  expect(() => getOut(garage, ines)).toThrow('stopped');
});

test('only the driver’s controls move a car', () => {
  const { garage, ines, kofi } = newGarage();
  const car = putCar(garage, OWN, { x: -20, y: 0, ...WEST });
  sit(garage, ines, OWN);
  sit(garage, kofi, OWN, 'passenger');
  walkTo(garage, garage.people[0], OWN);

  play(garage, 1, { Ines: IDLE, Kofi: THROTTLE, Mara: THROTTLE });
  expect(car.x).toBe(-20);
  play(garage, 1, { Ines: THROTTLE, Kofi: { ...IDLE, brake: 1 } });
  expect(car.x).toBeLessThan(-23);
});

test('each gets out by their own door, or by the other when theirs is blocked', () => {
  const { garage, ines, kofi } = newGarage();
  const car = putCar(garage, OWN, { x: -20, y: 0, ...WEST });
  sit(garage, ines, OWN);
  sit(garage, kofi, OWN, 'passenger');
  getOut(garage, ines);
  getOut(garage, kofi);
  expect([ines, kofi].map(({ walker }) => Math.sign(leftOf(car, walker)))).toEqual([1, -1]);

  sit(garage, ines, OWN);
  putCar(garage, DEALERS, beside(car, 0, 2.1));
  getOut(garage, ines);
  expect(leftOf(car, ines.walker)).toBeLessThan(-1);
});

test('a driver who is boxed in stays in, and is told why', () => {
  const { garage, ines } = newGarage();
  const car = putCar(garage, OWN, { x: -20, y: 0, ...WEST });
  sit(garage, ines, OWN);
  putCar(garage, 3, beside(car, 0, 2.1));
  putCar(garage, 4, beside(car, 0, -2.1));

  expect(() => getOut(garage, ines)).toThrow('Boxed in');
  expect(ines.seat).not.toBeNull();
});

test('a car stops, and stays where it is left, when its driver disconnects', () => {
  const { garage, ines } = newGarage();
  sit(garage, ines, OWN);
  const car = putCar(garage, OWN, { x: -10, y: 0, ...WEST, speed: 18 });
  leave(garage, ines);
  play(garage, 3);
  const left = { x: car.x, y: car.y };
  play(garage, 5);

  expect(car).toMatchObject({ ...left, speed: 0 });
  expect(left.x).toBeLessThan(-15);
});

test('a reload puts you on foot beside your car, wherever it has rolled to', () => {
  const { garage, ines } = newGarage();
  sit(garage, ines, OWN);
  const car = putCar(garage, OWN, { x: -10, y: 0, ...WEST, speed: 18 });
  leave(garage, ines);
  play(garage, 3);
  arrive(garage, ines, false);

  expect(ines.seat).toBeNull();
  expect(gapTo(bodyOf(car), ines.walker)).toBeGreaterThan(0.3);
  expect(gapTo(bodyOf(car), ines.walker)).toBeLessThan(GARAGE.reach);
});

test('a brief disconnect gives your seat back if it is free, and never takes it from someone else', () => {
  const { garage, ines, kofi } = newGarage();
  sit(garage, ines, OWN);
  leave(garage, ines);
  play(garage, 5);
  expect(arrive(garage, ines, true).seat).toEqual({ place: OWN, role: 'driver' });

  leave(garage, ines);
  sit(garage, kofi, OWN);
  expect(arrive(garage, ines, true).seat).toBeNull();
  expect(occupant(garage, OWN, 'driver')).toBe(kofi);
});

test('a long disconnect does not', () => {
  const { garage, ines } = newGarage();
  sit(garage, ines, OWN);
  leave(garage, ines);
  play(garage, GARAGE.seatKept + 1);

  expect(arrive(garage, ines, true).seat).toBeNull();
});

test('a full garage turns guests away, but never its owner', () => {
  const { garage, mara } = newGarage();
  const guest = (n) => arrive(garage, { id: `${n}`, name: `${n}`, isOwner: false }, false);
  leave(garage, mara);
  for (let n = 3; n < GARAGE.mostPeople; n++) guest(n);

  expect(() => guest(99)).toThrow('full');
  expect(arrive(garage, mara, false).gone).toBeNull();
  expect(new Set(garage.people.map(({ walker }) => `${walker.x} ${walker.y}`)).size).toBe(GARAGE.mostPeople);
});

test('a car that goes to race is emptied and locked, and is still where it was left afterwards', () => {
  const { garage, ines } = newGarage();
  const { stock } = garage.berths[OWN];
  const car = putCar(garage, OWN, { x: -20, y: 3, ...WEST });
  sit(garage, ines, OWN);

  restock(garage, OWN, { ...stock, racing: true });
  expect(ines.seat).toBeNull();
  expect(() => sit(garage, ines, OWN)).toThrow('away at a race');

  const worn = { level: { engine: 0.8, tires: 0.7, chassis: 0.6 }, ceiling: { engine: 0.9, tires: 0.9, chassis: 0.9 } };
  restock(garage, OWN, { ...stock, condition: worn });
  expect(garage.berths[OWN].car).toMatchObject({ x: car.x, y: 3, condition: worn });
});

test('a tow brings a car home with its crew, and to the yard if its bay is taken', () => {
  const { garage, mara, ines } = newGarage();
  sit(garage, mara, OWN);
  sit(garage, ines, OWN, 'passenger');
  putCar(garage, OWN, { x: -100, y: 50, ...NORTH });
  putCar(garage, DEALERS, PLACES[OWN]);

  recall(garage, mara);
  expect(garage.berths[OWN].car.x).toBeLessThan(0);
  expect(play(garage, 1)).toEqual([]);
  expect(ines.seat).toEqual({ place: OWN, role: 'passenger' });

  getOut(garage, mara);
  tidy(garage);
  expect(garage.berths.map(({ car }, place) => apart(car, PLACES[place]))).toEqual(PLACES.map(() => 0));
});
