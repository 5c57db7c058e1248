import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide } from '../../../sim/car/collision.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { callPit, callReset, callSafetyCar } from '../../../sim/race/calls.ts';
import { driveOnCourse } from '../../../sim/race/course.ts';
import { restoreRace, saveRace } from '../../../sim/race/saved-race.ts';
import { wallClearance } from '../../../sim/race/trackside.ts';
import { hashRace } from '../../support/hash-race.ts';
import { person, raceOf, racerOf, run, started } from '../../support/races.ts';

test('the same seed gives the same race, and another seed another', () => {
  const hashes = [7, 7, 8].map((seed) => {
    const race = raceOf({ seed });
    run(race, { seconds: 30 });
    return hashRace(race);
  });
  expect(hashes[0]).toBe(hashes[1]);
  expect(hashes[0]).not.toBe(hashes[2]);
});

test('a race saved and restored at any moment goes on exactly as it would have', () => {
  const calls = {
    900: (race) => callPit(race, 3, { compound: 'hard', repairSeconds: 1 }),
    1500: (race) => callReset(race, 5),
    2400: (race) => callSafetyCar(race, true),
    4200: (race) => callSafetyCar(race, false),
  };
  const play = (restoring) => {
    let race = raceOf({ cars: 10 });
    const events = [];
    while (race.phase !== 'finished') {
      calls[race.tick]?.(race);
      if (restoring) race = restoreRace(saveRace(race), race.course.track);
      events.push(...run(race, { seconds: 2.5 }));
    }
    return { hash: hashRace(race), events };
  };
  expect(play(true)).toEqual(play(false));
});

test('a save that is damaged or from another version is refused clearly', () => {
  expect(() => restoreRace(saveRace(raceOf()).slice(0, 500))).toThrow('cut off');
  expect(() => restoreRace('null')).toThrow('not a saved race');
  expect(() => restoreRace('{"version":99,"state":{}}')).toThrow('format 99');
});

test('a copy of a car, given the same controls, predicts the real one exactly', () => {
  const race = started(raceOf({ entrants: [person()] }));
  const predicted = JSON.parse(JSON.stringify(racerOf(race).car));
  const weave = () => {
    const controls = { ...IDLE, throttle: 1, assist: true, boost: true, steer: race.tick % 100 < 30 ? 1 : 0 };
    driveOnCourse(race.course, predicted, controls);
    return controls;
  };
  run(race, { drivers: { you: weave }, seconds: 6 });

  expect(JSON.stringify(predicted)).toBe(JSON.stringify(racerOf(race).car));
});

test('whatever a person presses, every car stays inside the walls, apart, and in the right order', async () => {
  const keys = fc.record({
    throttle: fc.constantFrom(0, 1, 1, 1),
    brake: fc.constantFrom(0, 0, 0, 1),
    steer: fc.constantFrom(-1, 0, 0, 1),
    handbrake: fc.constantFrom(false, false, false, true),
    boost: fc.boolean(),
    assist: fc.boolean(),
  });
  const holds = (track, presses) => {
    const race = started(raceOf({ track, cars: 8, people: [person()], damage: 'none' }));
    const each = () => {
      if (race.tick % 3) return;
      const solid = race.order
        .map((index) => race.racers[index])
        .filter((racer) => racer.status === 'running')
        .map((racer) => racer.car);
      const cores = solid.map((car) => ({ ...car, spec: { ...car.spec, length: 3.9, width: 1.5 } }));
      for (const [i, car] of solid.entries()) {
        const fault =
          !(wallClearance(race.course.track, car) > 0) ||
          car.distance > solid[i - 1]?.distance ||
          cores.slice(i + 1).some((other) => collide(cores[i], other, 0));
        if (fault) throw new Error(`at ${race.time} s`);
      }
    };
    run(race, { drivers: { you: () => presses[Math.floor(race.time * 1.5) % presses.length] }, seconds: 25, each });
  };
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.array(keys, { minLength: 10, maxLength: 30 }), holds),
    {
      seed: 6,
      numRuns: 20,
    },
  );
});
