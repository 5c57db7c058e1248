import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTION_NAMES, actionOfKey, DEFAULT_KEYS, rebind } from '../../../game/input/actions.ts';
import { Reticle } from '../../../game/input/reticle.ts';
import { chase, stickSteer } from '../../../game/input/stick.ts';
import { sightOf } from '../../../sim/car/sight.ts';
import { wrapSigned } from '../../../sim/math/scalar.ts';
import { poseAt } from '../../../sim/track/place.ts';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { person, put, raceOf, racerOf, run, started } from '../../support/races.ts';

test("taking another action's key swaps the two", () => {
  const keys = rebind(DEFAULT_KEYS, 'boost', 0, 'Space');

  expect([actionOfKey(keys, 'Space'), actionOfKey(keys, 'ShiftLeft')]).toEqual(['boost', 'handbrake']);
});

test('however keys are rebound, the newest choice holds and no key does two things', async () => {
  const codes = fc.constantFrom('KeyW', 'KeyS', 'Space', 'KeyI', 'ArrowUp');
  const changes = fc.array(fc.tuple(fc.constantFrom(...ACTION_NAMES), fc.constantFrom(0, 1), codes));
  await fc.assert(
    fc.property(changes, (choices) => {
      let keys = DEFAULT_KEYS;
      for (const [action, slot, code] of choices) {
        keys = rebind(keys, action, slot, code);
        const bound = Object.values(keys).flat();
        expect(actionOfKey(keys, code)).toBe(action);
        expect(new Set(bound).size).toBe(bound.length);
      }
    }),
    { seed: 1 },
  );
});

test('a stick does nothing inside its dead zone, starts gently beyond it, and still reaches full lock', () => {
  expect(stickSteer(0.19, 0.2)).toBe(0);
  expect(stickSteer(-0.22, 0.2)).toBeCloseTo(0.01, 2);
  expect(stickSteer(1, 0.2)).toBe(-1);
});

test.each(CAR_CLASSES)('the nose of a %s car settles on the reticle without swinging past it', (carClass) => {
  const race = started(raceOf({ cars: 1, people: [person()], carClass }));
  const racer = racerOf(race);
  const road = poseAt(race.course.track, -100);
  const bearing = Math.atan2(road.dirY, road.dirX);
  const errors = [];
  put(race, racer, { distance: -100, offset: -4, speed: 25, angle: 0.35 });

  const steerToReticle = ({ car }) => {
    errors.push(wrapSigned(sightOf(car).heading - bearing, 2 * Math.PI));
    return { throttle: 1, steer: chase(bearing, sightOf(car).heading, car.spin) };
  };
  run(race, { seconds: 2, drivers: { you: steerToReticle } });

  expect(Math.abs(errors.at(-1))).toBeLessThan(0.02);
  expect(Math.min(...errors)).toBeGreaterThan(-0.05);
});

test('the reticle goes where the hand points, and when let go returns to the nose and fades', () => {
  const car = { x: 0, y: 0, heading: 0, speed: 0 };
  const reticle = new Reticle();

  reticle.update({ bearing: Math.PI / 2, range: 20 }, car, 1);
  expect(reticle.place(car).y).toBeCloseTo(20);
  reticle.update(undefined, car, 0.3);
  expect(reticle.bearing).toBeLessThan(0.25);
  reticle.update(undefined, car, 0.3);
  expect(reticle.place(car)).toBeUndefined();
});
