import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide } from '../../../sim/car/collision.ts';
import { SUBSYSTEMS } from '../../../sim/car/condition.ts';
import { absorb } from '../../../sim/car/impact.ts';
import { carAt, degrees, drive, FULL_THROTTLE, ground, kph } from './proving-ground.ts';

const WALL = ground({ wall: 0 });
const lost = (car, part) => 1 - car.condition.level[part];
/** One tick after touching the wall. */
const headOn = (speed, around = WALL) => drive(carAt({ kph: speed, degrees: 90, y: -2.31 }), {}, 1 / 60, around);

test('head-on at 85 km/h takes about four fifths of the chassis, shared 1.6 : 2.5 : 5', () => {
  const car = headOn(85);

  expect(lost(car, 'chassis')).toBeCloseTo(0.8, 1);
  expect(lost(car, 'engine') / lost(car, 'chassis')).toBeCloseTo(1.6 / 5);
  expect(lost(car, 'tires') / lost(car, 'chassis')).toBeCloseTo(2.5 / 5);
  expect(1 - car.condition.ceiling.chassis).toBeCloseTo(0.3 * lost(car, 'chassis'));
});

test('head-on, the car bounces with a restitution of 0.35', () => {
  expect(-headOn(72).vy / 20).toBeCloseTo(0.35, 1);
});

test('no step takes more than 0.85 from a subsystem, however many blows land in it', () => {
  const car = headOn(330, ground({ wall: 0, wears: true }));
  absorb(car, 60, 1);

  for (const part of SUBSYSTEMS) expect(lost(car, part)).toBeGreaterThan(0.8);
  for (const part of SUBSYSTEMS) expect(lost(car, part)).toBeLessThanOrEqual(0.85);
});

test('crash damage grows smoothly from zero at the threshold', () => {
  const losses = [9.9, 10.2, 11, 13, 17].map((speed) => lost(headOn(speed * 3.6), 'chassis'));

  expect(losses[0]).toBe(0);
  expect(losses[1]).toBeLessThan(0.01);
  expect(losses).toEqual([...new Set(losses)].sort());
});

test('light damage is a third of full', () => {
  expect(lost(headOn(85, ground({ wall: 0, damage: 1 / 3 })), 'chassis')).toBeCloseTo(lost(headOn(85), 'chassis') / 3);
});

test('nothing thin is tunnelled through, at any speed or angle', async () => {
  const stays = (speed, angle, y) =>
    drive(carAt({ carClass: 'formula', kph: speed, degrees: angle, y }), { throttle: 1, boost: true }, 0.5, WALL).y < 0;
  await fc.assert(
    fc.property(
      fc.integer({ min: 50, max: 900 }),
      fc.integer({ min: 1, max: 179 }),
      fc.double({ min: -9, max: -3, noNaN: true }),
      stays,
    ),
    { seed: 4, numRuns: 200 },
  );
});

test.each([5, 15, 30])('a hit at %i degrees slides along the wall and lines the car up with it', (angle) => {
  const car = drive(carAt({ kph: 120, degrees: angle, y: -2.5 }), FULL_THROTTLE, 1, WALL);

  expect(kph(car)).toBeGreaterThan(90);
  expect(Math.abs(degrees(car))).toBeLessThan(3);
});

test('a touch under 3 m/s is free', () => {
  expect(headOn(2.9 * 3.6)).toMatchObject({ guard: 100, condition: { level: { chassis: 1 } } });
});

test('a graze costs 4 guard for each m/s over 3, no condition, and shoves the car clear', () => {
  const car = carAt({ kph: 120, degrees: 10, y: -1.4 });
  const closing = car.vy;
  drive(car, FULL_THROTTLE, 1 / 60, WALL);

  expect(100 - car.guard).toBeCloseTo(4 * (closing - 3), 0);
  expect(lost(car, 'chassis')).toBe(0);
  expect(car.vy).toBeCloseTo(-1);
});

test('grazes count at most every 0.25 s, and not in the first 0.35 s of a boost', () => {
  const car = carAt();
  absorb(car, 8, 1);
  absorb(drive(car, {}, 0.2), 8, 1);
  expect(car.guard).toBe(80);
  absorb(drive(car, { boost: true }, 0.3), 8, 1);
  expect(car.guard).toBe(80);
  absorb(drive(car, {}, 0.1), 8, 1);
  expect(car.guard).toBe(60);
});

test('guard returns at 8 a second after 2.5 s, and gravel drains it', () => {
  const car = carAt();
  absorb(car, 10, 1);

  expect(drive(car, {}, 2.4).guard).toBe(72);
  expect(drive(car, {}, 1.1).guard).toBeCloseTo(80, 0);
  expect(drive(car, FULL_THROTTLE, 3, ground({ surface: 'gravel' })).guard).toBeLessThan(80);
});

test('once the guard is gone, a graze reaches the subsystems', () => {
  const car = Object.assign(carAt(), { guard: 0 });
  absorb(car, 8, 1);

  expect(lost(car, 'chassis')).toBeGreaterThan(0.01);
});

test('a car that is rammed takes a fraction of what the rammer does', () => {
  const [rammer, victim] = [carAt({ kph: 150 }), carAt({ kph: 80, x: 4.5 })];

  expect(collide(rammer, victim, 1).blame).toBe(1);
  expect(lost(victim, 'chassis') / lost(rammer, 'chassis')).toBeCloseTo(0.3);
});

test('a push on the tail spins a car', () => {
  const victim = carAt({ x: 1.8, y: 3 });
  collide(carAt({ kph: 30, degrees: 90 }), victim, 1);

  expect(victim.spin).toBeLessThan(-1);
});

test('two cars are always parted, keep their momentum and gain no speed', async () => {
  const car = fc.record({
    kph: fc.nat(200),
    degrees: fc.nat(359),
    carClass: fc.constantFrom('club', 'gt', 'formula'),
    x: fc.integer({ min: -20, max: 20 }).map((x) => x / 10),
    y: fc.integer({ min: -10, max: 10 }).map((y) => y / 10),
  });
  const check = (first, second) => {
    const cars = [carAt(first), carAt(second)];
    const sum = (value) => cars.reduce((total, one) => total + one.spec.mass * value(one), 0);
    const [momentum, energy] = [sum((one) => one.vx), sum((one) => one.speed ** 2)];
    collide(...cars, 1);

    expect(sum((one) => one.vx)).toBeCloseTo(momentum, 5);
    expect(sum((one) => one.speed ** 2)).toBeLessThanOrEqual(energy + 1e-3);
    const { x, y } = cars[0];
    collide(...cars, 1);
    expect(Math.hypot(cars[0].x - x, cars[0].y - y)).toBeLessThan(1e-9);
  };
  await fc.assert(fc.property(car, car, check), { seed: 5, numRuns: 300 });
});
