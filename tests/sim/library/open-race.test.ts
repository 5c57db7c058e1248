import { expect, test } from 'vitest';
import { createRace, InputError, restoreRace, TICKS_PER_SECOND } from '../../../sim/index.ts';

const ME = { id: 'me', name: 'Ada Test', color: '#f03a30' };

function run(race, seconds, controls?) {
  const events = [];
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) events.push(...race.step(controls));
  return events;
}

const carOf = (race, id = 'me') => race.getSnapshot().cars.find((car) => car.id === id);

test('controls drive their own car, and the AI drives the rest', () => {
  const race = createRace({ drivers: [ME], cars: 3 });
  run(race, 15, { me: {} });

  expect(carOf(race)).toMatchObject({ rank: 3, speedKph: 0 });
  expect(race.getSnapshot().cars[0].distanceMeters).toBeGreaterThan(100);
  run(race, 2, { me: { throttle: 1 } });
  expect(carOf(race).speedKph).toBeGreaterThan(30);
});

test('the seed decides the race, and the track seed the circuit', () => {
  const after = (options) => {
    const race = createRace({ cars: 6, ...options });
    run(race, 12);
    return race.getSnapshot();
  };

  expect(after({ seed: 4, trackSeed: 2 })).toEqual(after({ seed: 4, trackSeed: 2 }));
  expect(after({ seed: 5, trackSeed: 2 }).cars).not.toEqual(after({ seed: 4, trackSeed: 2 }).cars);
  expect(after({ seed: 5, trackSeed: 2 }).track).toEqual(after({ seed: 4, trackSeed: 2 }).track);
});

test('a restored race has its laps so far, and ends as the saved one does', () => {
  const race = createRace({ cars: 4, totalLaps: 2 });
  run(race, 75);
  const restored = restoreRace(race.save());

  expect(restored.getSnapshot().cars[0].lastLapSeconds).toBeGreaterThan(30);
  expect(restored.getSnapshot()).toEqual(race.getSnapshot());
  for (const each of [race, restored]) while (!each.finished) each.step();
  expect(restored.save()).toBe(race.save());
});

test('a save that is cut off, altered, newer or something else is refused', () => {
  const saved = createRace({ cars: 2 }).save();

  expect(() => restoreRace(saved.slice(0, -9))).toThrow('cut off');
  expect(() => restoreRace(saved.replace('racers', 'pacers'))).toThrow('damaged');
  expect(() => restoreRace(saved.replace('"version":1', '"version":2'))).toThrow('another version');
  for (const other of ['', 'null', '{}', undefined]) expect(() => restoreRace(other)).toThrow(InputError);
});

test('a pit call brings the car in for the set that was asked for', () => {
  const race = createRace({ drivers: [{ ...ME, tire: 'S' }], totalLaps: 4 });
  run(race, 15);
  race.callPit('me', { compound: 'hard' });
  run(race, 80);

  expect(carOf(race)).toMatchObject({ stops: 1, tires: { compound: 'hard' } });
});

test('nothing in a snapshot can be changed, and the options stay the caller’s own', () => {
  const drivers = [{ ...ME, raceData: ['A line.'] }];
  const [car] = createRace({ drivers }).getSnapshot().cars;

  expect(() => Object.assign(car.setup.driver, { pace: 100 })).toThrow(TypeError);
  expect(() => Object.assign(car.condition.level, { engine: 0 })).toThrow(TypeError);
  expect(Object.isFrozen(drivers[0].raceData)).toBe(false);
});

test.each([
  [{ totalLaps: 0 }, 'options.totalLaps must be a whole number from 1 to 200'],
  [{ laps: 3 }, 'options.laps is not a known field'],
  [{ seed: 1.5 }, 'options.seed must be a whole number'],
  [{ carClass: 'kart' }, 'options.carClass must be one of club, gt, formula'],
  [{ drivers: [] }, 'drivers must list at least one driver'],
  [{ drivers: [{ ...ME, color: 'teal' }] }, 'drivers[0].color must be a colour'],
  [{ drivers: [ME], entries: [{ driverId: 'me', driver: { pace: 101 } }] }, 'entries[0].driver.pace'],
  [{ drivers: Array.from({ length: 25 }, (_, id) => ({ ...ME, id })) }, 'drivers may hold 24 at most'],
  [{ drivers: [ME, { ...ME, id: 'you' }], cars: 1 }, 'cars must be at least'],
  [null, 'options must be an object'],
])('bad options name the field: %#', (options, message) => {
  expect(() => createRace(options)).toThrow(message);
});

test('bad controls name the car and the field, and the race does not move', () => {
  const race = createRace({ drivers: [ME] });
  const before = race.save();

  expect(() => race.step({ me: { steer: Number.NaN } })).toThrow('me.steer must be a number');
  expect(() => race.step({ me: { gas: 1 } })).toThrow('me.gas is not a known field');
  expect(() => race.step({ you: {} })).toThrow('"you"');
  expect(race.save()).toBe(before);
});
