import { describe, expect, test } from 'vitest';
import { harm } from '../../../sim/car/condition.ts';
import { aiControls } from '../../../sim/drivers/ai.ts';
import { classify } from '../../../sim/race/classification.ts';
import { DIFFICULTIES } from '../../../sim/race/setup.ts';
import { pastEdge } from '../../../sim/race/trackside.ts';
import { valueAt } from '../../../sim/track/place.ts';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { ofType, person, put, raceOf, racerOf, robot, run, started } from '../../support/races.ts';

const finishers = (race) => classify(race).filter((car) => car.finished).length;

/** Two straights of 1.5 km. */
const SPEEDWAY = {
  name: 'Speedway',
  landscape: 'desert',
  points: [0, 1].flatMap((half) => {
    const sign = 1 - 2 * half;
    const straight = Array.from({ length: 300 }, (_, i) => [i * 5 - 750, -60]);
    const turn = Array.from({ length: 38 }, (_, i) => [
      750 + 60 * Math.sin((i * Math.PI) / 38),
      -60 * Math.cos((i * Math.PI) / 38),
    ]);
    return [...straight, ...turn].map(([x, y]) => [sign * x, sign * y, 8, 8]);
  }),
};

describe.each(CAR_CLASSES)('in %s cars', (carClass) => {
  test('a full field races closely and cleanly', () => {
    const race = raceOf({ carClass, track: 4, laps: 5 });
    let off = 0;
    const each = () => {
      for (const { car, status } of race.racers)
        off += Number(status === 'running' && pastEdge(race.course.track, car) > 1.5);
    };
    const events = run(race, { each });

    expect(finishers(race)).toBe(20);
    expect(ofType(events, 'contact').length).toBeLessThanOrEqual(6);
    expect(ofType(events, 'overtake').length).toBeGreaterThanOrEqual(25);
    expect(ofType(events, 'reset')).toEqual([]);
    expect(off / (20 * race.tick)).toBeLessThan(0.003);
  });

  test('the tow beats flat out in clear air by enough to pass an equal car on a long straight', () => {
    const race = started(raceOf({ carClass, track: SPEEDWAY, entrants: [robot('ahead'), robot('behind')] }));
    const [ahead, behind] = race.racers;
    const from = race.course.track.corners[0].end + 60;
    const speed = 0.9 * ahead.car.spec.topSpeed;
    put(race, ahead, { distance: from + 22, speed });
    put(race, behind, { distance: from, speed });
    const noBoost = (racer) => ({ ...aiControls(race, racer), boost: false });
    const events = run(race, {
      drivers: { ahead: noBoost, behind: noBoost },
      until: () => ahead.car.distance > from + 1300 || behind.rank === 1,
    });

    expect(behind.rank).toBe(1);
    expect(ofType(events, 'contact')).toEqual([]);
  });

  test('the field gets round a person who never leaves the grid', () => {
    const race = raceOf({ carClass, people: [person()] });
    const events = run(race, { drivers: { you: {} } });

    expect(finishers(race)).toBe(19);
    expect(ofType(events, 'contact')).toEqual([]);
    expect(ofType(events, 'reset')).toEqual([]);
  });

  test.each([0, 1, 2, 3, 4])('the field gets round a person parked across the racing line in corner %i', (corner) => {
    const race = started(raceOf({ carClass, people: [person()], laps: 2 }));
    const { track } = race.course;
    const { apex } = track.corners[corner];
    put(race, racerOf(race), { distance: apex, offset: valueAt(track, track.line.offset, apex), angle: 1 });
    const events = run(race, { drivers: { you: {} } });

    expect(finishers(race)).toBe(19);
    expect(ofType(events, 'contact').filter((touch) => touch.speed > 10)).toEqual([]);
    expect(ofType(events, 'contact').length).toBeLessThanOrEqual(4);
    expect(ofType(events, 'reset')).toEqual([]);
  });

  test('the field passes a slow person without crashing into them', () => {
    const race = raceOf({ carClass, people: [person()] });
    const dawdle = (racer) => ({ ...aiControls(race, racer), throttle: Number(race.time > 0 && racer.car.speed < 14) });
    const events = run(race, { drivers: { you: dawdle } });

    expect(classify(race).at(-1).id).toBe('you');
    expect(ofType(events, 'contact').filter((touch) => touch.speed > 10)).toEqual([]);
    expect(ofType(events, 'contact').length).toBeLessThanOrEqual(4);
  });

  test('the field dodges a person coming the wrong way', () => {
    const race = started(raceOf({ carClass, track: SPEEDWAY, people: [person()], laps: 1 }));
    const from = race.course.track.corners[0].end;
    put(race, racerOf(race), { distance: from + 1200, angle: Math.PI, offset: 1 });
    run(race, {
      drivers: { you: {} },
      until: () => race.racers.some((racer) => !racer.human && racer.car.distance > from + 400),
    });
    const events = run(race, { drivers: { you: ({ car }) => ({ throttle: Number(car.speed < 20) }) }, seconds: 35 });

    expect(ofType(events, 'contact')).toEqual([]);
  });

  test('a driver recovers from a spin anywhere, without a reset', () => {
    for (let distance = 100; distance < 1800; distance += 170) {
      const race = started(raceOf({ carClass, entrants: [robot('solo')] }));
      const [racer] = race.racers;
      put(race, racer, { distance, offset: distance % 7, speed: 6, angle: 2 + (distance % 3) });
      const events = run(race, { seconds: 15 });

      expect(ofType(events, 'reset')).toEqual([]);
      expect(racer.car.distance).toBeGreaterThan(distance + 100);
    }
  });
});

