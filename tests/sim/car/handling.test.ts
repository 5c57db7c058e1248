import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { carAt, degrees, drive, FULL_THROTTLE, ground, kph, slipDegrees } from './proving-ground.ts';

const TOP_SPEEDS = { club: 165, gt: 230, formula: 330 };

function worstSlip(car, controls, seconds) {
  let worst = 0;
  const watched = (_, time) => {
    worst = Math.max(worst, slipDegrees(car));
    return typeof controls === 'function' ? controls(time) : controls;
  };
  drive(car, watched, seconds);
  return worst;
}

const radius = (car) => car.speed / Math.abs(car.spin);

describe.each(CAR_CLASSES)('a %s car', (carClass) => {
  const top = TOP_SPEEDS[carClass];

  test('reaches its top speed', () => {
    expect(kph(drive(carAt({ carClass }), FULL_THROTTLE, 60))).toBeCloseTo(top, 0);
  });

  test('never spins on tarmac, however full lock is thrown about', async () => {
    const keys = fc.array(fc.record({ steer: fc.constantFrom(-1, 1), pedal: fc.constantFrom(-1, 0, 1) }), {
      minLength: 8,
      maxLength: 8,
    });
    const stays = (speed, presses, every) => {
      const car = carAt({ carClass, kph: speed });
      const press = (time) => {
        const { steer, pedal } = presses[Math.floor(time / every) % presses.length];
        return { steer, throttle: Number(pedal > 0), brake: Number(pedal < 0 && car.speed > 6) };
      };
      return worstSlip(car, press, 5) < 35;
    };
    await fc.assert(fc.property(fc.integer({ min: 20, max: top }), keys, fc.constantFrom(0.2, 0.4, 0.7, 2), stays), {
      seed: 2,
      numRuns: 80,
    });
  });

  test.each(['grass', 'gravel', 'rough'])(
    'tops out near a third of its road speed on %s, and drives out even when ruined',
    (surface) => {
      const share = kph(drive(carAt({ carClass, kph: top }), FULL_THROTTLE, 40, ground({ surface }))) / top;
      const ruined = carAt({ carClass, levels: { engine: 0.01, tires: 0, chassis: 0.01 } });

      expect(share).toBeGreaterThan(0.26);
      expect(share).toBeLessThan(0.38);
      expect(kph(drive(ruined, FULL_THROTTLE, 6, ground({ surface })))).toBeGreaterThan(20);
    },
  );
});

test('a car turns tight at a crawl and wide flat out', () => {
  expect(radius(drive(carAt({ kph: 18 }), { steer: 1, throttle: 0.12 }, 1))).toBeLessThan(6);
  expect(radius(drive(carAt({ kph: 230 }), { steer: 1, throttle: 1 }, 1))).toBeGreaterThan(130);
});

test('only the formula car grips much harder with speed', () => {
  const cornering = (carClass, speed) => {
    const car = drive(carAt({ carClass, kph: speed }), { steer: 0.8, throttle: 0.6 }, 1);
    return car.speed * car.spin;
  };
  expect(cornering('formula', 280) / cornering('formula', 80)).toBeGreaterThan(1.4);
  expect(cornering('club', 160) / cornering('club', 80)).toBeLessThan(1.05);
});

test('a key takes about 0.15 s to reach full lock', () => {
  expect(drive(carAt({ kph: 100 }), { steer: 1 }, 0.1).steer).toBeLessThan(0.7);
  expect(drive(carAt({ kph: 100 }), { steer: 1 }, 0.17).steer).toBe(1);
});

test('lifting off rolls the car to a stop', () => {
  expect(drive(carAt({ kph: 100 }), {}, 15).speed).toBe(0);
});

test('the brake stops the car fully, and only then reverses it', () => {
  const speeds = [];
  const car = drive(carAt({ kph: 100 }), ({ vx }) => speeds.push(vx) && { brake: 1 }, 4);

  expect(speeds.filter((speed) => speed === 0).length).toBeGreaterThan(10);
  expect(car.vx).toBeLessThan(-5);
});

