import { expect, test } from 'vitest';
import { collide } from '../../../sim/car/collision.ts';
import { harm } from '../../../sim/car/condition.ts';
import { wrapSigned } from '../../../sim/math/scalar.ts';
import { callPit } from '../../../sim/race/calls.ts';
import { classify } from '../../../sim/race/classification.ts';
import { pitRoadOffset } from '../../../sim/track/place.ts';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { ofType, person, put, raceOf, racerOf, robot, run, started } from '../../support/races.ts';

const STEADY = { consistency: 100 };

/** One car that stops only when told: `stops` maps a lap to the call for the end of it. */
function solo({ compound = 'medium', stops = {}, ratings = {}, wears = true, ...setup }) {
  const race = raceOf({ entrants: [robot('solo', { ...STEADY, ...ratings }, { compound })], ...setup });
  const [racer] = race.racers;
  racer.mind.nextStopCheck = 1e9;
  const due = { ...stops };
  const each = () => {
    const lap = Math.floor(racer.car.distance / race.course.track.length + 0.5);
    if (due[lap]) callPit(race, 0, due[lap]);
    delete due[lap];
    if (!wears) racer.car.tread = 1;
  };
  const events = run(race, { each });
  return { time: classify(race)[0].finishTime, laps: ofType(events, 'lap').map((lap) => lap.seconds), events, racer };
}

test.each(CAR_CLASSES.flatMap((carClass) => [1, 2, 3].map((track) => [carClass, track])))(
  'a %s stop on circuit %i loses 6 to 8 s',
  (carClass, track) => {
    const setup = { carClass, track, wears: false };
    const loss = solo({ ...setup, stops: { 1: { compound: 'medium' } } }).time - solo(setup).time;

    expect(loss).toBeGreaterThan(6);
    expect(loss).toBeLessThan(8);
  },
);

test('soft is about 0.8% a lap faster than medium, and medium 0.6% faster than hard', () => {
  const [soft, medium, hard] = ['soft', 'medium', 'hard'].map((compound) =>
    [1, 2, 3].reduce((sum, track) => sum + solo({ compound, track, wears: false }).time, 0),
  );
  expect(Math.abs(medium / soft - 1.008)).toBeLessThan(0.002);
  expect(Math.abs(hard / medium - 1.006)).toBeLessThan(0.002);
});

test('worn tread costs several percent a lap, and comes off no ceiling', () => {
  const { laps, racer } = solo({ compound: 'soft', laps: 8 });

  expect(racer.car.tread).toBe(0);
  expect(laps[6] / laps[1]).toBeGreaterThan(1.03);
  expect(racer.car.condition.ceiling.tires).toBeGreaterThan(0.97);
});

test.each([8, 20])('over %i laps, no single strategy always wins', (laps) => {
  const plans = {
    'no stop': { compound: 'hard' },
    'one stop': { compound: 'soft', stops: { [Math.round(laps * 0.4)]: { compound: 'medium' } } },
    'one stop for softs': { compound: 'soft', stops: { [laps / 2]: { compound: 'soft' } } },
    'two stops': {
      compound: 'soft',
      stops: { [Math.round(laps / 3)]: { compound: 'soft' }, [Math.round((laps * 2) / 3)]: { compound: 'soft' } },
    },
  };
  const winners = [
    { tireCare: 0, carClass: 'club' },
    { tireCare: 100, carClass: 'formula' },
  ].map(({ tireCare, carClass }) => {
    const time = (name) => solo({ ...plans[name], laps, carClass, ratings: { tireCare } }).time;
    return Object.keys(plans)
      .map((name) => [time(name), name])
      .sort((a, b) => a[0] - b[0])[0][1];
  });
  expect(winners[0]).not.toBe(winners[1]);
});

test('the in-lap is recorded on the set that ran it, wherever the box is', () => {
  const race = started(raceOf({ cars: 24, laps: 3 }));
  run(race, { seconds: 10 });
  for (const { index } of race.racers) callPit(race, index, { compound: 'hard' });
  const events = run(race);

  for (const { id, compound } of race.setup.entrants) {
    expect(ofType(events, 'lap', id).map((lap) => `${lap.compound} ${lap.stintLaps}`)).toEqual([
      `${compound} 1`,
      'hard 1',
      'hard 2',
    ]);
  }
});

test('a stop fits the chosen set, and repairs for as long as was asked, up to the ceiling', () => {
  const [brief, long] = [2, 20].map((repairSeconds) => {
    const race = started(raceOf({ entrants: [person()] }));
    const { car } = racerOf(race);
    harm(car.condition, 0, 0, 0.5);
    callPit(race, 0, { compound: 'hard', repairSeconds });
    const [stop] = ofType(run(race, { until: (events) => events.at(-1)?.type === 'pit-stop' }), 'pit-stop');
    expect(car).toMatchObject({ compound: 'hard', tread: 1 });
    return { ...stop, ...car.condition };
  });

  expect(brief.level.chassis).toBeCloseTo(0.62);
  expect(long.level).toEqual(long.ceiling);
  expect(long.ceiling.chassis).toBeCloseTo(0.85);
  expect(long.seconds).toBeLessThan(10);
});

test('a person who steers on to the pit road is taken in, with the assist on', () => {
  const race = started(raceOf({ entrants: [person()] }));
  const { track } = race.course;
  const you = racerOf(race);
  run(race, { until: () => you.car.distance > track.length + track.pit.entry - 10 });
  put(race, you, {
    distance: track.length + track.pit.entry,
    offset: pitRoadOffset(track, track.pit.entry),
    speed: 25,
  });
  const turnIn = ({ car }) => ({
    assist: true,
    throttle: 0.3,
    steer: car.distance < track.length + track.pit.entry + 10 ? track.pit.side : 0,
  });

  expect(ofType(run(race, { drivers: { you: turnIn }, seconds: 12 }), 'pit-stop')).toHaveLength(1);
});

test('a whole field stopping at once keeps to 80 km/h, never overlaps, and all rejoin', () => {
  const race = started(raceOf({ cars: 24, laps: 4 }));
  const { pit, length } = race.course.track;
  for (const { index } of race.racers) callPit(race, index, {});
  let fastest = 0;
  let overlaps = 0;
  const each = () => {
    const inLane = race.racers.filter(
      ({ pit: visit, car }) =>
        visit && wrapSigned(car.along, length) > pit.limitStart + 1 && wrapSigned(car.along, length) < pit.limitEnd,
    );
    for (const { car } of inLane) fastest = Math.max(fastest, car.speed * 3.6);
    if (race.tick % 6) return;
    const cores = inLane.map(({ car }) => ({
      ...structuredClone(car),
      spec: { ...car.spec, length: 3.5, width: 1.4 },
    }));
    for (const [i, a] of cores.entries())
      for (const b of cores.slice(i + 1)) overlaps += Number(collide(a, b, 0) !== null);
  };
  const events = run(race, { each });

  expect(ofType(events, 'pit-exit')).toHaveLength(24);
  expect(fastest).toBeCloseTo(80, 1);
  expect(overlaps).toBe(0);
  expect(classify(race).every((car) => car.finished)).toBe(true);
});

test('teams plan different races, and stop when the race is long', () => {
  const race = raceOf({ laps: 14 });
  const stops = ofType(run(race), 'pit-stop');
  const plans = race.setup.entrants.map(({ id, compound }) =>
    [compound, ...ofType(stops, 'pit-stop', id).map((stop) => stop.compound)].join(),
  );

  expect(stops.length).toBeGreaterThan(8);
  expect(new Set(plans).size).toBeGreaterThan(2);
});
