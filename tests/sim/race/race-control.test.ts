import { expect, test } from 'vitest';
import { harm } from '../../../sim/car/condition.ts';
import { aiControls } from '../../../sim/drivers/ai.ts';
import { callReset, callSafetyCar } from '../../../sim/race/calls.ts';
import { captureFrame } from '../../../sim/race/capture.ts';
import { classify } from '../../../sim/race/classification.ts';
import { gapBetween } from '../../../sim/race/gaps.ts';
import { pastEdge } from '../../../sim/race/trackside.ts';
import { NAMED_CIRCUITS } from '../../../sim/track/named.ts';
import { poseAt } from '../../../sim/track/place.ts';
import { ofType, person, put, raceOf, racerOf, robot, run, started } from '../../support/races.ts';

const duel = (setup = {}) => started(raceOf({ entrants: [robot('rival'), person()], ...setup }));
const frameOf = (race, id = 'you') => captureFrame(race).cars[racerOf(race, id).index];

test('a jump start is penalised once, and the car is held until the lights go out', () => {
  const race = raceOf({ people: [person()] });
  const you = racerOf(race);
  const from = you.car.distance;
  const events = run(race, { drivers: { you: { throttle: 1 } }, until: () => race.phase === 'racing' });

  expect(ofType(events, 'penalty')).toMatchObject([{ car: 'you', reason: 'jump-start' }]);
  expect(you.car.distance - from).toBeLessThan(1);
  run(race, { drivers: { you: { throttle: 1 } }, seconds: 1 });
  expect(you.car.speed).toBeGreaterThan(8);
});

test('a penalty is added at the flag, and can cost a place', () => {
  const race = raceOf({ entrants: [robot('first'), robot('second')], laps: 1 });
  run(race, { until: () => race.racers[0].car.distance > race.course.track.length - 100 });
  const leader = race.racers[race.order[0]];
  leader.penalty = 5;
  run(race);

  expect(classify(race)[1]).toMatchObject({ id: leader.id, penaltySeconds: 5 });
  expect(classify(race)[1].gapSeconds).toBeCloseTo(classify(race)[1].finishTime - classify(race)[0].finishTime, 3);
});

test('track limits: three warnings, then 5 s', () => {
  const race = started(raceOf({ entrants: [person()] }));
  const you = racerOf(race);
  const { pit, left } = race.course.track;
  const events = [0, 1, 2, 3].flatMap((n) =>
    [left.edge[0] + 2, 0].flatMap((out) => {
      put(race, you, { distance: Math.max(you.car.distance, 20 * n), offset: -pit.side * out, speed: 30 });
      return run(race, { drivers: { you: { throttle: 1 } }, seconds: 0.1 });
    }),
  );

  expect(events.map((event) => event.warnings ?? `${event.reason} ${event.seconds}`)).toEqual([
    1,
    2,
    3,
    'track-limits 5',
  ]);
});

test('going off into a wall, or ending in a reset, is its own punishment', () => {
  const race = started(raceOf({ entrants: [person()] }));
  const you = racerOf(race);
  const { pit, left } = race.course.track;
  put(race, you, { distance: 20, offset: -pit.side * left.edge[0], speed: 40, angle: -pit.side * 0.4 });
  const events = run(race, { drivers: { you: { throttle: 1 } }, until: (seen) => ofType(seen, 'wall').length > 0 });
  callReset(race, you.index);
  events.push(...run(race, { seconds: 5 }));

  expect(events.map((event) => event.type)).toEqual(expect.arrayContaining(['wall', 'reset']));
  expect(ofType(events, 'track-limits')).toEqual([]);
});

test('no straight line across the grass ever gains time', () => {
  let cuts = 0;
  for (const track of [1, 2, 3, 4, 5, NAMED_CIRCUITS[2].circuit()]) {
    for (const corner of raceOf({ track, cars: 1 }).course.track.corners) {
      const race = started(raceOf({ track, entrants: [person()], damage: 'none' }));
      const { course } = race;
      const you = racerOf(race);
      const [from, to] = [corner.apex - 45, corner.apex + 45];
      const [start, end] = [from, to].map((distance) => poseAt(course.track, distance, corner.side * 6));
      const sample = (distance) => Math.floor(distance / course.track.spacing) % course.track.count;
      const angle = Math.atan2(end.y - start.y, end.x - start.x) - Math.atan2(start.dirY, start.dirX);
      put(race, you, { distance: from, offset: corner.side * 6, speed: course.speeds[sample(from)], angle });
      let wentOff = false;
      run(race, {
        drivers: { you: { throttle: 1 } },
        seconds: 6,
        until: () => you.car.distance > to,
        each: () => (wentOff ||= you.excursion !== null),
      });
      const took = race.time;
      if (!wentOff || you.car.distance < to) continue;
      run(race, { seconds: 3 });
      cuts++;
      expect(took + you.penalty).toBeGreaterThan(course.times[sample(to)] - course.times[sample(from)] - 0.25);
    }
  }
  expect(cuts).toBeGreaterThan(5);
});

test('passing a car with all four wheels off is penalised', () => {
  const race = duel();
  const { pit, left } = race.course.track;
  put(race, racerOf(race, 'rival'), { distance: 20, speed: 15 });
  put(race, racerOf(race), { distance: 5, offset: -pit.side * (left.edge[0] + 2), speed: 45 });
  const events = run(race, { drivers: { you: { throttle: 1 }, rival: {} }, seconds: 1.2 });
  put(race, racerOf(race), { distance: racerOf(race).car.distance, speed: 30 });
  events.push(...run(race, { seconds: 0.1 }));

  expect(ofType(events, 'penalty')).toMatchObject([{ car: 'you', reason: 'cutting', seconds: 5 }]);
});

