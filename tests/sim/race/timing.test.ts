import { beforeAll, describe, expect, test } from 'vitest';
import { aiControls } from '../../../sim/drivers/ai.ts';
import { formatGap } from '../../../sim/protocol/format.ts';
import { applyEvent, createView } from '../../../sim/protocol/race-view.ts';
import { callReset } from '../../../sim/race/calls.ts';
import { captureFrame } from '../../../sim/race/capture.ts';
import { classify } from '../../../sim/race/classification.ts';
import { ofType, person, put, raceOf, racerOf, robot, run, started } from '../../support/races.ts';

describe('a whole race', () => {
  const frames = [];
  let race;
  let events;
  beforeAll(() => {
    race = raceOf();
    events = run(race, { each: () => race.tick % 3 === 0 && frames.push(captureFrame(race)) });
  });

  test('starts after five lights, one at a time', () => {
    expect([...new Set(frames.map((frame) => frame.lights))]).toEqual([0, 1, 2, 3, 4, 5]);
    expect([...new Set(frames.map((frame) => frame.phase))]).toEqual([
      'grid',
      'lights',
      'racing',
      'finishing',
      'finished',
    ]);
  });

  test('announces each transition once, in order', () => {
    for (const type of ['start-lights-out', 'drs-enabled', 'final-lap', 'race-finish'])
      expect(ofType(events, type)).toHaveLength(1);
    expect(new Set(ofType(events, 'car-finish').map((event) => event.car)).size).toBe(20);
    expect(ofType(events, 'car-finish')).toHaveLength(20);
    expect(events.map((event) => event.time)).toEqual(events.map((event) => event.time).sort((a, b) => a - b));
    const fastest = ofType(events, 'fastest-lap').map((event) => event.seconds);
    expect(fastest).toEqual(fastest.toSorted((a, b) => b - a));
  });

  test('has sectors that add up to laps, and laps that add up to the race time', () => {
    for (const { id, rank, finishTime, penaltySeconds } of classify(race)) {
      const laps = ofType(events, 'lap', id);
      expect(laps).toHaveLength(3);
      expect(laps[2].rank).toBe(rank);
      for (const { sectors, seconds } of laps) expect(sectors[0] + sectors[1] + sectors[2]).toBeCloseTo(seconds, 6);
      expect(laps.reduce((sum, lap) => sum + lap.seconds, penaltySeconds)).toBeCloseTo(finishTime, 6);
    }
  });

  test('times each crossing inside its tick', () => {
    const offTick = ofType(events, 'lap').map(({ time }) => Math.abs(time * 60 - Math.round(time * 60)));
    expect(offTick.filter((share) => share > 0.1).length).toBeGreaterThan(35);
  });

  test('gives gaps and intervals as time differences at the same point, smooth across the line', () => {
    const racing = frames.filter((frame) => frame.phase === 'racing' && frame.time > 10);
    const when = (index, distance) => {
      const after = frames.findIndex((frame) => frame.cars[index].distance >= distance);
      const [a, b] = [frames[after - 1], frames[after]];
      return a.time + (0.05 * (distance - a.cars[index].distance)) / (b.cars[index].distance - a.cars[index].distance);
    };
    for (const { time, cars } of racing.filter((_, i) => i % 29 === 0)) {
      const at = (rank) => cars.findIndex((car) => car.rank === rank);
      for (const car of cars.filter(({ rank }) => rank > 1)) {
        expect(Math.abs(car.gap - (time - when(at(1), car.distance)))).toBeLessThan(0.05);
        expect(Math.abs(car.interval - (time - when(at(car.rank - 1), car.distance)))).toBeLessThan(0.05);
      }
    }
    const leader = (frame) => frame.cars.findIndex((car) => car.rank === 1);
    const jumps = racing
      .slice(1)
      .filter(
        (frame, i) =>
          leader(frame) === leader(racing[i]) &&
          frame.cars.some((car, c) => Math.abs(car.gap - racing[i].cars[c].gap) > 0.15),
      )
      .map((frame) => frame.time);
    expect(jumps).toEqual([]);
  });

  test('cools down behind the safety car', () => {
    expect(frames.at(-1).safetyCar).toMatchObject({ state: 'cool-down', visible: true });
  });
});

const duel = (setup = {}) => started(raceOf({ entrants: [robot('rival'), person()], ...setup }));