test('the handbrake swings the tail, and can spin the car', () => {
  expect(worstSlip(carAt({ kph: 90 }), { steer: 1, handbrake: true }, 0.5)).toBeGreaterThan(15);
  expect(worstSlip(carAt({ kph: 90 }), { steer: 1, handbrake: true }, 2.5)).toBeGreaterThan(90);
});

test('worn tires let the rear step out, and ruined ones can spin the car', () => {
  const slip = (tires) => worstSlip(carAt({ kph: 90, levels: { tires } }), { steer: 1, throttle: 1 }, 4);

  expect(slip(0.4)).toBeGreaterThan(1.5 * slip(1));
  expect(slip(0)).toBeGreaterThan(70);
});

test('a ruined engine has 0.35 of the drive, and ruined tires 0.33 of the braking', () => {
  const gained = (engine) => drive(drive(carAt({ levels: { engine } }), FULL_THROTTLE, 0.2), FULL_THROTTLE, 0.8).speed;
  const lost = (tires) => 20 - drive(carAt({ kph: 72, levels: { tires } }), { brake: 1 }, 0.6).speed;
  const coasted = 20 - drive(carAt({ kph: 72 }), {}, 0.6).speed;

  expect(gained(0) / gained(1)).toBeCloseTo(0.35, 1);
  expect((lost(0) - coasted) / (lost(1) - coasted)).toBeCloseTo(0.33, 1);
});

test('a bent chassis pulls, always to the same side for a given car', () => {
  const pull = (id, speed, chassis) => degrees(drive(carAt({ id, kph: speed, levels: { chassis } }), FULL_THROTTLE, 2));
  const sides = [...'abcdefgh'].map((id) => Math.sign(pull(id, 60, 0.1)));

  expect(pull('a', 60, 1)).toBe(0);
  expect([...'abcdefgh'].map((id) => Math.sign(pull(id, 200, 0.6)))).toEqual(sides);
  expect(new Set(sides)).toEqual(new Set([-1, 1]));
});

test('controls out of range gain nothing and break nothing', () => {
  const honest = drive(carAt(), { throttle: 1, steer: -1 }, 2);

  expect(drive(carAt(), { throttle: 50, steer: -Infinity, brake: Number.NaN }, 2)).toEqual(honest);
});

test('boost is a 0.55 s burst with a 2.4 s cooldown, and heats the engine', () => {
  const bursts = [];
  const car = drive(
    carAt({ kph: 100 }),
    ({ sinceBoost }, time) => (sinceBoost === 0 && bursts.push(time), { throttle: 1, boost: true }),
    7,
  );

  expect(bursts).toHaveLength(3);
  expect(bursts[1] - bursts[0]).toBeCloseTo(2.95, 1);
  expect(car.heat).toBeGreaterThan(0.7);
  expect(drive(carAt({ kph: 100 }), { throttle: 1, boost: true }, 1).speed).toBeGreaterThan(
    drive(carAt({ kph: 100 }), FULL_THROTTLE, 1).speed + 3,
  );
});

test('a hot engine gives less and wears faster', () => {
  const [cool, hot] = [0, 1].map((heat) =>
    drive(Object.assign(carAt(), { heat }), FULL_THROTTLE, 3, ground({ wears: true })),
  );

  expect(hot.speed).toBeLessThan(0.7 * cool.speed);
  expect(1 - hot.condition.level.engine).toBeGreaterThan(5 * (1 - cool.condition.level.engine));
});

test('a wake never slows a car', async () => {
  const never = (speed, towSpeed, throttle) =>
    drive(Object.assign(carAt({ kph: speed }), { tow: 1, towSpeed }), { throttle }, 0.5).speed >=
    drive(carAt({ kph: speed }), { throttle }, 0.5).speed;
  await fc.assert(fc.property(fc.nat(280), fc.nat(80), fc.constantFrom(0, 0.5, 1), never), { seed: 3, numRuns: 100 });
});
