import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCondition } from '../../../sim/car/condition.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { LOANER_SLOT } from '../../../sim/career/models.ts';
import { district } from '../../../sim/garage/district/district.ts';
import { FITTINGS, isOnPremises, YARD } from '../../../sim/garage/premises.ts';
import { getOut } from '../../../sim/garage/seats.ts';
import { bodyOf, disc, gapTo, grown, overlaps } from '../../../sim/garage/shape.ts';
import { walkControls } from '../../../sim/garage/walking.ts';
import { unpackControls } from '../../../sim/protocol/packed-controls.ts';
import { WALKING } from '../../../sim/tuning/garage.ts';
import { DEALERS, EAST, NORTH, newGarage, OWN, play, putCar, sit, THROTTLE, WEST } from '../../support/garage.ts';

test('people walk the way that the keys point, no faster on a diagonal', () => {
  const { garage, ines, kofi } = newGarage();
  for (const { walker } of [ines, kofi]) Object.assign(walker, { x: -30, y: -5 });
  play(garage, 1, { Ines: walkControls({ x: -1, y: 0 }, false), Kofi: walkControls({ x: 1, y: 1 }, false) });

  expect(ines.walker).toMatchObject({ x: expect.closeTo(-34.4, 0), y: -5 });
  expect(kofi.walker.x + 30).toBeCloseTo(kofi.walker.y + 5);
  expect(Math.hypot(kofi.walker.vx, kofi.walker.vy)).toBeCloseTo(WALKING.walk);
});

test('in the yard the quickest car is held to 20 m/s, even on boost', () => {
  const { garage, ines } = newGarage();
  const car = putCar(garage, 0, { x: -3, y: 0, ...WEST });
  sit(garage, ines, 0);
  let fastest = 0;
  play(garage, 3, { Ines: { ...THROTTLE, boost: true } }, () => (fastest = Math.max(fastest, car.speed)));

  expect(fastest).toBeCloseTo(20, 1);
});

test('in the yard nothing is damaged or worn, by a wall or by another car', () => {
  const { garage, mara } = newGarage();
  sit(garage, mara, OWN);
  putCar(garage, OWN, { x: -25, y: -5, ...NORTH, speed: 20 });
  putCar(garage, DEALERS, { x: -25, y: 5, ...EAST });
  const impacts = play(garage, 6, { Mara: THROTTLE }).filter(({ type }) => type === 'impact');

  expect(impacts[0]).toMatchObject({ place: DEALERS, other: OWN, speed: expect.closeTo(20, 0) });
  expect(garage.berths[DEALERS].car.y).toBeGreaterThan(10);
  for (const place of [OWN, DEALERS]) expect(garage.berths[place].car.condition).toEqual(newCondition());
});

test.each([
  ['column', { x: 11.15, y: 0 }],
  ['wall', { x: 13.5, y: -17.8 }],
  ['lamp', { x: -20, y: 25 }],
  ['tree', { x: -12, y: 17 }],
])('a %s stops a person and a car', (kind, start) => {
  const { garage, ines, kofi } = newGarage();
  Object.assign(kofi.walker, start);
  play(garage, 2, { Kofi: walkControls({ x: 0, y: 1 }, true) });
  expect(FITTINGS.filter((thing) => gapTo(thing, kofi.walker) < WALKING.radius + 0.01)).toMatchObject([{ kind }]);

  const stoppedAt = kofi.walker.y;
  Object.assign(kofi.walker, { x: -40, y: 0 });
  sit(garage, ines, OWN);
  const car = putCar(garage, OWN, { ...start, ...NORTH, speed: 20 });
  expect(play(garage, 1, { Ines: THROTTLE })[0]).toMatchObject({ type: 'impact', place: OWN });
  expect(car.y + car.spec.length / 2).toBeLessThan(stoppedAt + WALKING.radius + 0.01);
});