test('reversing over the line and crossing it again gains no lap', () => {
  const race = duel();
  const you = racerOf(race);
  const events = [];
  for (let round = 0; round < 3; round++) {
    events.push(...run(race, { drivers: { you: { throttle: 0.4 } }, until: () => you.car.distance > 5 }));
    events.push(...run(race, { drivers: { you: { brake: 1 } }, until: () => you.car.distance < -5 }));
  }

  expect(ofType(events, 'lap', 'you')).toEqual([]);
  expect(captureFrame(race).cars[you.index]).toMatchObject({ lap: 1, rank: 2 });
});

test('a car that parks is classified last after a time limit, with no invented result', () => {
  const race = duel();
  const [finish] = ofType(run(race, { drivers: { you: {} } }), 'race-finish');

  expect(finish.classification[0]).toMatchObject({ id: 'rival', finished: true, lapsCompleted: 3, gapSeconds: 0 });
  expect(finish.classification[1]).toMatchObject({
    id: 'you',
    finished: false,
    finishTime: null,
    gapSeconds: null,
    lapsCompleted: 0,
  });
});

test('a race that nobody drives still ends', () => {
  const race = raceOf({ entrants: [person()], laps: 1 });

  expect(run(race, { drivers: { you: {} } }).at(-1)).toMatchObject({
    type: 'race-finish',
    classification: [{ finished: false }],
  });
});

test('a lapped car shows +1 L, keeps a gap in seconds, and finishes at its next crossing', () => {
  const race = duel();
  const you = racerOf(race);
  put(race, you, { distance: -30, offset: -race.course.track.pit.side * (race.course.track.left.edge[0] + 2) });
  const events = run(race, {
    drivers: { you: {} },
    until: () => race.racers[0].car.distance > 1.2 * race.course.track.length,
  });
  events.push(...run(race, { seconds: 10 }));
  const view = createView(race.setup, race.course.track, captureFrame(race));
  for (const event of events) applyEvent(view, event);

  expect(formatGap(view, view.byId.get('you'), 'leader')).toBe('+1 L');
  expect(view.byId.get('you').gap).toBeGreaterThan(race.course.lapTime);
  run(race);
  expect(classify(race)[1]).toMatchObject({ id: 'you', finished: true, lapsCompleted: 2 });
});

test('running wide across the line loses no lap', () => {
  const race = duel();
  const you = racerOf(race);
  const { length, pit, left, right } = race.course.track;
  run(race, { until: () => you.car.distance > length - 30 });
  put(race, you, {
    distance: you.car.distance,
    offset: -pit.side * ((pit.side > 0 ? right : left).edge[0] + 2.2),
    speed: 20,
  });

  expect(ofType(run(race, { drivers: { you: { throttle: 0.5 } }, seconds: 3 }), 'lap', 'you')).toHaveLength(1);
});

test('a reset costs time and gains no distance', () => {
  const race = duel();
  const you = racerOf(race);
  put(race, you, { distance: 150, offset: 3, angle: 3 });
  callReset(race, you.index);
  const began = race.time;
  run(race, { drivers: { you: { throttle: 1 } }, until: () => you.status === 'running' });
  const road = race.course.track;

  expect(race.time - began).toBeGreaterThanOrEqual(2.99);
  expect(you.car.distance).toBe(150);
  expect(you.car.dirX * road.dirX[you.car.segment] + you.car.dirY * road.dirY[you.car.segment]).toBeCloseTo(1, 3);
});

test('qualifying ranks by best lap, and nobody touches', () => {
  const race = raceOf({ session: 'qualifying', laps: 2 });
  const events = run(race);
  const best = (id) =>
    Math.min(
      ...ofType(events, 'lap', id)
        .filter((lap) => lap.valid)
        .map((lap) => lap.seconds),
    );
  const times = classify(race).map(({ id }) => best(id));

  expect(classify(race).map((car) => car.finishTime)).toEqual(times);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(ofType(events, 'contact')).toEqual([]);
});

test('a lap that the AI drove any part of is void for a person, and a trial wears nothing', () => {
  const race = raceOf({ session: 'trial', laps: 3, entrants: [person()] });
  const { length } = race.course.track;
  const dropsOut = (racer) => (Math.abs(racer.car.distance - 1.5 * length) < 3 ? undefined : aiControls(race, racer));

  const events = run(race, { drivers: { you: dropsOut } });

  expect(ofType(events, 'lap-void')).toHaveLength(1);
  expect(ofType(events, 'lap').map((lap) => lap.valid)).toEqual([true, false, true]);
  expect(race.racers[0].car.condition.ceiling).toEqual({ engine: 1, tires: 1, chassis: 1 });
});
