import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { easeCamera, fitBounds, toScreen, toWorld, trackBounds } from '../../../game/camera/camera.ts';
import { createChase } from '../../../game/camera/chase.ts';
import { newCondition } from '../../../sim/car/condition.ts';
import { sightOf } from '../../../sim/car/sight.ts';
import { NAMED_CIRCUITS } from '../../../sim/track/named.ts';
import { poseAt } from '../../../sim/track/place.ts';
import { CAR_CLASSES, CLASSES } from '../../../sim/tuning/classes.ts';
import { raceOf, run, trackOf } from '../../support/races.ts';

const SCREEN = { width: 1280, height: 720 };
const FRAME = 1 / 60;
const CIRCUITS = NAMED_CIRCUITS.map((named) => named.circuit());

const number = (min, max) => fc.double({ min, max, noNaN: true });
const WHOLE = { drift: 0, guard: 100, boosting: false, surface: 'tarmac', condition: newCondition() };
const car = (more) => ({ x: 0, y: 0, heading: 0, speed: 0, ...WHOLE, ...more });
const along = ({ x, y, heading }, metres) => ({ x: x + Math.cos(heading) * metres, y: y + Math.sin(heading) * metres });

function inView(camera, point) {
  const { x, y } = toScreen(camera, SCREEN, point);
  return x >= 0 && x <= SCREEN.width && y >= 0 && y <= SCREEN.height;
}

describe.each(CAR_CLASSES)('at 1280x720 in a %s car', (carClass) => {
  const { length, topSpeed } = CLASSES[carClass];

  test('1.2 s ahead and 20 m behind are in view and the car is 22 px long, however suddenly anything changes', async () => {
    const moment = fc.record({
      speed: number(0, topSpeed * 1.15),
      heading: number(-4, 4),
      boosting: fc.boolean(),
      guard: number(0, 100),
      reticle: fc.option(fc.record({ x: number(-80, 80), y: number(-80, 80) })),
    });
    await fc.assert(
      fc.property(fc.array(moment, { minLength: 1 }), fc.boolean(), (moments, rotate) => {
        const chase = createChase();
        for (const { reticle, ...sight } of moments) {
          const camera = chase.follow(car(sight), SCREEN, 0.1, { rotate, reticle });
          expect(inView(camera, along(car(sight), sight.speed * 1.2))).toBe(true);
          expect(inView(camera, along(car(sight), -20))).toBe(true);
          expect(length * camera.scale).toBeGreaterThanOrEqual(22);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([false, true])(
    'so is the road itself, round every bend of every named circuit (rotating: %s)',
    (rotate) => {
      const hidden = [];
      for (const circuit of CIRCUITS) {
        const race = raceOf({ track: circuit, cars: 1, laps: 1, carClass, difficulty: 'legend' });
        const [{ car: driven }] = race.racers;
        const chase = createChase();
        const each = () => {
          const camera = chase.follow(sightOf(driven), SCREEN, FRAME, { rotate });
          for (const metres of [-20, driven.speed * 0.6, driven.speed * 1.2]) {
            if (!inView(camera, poseAt(race.course.track, driven.distance + metres)))
              hidden.push([circuit.name, driven.distance, metres]);
          }
        };
        run(race, { each });
      }
      expect(hidden).toEqual([]);
    },
  );
});

test('a GT is about 48 px long in a slow corner', () => {
  expect(createChase().follow(car({ speed: 18 }), SCREEN, FRAME).scale * CLASSES.gt.length).toBeCloseTo(48, -0.5);
});

test('the camera settles in the same place at 30 and at 144 frames a second', () => {
  const [slow, fast] = [30, 144].map((rate) => {
    const chase = createChase();
    chase.follow(car({ speed: 30 }), SCREEN, 0);
    return Array.from({ length: rate / 2 }, () => chase.follow(car({ speed: 34, heading: 0.4 }), SCREEN, 1 / rate)).at(
      -1,
    );
  });
  for (const key of ['x', 'y', 'scale']) expect(slow[key]).toBeCloseTo(fast[key], 6);
});

test.each([
  ['a hit', { guard: 70 }],
  ['gravel', { surface: 'gravel' }],
  ['a boost', { boosting: true }],
])('%s jolts the camera, unless motion is reduced', (_, change) => {
  const after = (more, calm) => {
    const chase = createChase();
    chase.follow(car({ speed: 30 }), SCREEN, FRAME, { calm });
    return chase.follow(car({ speed: 30, ...more }), SCREEN, FRAME, { calm });
  };
  expect(after(change, false)).not.toEqual(after({}, false));
  expect(after(change, true)).toEqual(after({}, true));
});

test('a rotating camera points the car up the screen', () => {
  const sight = car({ heading: 2.5 });
  const camera = createChase().follow(sight, SCREEN, FRAME, { rotate: true });
  const [middle, nose] = [sight, along(sight, 2)].map((point) => toScreen(camera, SCREEN, point));
  expect(nose.x).toBeCloseTo(middle.x);
  expect(nose.y).toBeLessThan(middle.y);
});

test('a point of the screen goes to the world and back', async () => {
  const cameras = fc.record({
    x: number(-1e3, 1e3),
    y: number(-1e3, 1e3),
    scale: number(0.1, 40),
    turn: number(-7, 7),
  });
  await fc.assert(
    fc.property(cameras, number(0, 1280), number(0, 720), (camera, x, y) => {
      const back = toScreen(camera, SCREEN, toWorld(camera, SCREEN, { x, y }));
      expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(1e-6);
    }),
    { seed: 1 },
  );
});

test('a car stays in the picture all the way from the whole circuit down to a close view of it', () => {
  const track = trackOf(CIRCUITS[0]);
  const spot = poseAt(track, track.length / 3);
  let camera = fitBounds(trackBounds(track), { width: 1270, height: 710 });
  for (let frame = 0; frame < 240; frame++) {
    expect(inView(camera, spot)).toBe(true);
    camera = easeCamera(camera, { ...spot, scale: 10, turn: 0 }, 3, FRAME);
  }
  expect(camera.scale).toBeCloseTo(10, 1);
});
