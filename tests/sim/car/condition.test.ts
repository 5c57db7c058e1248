import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  copyCondition,
  harm,
  isWrecked,
  newCondition,
  overall,
  repair,
  repairable,
  SUBSYSTEMS,
} from '../../../sim/car/condition.ts';
import { carAt, drive, FULL_THROTTLE, ground } from './proving-ground.ts';

function harmed(engine, tires, chassis) {
  const condition = newCondition();
  harm(condition, engine, tires, chassis);
  return condition;
}

test('30% of damage also comes off the ceiling', () => {
  const { level, ceiling } = harmed(0.1, 0, 0.5);

  expect(level).toEqual({ engine: 0.9, tires: 1, chassis: 0.5 });
  expect(ceiling).toEqual({ engine: 0.97, tires: 1, chassis: 0.85 });
});

test('through any damage and repair, a ceiling never rises and a level never exceeds it', async () => {
  const amount = fc.double({ min: 0, max: 1.5, noNaN: true });
  const history = fc.array(fc.oneof(fc.tuple(amount, amount, amount), amount), { maxLength: 40 });
  const holds = (steps) => {
    const condition = newCondition();
    return steps.every((step) => {
      const before = copyCondition(condition);
      if (Array.isArray(step)) harm(condition, ...step);
      else repair(condition, step);
      const { level, ceiling } = condition;
      return SUBSYSTEMS.every(
        (part) => ceiling[part] <= before.ceiling[part] && level[part] <= ceiling[part] && level[part] >= 0,
      );
    });
  };
  await fc.assert(fc.property(history, holds), { seed: 1, numRuns: 300 });
});

test('repair spends parts on the worst subsystem first', () => {
  const condition = harmed(0.2, 0.1, 0.5);

  expect(repair(condition, 0.4)).toBe(0);
  expect(condition.level.chassis).toBeCloseTo(0.85);
  expect(condition.level.engine).toBeCloseTo(0.85);
  expect(condition.level.tires).toBeCloseTo(0.9);
});

test('repair stops at the ceiling and returns what is left over', () => {
  const condition = harmed(0.2, 0.1, 0.5);

  expect(repairable(condition)).toBeCloseTo(0.56);
  expect(repair(condition, 1)).toBeCloseTo(0.44);
  expect(condition.level).toEqual(condition.ceiling);
  expect(overall(condition.level)).toBeCloseTo(0.92);
});

test('an engine or a chassis at 0 wrecks the car, and ruined tires do not', () => {
  expect([harmed(1, 0, 0), harmed(0, 1, 0), harmed(0, 0, 1)].map(isWrecked)).toEqual([true, false, true]);
});

test('throttle wears the engine and distance wears the tires', () => {
  const car = drive(carAt(), FULL_THROTTLE, 100, ground({ wears: true }));

  expect(1 - car.condition.level.engine).toBeCloseTo(100 * 1.5e-4, 4);
  expect(1 - car.condition.level.tires).toBeCloseTo(car.x * 2e-5, 4);
  expect(car.condition.level.chassis).toBe(1);
});