test('a worn car is nursed home: slower, on the road, and without boost', () => {
  const race = raceOf({ entrants: [robot('worn')], laps: 2 });
  const { car } = race.racers[0];
  harm(car.condition, 0.7, 0.75, 0.75);
  let furthest = -Infinity;
  run(race, { each: () => (furthest = Math.max(furthest, pastEdge(race.course.track, car))) });

  expect(finishers(race)).toBe(1);
  expect(furthest).toBeLessThan(1.5);
  expect(car.heat).toBe(0);
  expect(classify(race)[0].bestLap).toBeGreaterThan(1.15 * race.course.lapTime);
});

test('a badly damaged car stops for repairs', () => {
  const race = raceOf({ entrants: [robot('bent')], laps: 6 });
  harm(race.racers[0].car.condition, 0, 0, 0.7);

  expect(ofType(run(race), 'pit-stop')[0].repaired).toBeGreaterThan(0.3);
});

test('a driver defends once for a corner, and never weaves', () => {
  const race = raceOf({ entrants: Array.from({ length: 8 }, (_, i) => robot(`car${i}`, { aggression: 100 })) });
  const moves = new Map();
  const each = () => {
    for (const { id, mind } of race.racers)
      if (mind.defence)
        moves.set(`${id} ${mind.apex}`, (moves.get(`${id} ${mind.apex}`) ?? new Set()).add(mind.defence));
  };
  run(race, { each });

  expect(moves.size).toBeGreaterThan(2);
  expect([...moves.values()].every((sides) => sides.size === 1)).toBe(true);
});

test('each difficulty drives the same car faster than the last', () => {
  const races = DIFFICULTIES.map((difficulty) => raceOf({ difficulty, entrants: [robot('solo')], laps: 2 }));
  for (const race of races) run(race);
  const times = races.map((race) => classify(race)[0].finishTime);

  for (let level = 1; level < times.length; level++) expect(times[level]).toBeLessThan(0.97 * times[level - 1]);
  for (const race of races) expect(race.racers[0].car.spec).toEqual(races[0].racers[0].car.spec);
});

test("the AI drives a person's car for them more slowly than the easiest rival", () => {
  const [dropped, rookie] = [person(), robot('rookie')].map((entrant) => {
    const race = raceOf({ difficulty: 'rookie', entrants: [entrant], laps: 1 });
    run(race);
    return classify(race)[0].finishTime;
  });
  expect(dropped).toBeGreaterThan(rookie);
});
