import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyCondition, harm, repairable, SUBSYSTEMS } from '../../../sim/car/condition.ts';
import { eligibleCars, garageCars } from '../../../sim/career/cars.ts';
import { LOANER_SLOT, MODELS } from '../../../sim/career/models.ts';
import { beginOuting, followCar } from '../../../sim/career/outing.ts';
import { createCareer } from '../../../sim/career/season.ts';
import { buyCar, paintCar, quoteRepair, repairCar, retireCar } from '../../../sim/career/workbench.ts';

function garage(parts) {
  const career = { ...createCareer('Mara', 1), parts };
  return { career, car: career.cars[0] };
}

test('a new garage holds ten cars in three classes, of which a club car and the loaner are yours', () => {
  const cars = garageCars(garage(0).career);

  expect(cars.map(({ carClass }) => carClass[0]).join('')).toBe('fffgggcccc');
  expect(cars.filter(({ owned }) => owned).map(({ slot }) => slot)).toEqual([6, LOANER_SLOT]);
});

test('a repair does what its preview said, spends only what it restores, and moves no ceiling', async () => {
  const share = fc.double({ min: 0.001, max: 1, noNaN: true });
  const rule = fc.property(
    share,
    share,
    share,
    share,
    fc.constantFrom(undefined, ...SUBSYSTEMS),
    (a, b, c, purse, subsystem) => {
      const parts = Math.ceil(purse * 100) / 100;
      const { career, car } = garage(parts);
      harm(car.condition, a, b, c);
      const before = copyCondition(car.condition);
      const { after, cost } = quoteRepair(car.condition, parts, subsystem);
      repairCar(career, car, subsystem);

      expect(car.condition).toEqual(after);
      expect(after.ceiling).toEqual(before.ceiling);
      expect(Math.abs(parts - career.parts - cost)).toBeLessThan(1e-9);
      expect(Math.abs(repairable(before) - repairable(after) - cost)).toBeLessThan(0.015);
    },
  );
  await fc.assert(rule, { seed: 1 });
});

test('too few parts go to the worst subsystem, unless one is named', () => {
  const { car } = garage(0);
  harm(car.condition, 0.2, 0.3, 0.5);

  expect(quoteRepair(car.condition, 0.1).after.level).toEqual({ engine: 0.8, tires: 0.7, chassis: 0.6 });
  expect(quoteRepair(car.condition, 0.1, 'engine').after.level).toEqual({ engine: 0.9, tires: 0.7, chassis: 0.5 });
});

test.each([
  [6, 100, 'Pipit Sprint is in that bay'],
  [LOANER_SLOT, 100, 'is in that bay'],
  [7, 1, 'You need 280 more parts'],
  [3, 100, 'top 3 of the Clubman Cup'],
  [0, 100, 'top 3 of the GT Trophy'],
])('slot %i cannot be bought with %i parts: %s', (slot, parts, why) => {
  const { career } = garage(parts);

  expect(() => buyCar(career, slot)).toThrow(why);
  expect(career).toEqual(garage(parts).career);
});

test('a retired car goes to the wall with its story, and its bay takes a new one at a loss', () => {
  const { career, car } = garage(5);
  paintCar(career, car, { name: 'Old Faithful', color: '#14c486', number: 8 }, false);
  retireCar(career, car);
  buyCar(career, car.slot);

  expect(career.wall).toMatchObject([{ id: car.id, name: 'Old Faithful', number: 8, season: 1 }]);
  expect(garageCars(career)[car.slot]).toMatchObject({ name: 'Pipit Sprint', owned: true });
  expect(garageCars(career)[car.slot].id).not.toBe(car.id);
  expect(career.parts).toBeCloseTo(5 - MODELS[car.slot].price / 2);
});

test('the healthiest car is entered first, unless another is the first choice', () => {
  const { career, car } = garage(10);
  buyCar(career, 7);
  harm(car.condition, 0.3, 0.3, 0);
  const order = () => eligibleCars(career, 'club').map(({ slot }) => slot);

  expect(order()).toEqual([7, 6, LOANER_SLOT]);
  paintCar(career, car, { name: car.name, color: car.color, number: car.number }, true);
  expect(order()).toEqual([6, 7, LOANER_SLOT]);
});

test('each crash leaves one scar, however many times the car bounces, and wear leaves none', () => {
  const { car } = garage(0);
  const outing = beginOuting(car);
  const driven = { condition: copyCondition(car.condition), speed: 10 };
  const step = (seconds, cause, ...damage) => {
    harm(driven.condition, ...damage);
    followCar(outing, driven, () => cause, seconds);
  };
  step(60, 'wear', 0.1, 0.1, 0);
  step(0.1, 'wall', 0, 0, 0.2);
  step(0.5, 'rebound', 0, 0, 0.1);
  step(10, 'post', 0, 0, 0.05);

  expect(outing.car.scars).toMatchObject([
    { cause: 'wall', lost: { engine: 0, chassis: expect.closeTo(0.09) } },
    { cause: 'post', lost: { chassis: expect.closeTo(0.015) } },
  ]);
  expect(outing.car).toMatchObject({ condition: driven.condition, distance: 706 });
});
