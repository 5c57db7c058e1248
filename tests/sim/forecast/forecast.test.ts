import { expect, test } from 'vitest';
import { bestStop } from '../../../sim/forecast/best-stop.ts';
import { lapsLeftInTread } from '../../../sim/forecast/briefing.ts';
import { rejoinAfterStop } from '../../../sim/forecast/rejoin.ts';
import { winOdds } from '../../../sim/forecast/win-odds.ts';
import { judgeForecasts } from '../../support/forecast-judge.ts';
import { raceOf } from '../../support/races.ts';
import { viewsOf } from '../../support/recorded-race.ts';

function viewAfter(laps, setup) {
  for (const { view } of viewsOf(raceOf({ cars: 4, ...setup })))
    if (view.order[0].distance >= laps * view.track.length || view.classification) return view;
}

/** A race of twelve laps in its second, with the cars spread out by these distances, m. */
function spreadOut(...behind) {
  const view = viewAfter(1.3, { laps: 12 });
  const { distance } = view.order[0];
  for (const [place, car] of view.order.entries())
    Object.assign(car, { distance: distance - behind[place], gap: behind[place] / 45 });
  return view;
}

test('a stop drops a car behind those that are close, unless they stop too, and repairs drop it further', () => {
  const view = spreadOut(0, 30, 60, 600);
  const [leader, second] = view.order;
  expect(rejoinAfterStop(view, leader).rank).toBe(3);

  second.pitCalled = true;
  expect(rejoinAfterStop(view, leader).rank).toBe(2);

  const { level, ceiling } = leader.condition;
  leader.condition = { level: { ...level, chassis: 0.1, tires: 0.1 }, ceiling };
  expect(rejoinAfterStop(view, leader, 20).rank).toBe(4);
});

test('a sprint needs no stop, and a bald set is changed at once', () => {
  const sprint = viewAfter(0.5, { laps: 3 });
  expect(bestStop(sprint, sprint.order[0])).toBeNull();

  const view = spreadOut(0, 30, 60, 90);
  expect(bestStop(view, Object.assign(view.order[0], { tread: 0.02 })).lap).toBe(2);
});

test('a badly damaged car is called in for repairs while there are laps to win the time back', () => {
  const view = spreadOut(0, 30, 60, 90);
  const [car] = view.order;
  expect(bestStop(view, car)?.repairSeconds ?? 0).toBe(0);

  car.condition = {
    level: { engine: 0.4, tires: 0.15, chassis: 0.15 },
    ceiling: { engine: 0.8, tires: 0.75, chassis: 0.75 },
  };
  expect(bestStop(view, car).lap).toBe(2);
  expect(bestStop(view, car).repairSeconds).toBeGreaterThan(5);
});

test('the laps left in a set fall by one a lap', () => {
  const [early, late] = [1, 3].map((laps) => viewAfter(laps, { laps: 12, cars: 1 }));

  expect(lapsLeftInTread(early, early.cars[0]) - lapsLeftInTread(late, late.cars[0])).toBeCloseTo(2, 0);
});

test('the odds add up to one, favour a long lead, count penalties and leave out the retired', () => {
  const view = spreadOut(0, 2000, 2010, 2020);
  const [leader] = view.order;
  expect(winOdds(view).reduce((sum, odds) => sum + odds)).toBeCloseTo(1);
  expect(winOdds(view)[leader.index]).toBeGreaterThan(0.8);

  leader.penalty = 120;
  expect(winOdds(view)[leader.index]).toBeLessThan(0.02);
  Object.assign(leader, { penalty: 0, status: 'retired' });
  expect(winOdds(view)[leader.index]).toBe(0);
});

test('after the finish only the winner has any chance', () => {
  const view = viewAfter(Infinity, { laps: 1 });

  expect(winOdds(view)).toEqual(view.cars.map(({ rank }) => Number(rank === 1)));
});

test('in real races most cars rejoin where they were forecast to', () => {
  const stops = [1, 2, 3].flatMap(
    (seed) => judgeForecasts(raceOf({ track: seed, seed, laps: 12, carClass: 'club' })).stops,
  );
  const share = (places) =>
    stops.filter(({ atEntry, rank }) => Math.abs(atEntry - rank) <= places).length / stops.length;

  expect(stops.length).toBeGreaterThan(20);
  expect(share(0)).toBeGreaterThan(0.6);
  expect(share(1)).toBeGreaterThan(0.8);
});