test('a car knocks a person aside, harmlessly, and drives on', () => {
  const { garage, ines, kofi } = newGarage();
  sit(garage, ines, OWN);
  const car = putCar(garage, OWN, { x: -10, y: 0, ...WEST, speed: 15 });
  Object.assign(kofi.walker, { x: -20, y: 0.2 });
  const events = play(garage, 2, { Ines: THROTTLE });

  expect(events).toEqual([{ type: 'knock', person: 'Kofi' }]);
  expect(kofi.walker.y).toBeGreaterThan(1.5);
  expect(kofi.walker.stagger).toBe(0);
  expect(car).toMatchObject({ y: 0, speed: expect.closeTo(20, 0) });
});

test('a horn sounds at most once in 0.8 s, however it is pressed, and a passenger can reach it', () => {
  const { garage, ines, kofi } = newGarage();
  const { car } = garage.berths[OWN];
  sit(garage, ines, OWN);
  sit(garage, kofi, OWN, 'passenger');
  let [blasts, sounding] = [0, false];
  play(garage, 4, { Ines: IDLE, Kofi: () => ({ ...IDLE, horn: garage.tick % 2 === 0 }) }, () => {
    blasts += Number(car.horn && !sounding);
    sounding = car.horn;
  });

  expect(blasts).toBe(5);
});

test.each([
  ['the owner in their own car', 'Mara', OWN, true],
  ['the owner in the loaner', 'Mara', LOANER_SLOT, true],
  ['the owner in the dealer’s car', 'Mara', DEALERS, false],
  ['a guest in the owner’s car', 'Ines', OWN, false],
])('whether the gate opens for %s', (_, name, place, opens) => {
  const { garage } = newGarage();
  sit(
    garage,
    garage.people.find(({ id }) => id === name),
    place,
  );
  const car = putCar(garage, place, { x: -50, y: 0, ...WEST });
  play(garage, 5, { [name]: THROTTLE });

  expect(!isOnPremises(car)).toBe(opens);
});

test('a guest cannot push a car through the gate, or take the wheel of one that was left outside', () => {
  const { garage, mara, ines, kofi } = newGarage();
  const car = putCar(garage, OWN, { x: YARD.west + 4, y: 0, ...WEST });
  sit(garage, ines, 5);
  putCar(garage, 5, { x: -50, y: 0, ...WEST, speed: 20 });
  play(garage, 5, { Ines: THROTTLE });
  expect(isOnPremises(car)).toBe(true);

  sit(garage, mara, OWN);
  putCar(garage, OWN, { x: -100, y: 40, ...NORTH });
  play(garage, 1);
  getOut(garage, mara);
  expect(() => sit(garage, kofi, OWN)).toThrow('Only its owner');
  sit(garage, kofi, OWN, 'passenger');
});

test('whatever guests do, every car and person stays in the yard and out of the walls, undamaged', async () => {
  const spells = fc.array(fc.tuple(fc.nat(2 ** 22), fc.nat(2 ** 22)), { minLength: 12, maxLength: 12 });
  await fc.assert(
    fc.property(fc.nat(9), spells, (place, inputs) => {
      const { garage, ines, kofi } = newGarage();
      const conditions = JSON.stringify(garage.berths.map(({ car }) => car.condition));
      sit(garage, ines, place);
      for (const [driving, walking] of inputs) {
        play(garage, 0.8, {
          Ines: { ...unpackControls(driving), throttle: driving % 4 ? 1 : 0, brake: driving % 4 ? 0 : 1 },
          Kofi: unpackControls(walking),
        });
        for (const body of [...garage.berths.map(({ car }) => grown(bodyOf(car), -0.5)), disc(kofi.walker, 0.05)]) {
          expect(
            district()
              .solids.near(body)
              .filter((wall) => overlaps(body, wall)),
          ).toEqual([]);
          expect(isOnPremises(body)).toBe(true);
        }
      }
      expect(JSON.stringify(garage.berths.map(({ car }) => car.condition))).toBe(conditions);
    }),
    { seed: 5, numRuns: 20 },
  );
});
