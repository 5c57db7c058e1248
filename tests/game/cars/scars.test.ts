import { expect, test } from 'vitest';
import { scarsOf } from '../../../game/cars/scars.ts';
import { harm, newCondition, repair } from '../../../sim/car/condition.ts';

function crashed(chassis) {
  const condition = newCondition();
  harm(condition, 0, 0, chassis);
  return condition;
}

test('a new car has no scars, and a harder crash leaves more dents', () => {
  expect(scarsOf(newCondition())).toEqual({ dents: 0, primer: 0, welds: 0, soot: 0 });
  expect([0.06, 0.25, 0.5, 0.8].map((damage) => scarsOf(crashed(damage)).dents)).toEqual([1, 2, 3, 4]);
});

test('a repair takes the dents out, and the welds and primer stay', () => {
  const [grazed, wrecked] = [crashed(0.03), crashed(0.8)];
  for (const condition of [grazed, wrecked]) repair(condition, 9);
  expect(scarsOf(grazed)).toMatchObject({ dents: 0, primer: 0, welds: 1 });
  expect(scarsOf(wrecked)).toMatchObject({ dents: 0, primer: 2, welds: 12 });
});