test('causing a crash costs 5 s, and a long rub is one contact a second', () => {
  const race = duel();
  put(race, racerOf(race, 'rival'), { distance: 20, speed: 15 });
  put(race, racerOf(race), { distance: 10, speed: 32 });
  const events = run(race, { drivers: { you: { throttle: 1 }, rival: {} }, seconds: 4 });
  const touches = ofType(events, 'contact').map((event) => event.time);

  expect(ofType(events, 'penalty')).toMatchObject([{ car: 'you', reason: 'collision', seconds: 5 }]);
  expect(touches.length).toBeGreaterThan(1);
  expect(Math.min(...touches.slice(1).map((time, i) => time - touches[i]))).toBeGreaterThanOrEqual(1);
});

test('driving the wrong way brings a warning, and backing up does not', () => {
  const [turned, backing] = [
    [Math.PI, { throttle: 1 }],
    [0, { brake: 1 }],
  ].map(([angle, you]) => {
    const race = started(raceOf({ entrants: [person()] }));
    put(race, racerOf(race), { distance: 100, angle });
    run(race, { drivers: { you }, seconds: 2 });
    return frameOf(race).wrongWay;
  });
  expect([turned, backing]).toEqual([true, false]);
});

test('DRS opens only from lap 2, for a car within a second at the detection point', () => {
  const race = raceOf({ cars: 8, laps: 4 });
  const armed = race.racers.map(() => false);
  const seen = { opened: 0, refused: 0 };
  const each = () => {
    for (const racer of race.racers) {
      if (racer.car.drsOpen) seen.opened++;
      if (racer.car.drsZone >= 0 && !armed[racer.index]) {
        expect(racer.timing.lapEnds.length).toBeGreaterThanOrEqual(1);
        expect(gapBetween(race, race.racers[race.order[racer.rank - 2]], racer)).toBeLessThanOrEqual(1.001);
      }
      armed[racer.index] = racer.car.drsZone >= 0;
    }
  };
  run(race, { each, until: () => race.phase === 'finishing' });

  expect(seen.opened).toBeGreaterThan(100);
});

test.each(['club', 'gt', 'formula'])(
  'a wreck brings a yellow, then the safety car; the %s field queues, nobody passes, and the race restarts',
  (carClass) => {
    const race = raceOf({ carClass, laps: 6, people: [person()] });
    run(race, { until: () => race.time > 40 });
    const wreck = race.racers[race.order[3]];
    harm(wreck.car.condition, 1, 0, 0);
    const flatOut = (racer) => ({ ...aiControls(race, racer), boost: true });
    const before = run(race, { until: (events) => ofType(events, 'safety-car').length > 0 });
    run(race, { seconds: 4 });
    let drs = false;
    let tightest = Infinity;
    const each = () => {
      const running = race.racers.filter((racer) => racer.status === 'running').map((racer) => racer.car);
      drs ||= running.some((car) => car.drsOpen) && race.safetyCar.state !== 'in';
      tightest = Math.min(
        tightest,
        Math.max(...running.map((car) => car.distance)) - Math.min(...running.map((car) => car.distance)),
      );
      if (race.safetyCar.state === 'out')
        expect(race.racers[race.order[0]].car.distance).toBeLessThan(race.safetyCar.distance);
    };
    const during = run(race, {
      drivers: { you: flatOut },
      each,
      until: (events) => ofType(events, 'green-flag').length > 0,
    });

    const story = [...before, ...during]
      .map((event) => event.type)
      .filter((type) => /retire|yellow|safety|green/.test(type));
    expect(story).toEqual(['retirement', 'yellow-flag', 'safety-car', 'safety-car-ending', 'green-flag']);
    const pitted = new Set(ofType([...before, ...during], 'pit-entry').map((event) => event.car));
    expect(ofType(during, 'overtake').filter((pass) => !pitted.has(pass.other) && !pitted.has(pass.car))).toEqual([]);
    expect(ofType(during, 'contact')).toEqual([]);
    expect(tightest).toBeLessThan(19 * 25);
    expect(drs).toBe(false);
    expect(pastEdge(race.course.track, wreck.car)).toBeGreaterThan(-3);
    run(race);
    expect(classify(race).at(-1)).toMatchObject({ id: wreck.id, finished: false });
    expect(classify(race).filter((car) => car.finished)).toHaveLength(19);
  },
);

test("the host's safety car stays out until it is called in", () => {
  const race = started(raceOf({ laps: 8, cars: 6 }));
  callSafetyCar(race, true);
  callSafetyCar(race, true);

  expect(ofType(run(race, { seconds: 120 }), 'safety-car')).toHaveLength(1);
  expect(race.safetyCar.state).toBe('out');
  callSafetyCar(race, false);
  expect(ofType(run(race, { seconds: 90 }), 'green-flag')).toHaveLength(1);
});

test('a car being lapped is shown a blue flag, and the AI lets the leader by', () => {
  const race = started(raceOf({ entrants: [robot('leader'), robot('slow', { pace: 0, power: 0 })], laps: 4 }));
  put(race, race.racers[0], { distance: race.course.track.length, speed: 40 });
  put(race, race.racers[1], { distance: 45, speed: 40 });
  const shown = run(race, { until: (events) => ofType(events, 'blue-flag').length > 0 });
  const from = race.time;
  const by = run(race, {
    until: () => race.racers[0].car.distance > race.racers[1].car.distance + race.course.track.length + 5,
  });

  expect(ofType(shown, 'blue-flag')).toMatchObject([{ car: 'slow', other: 'leader' }]);
  expect(race.time - from).toBeLessThan(15);
  expect(ofType(by, 'contact')).toEqual([]);
});
