import { expect, test } from 'vitest';
import { LapDelta } from '../../../game/hud/lap-delta.ts';
import { LESSONS } from '../../../game/hud/lessons.ts';
import { DamageReport, remarkOn } from '../../../game/hud/pit-wall.ts';
import { signalFor } from '../../../game/hud/signals.ts';
import { LocalRace } from '../../../game/play/local-race.ts';
import { nextRepairs, suggestedCall } from '../../../game/play/pit-calls.ts';
import { Gearbox } from '../../../game/sound/gearbox.ts';
import { harm, newCondition } from '../../../sim/car/condition.ts';
import { raceOf } from '../../support/races.ts';

function midRace(setup = {}) {
  const view = new LocalRace(raceOf({ cars: 2, ...setup }).setup).advance(12);
  return { view, car: view.cars[0] };
}

test('the delta at the end of a lap is its time against the best lap', () => {
  const race = new LocalRace(raceOf({ cars: 1 }).setup);
  const delta = new LapDelta();
  const latest = [];
  let view = race.advance(0);
  while (view.cars[0].laps.length < 2) {
    latest[view.cars[0].laps.length] = delta.update(view, view.cars[0]) ?? latest[view.cars[0].laps.length];
    view = race.advance(0.05);
  }
  const [first, second] = view.cars[0].laps;

  expect(latest[0]).toBeUndefined();
  expect(Math.abs(latest[1] - (second.seconds - first.seconds))).toBeLessThan(0.1);
});

test('race control shows one signal at a time, the most urgent first', () => {
  const { view, car } = midRace();
  const title = () => signalFor(view, car, 'R')?.title;

  expect(title()).toBeUndefined();
  car.blueFlag = true;
  expect(title()).toBe('Blue flag');
  view.yellow = 0b110;
  expect(title()).toBe('Blue flag');
  view.yellow = 0b001;
  expect(title()).toBe('Yellow flag');
  view.safetyCar.state = 'out';
  expect(title()).toBe('Safety car');
  car.wrongWay = true;
  expect(title()).toBe('Wrong way');
});

test("the pit wall explains a driver's own penalty, and keeps quiet about a rival's", () => {
  const { view, car } = midRace();
  const penalty = ({ entrant }) => ({ type: 'penalty', car: entrant.id, reason: 'cutting', seconds: 5, time: 1 });

  expect(remarkOn(view, car, penalty(car))).toBe('5 s penalty for cutting the track. It is added at the flag.');
  expect(remarkOn(view, car, penalty(view.cars[1]))).toBeUndefined();
});

test('a hit is reported with the part that is gone for good, and wear is not', () => {
  const condition = newCondition();
  const report = new DamageReport();
  report.update(condition);

  harm(condition, 0.001, 0.001, 0);
  expect(report.update(condition)).toBeUndefined();
  harm(condition, 0.04, 0.06, 0.1);
  expect(report.update(condition)).toBe('That hit cost 20 condition, 6 of it for good.');
});

test('a stop is offered with repairs only when a gauge is low, and never for longer than they would take', () => {
  const { view, car } = midRace({ laps: 10 });
  expect(suggestedCall(view, car).repairSeconds).toBe(0);

  harm(car.condition, 0, 0, 0.6);
  const offered = suggestedCall(view, car);
  const longest = nextRepairs(offered, car);
  expect([offered, longest, nextRepairs(longest, car)].map((call) => call.repairSeconds)).toEqual([6, 8, 0]);
});

test('the gearbox does not hunt between two gears at the speed where they meet', () => {
  const gearbox = new Gearbox();
  const gears = [16, 17, 16, 17, 16, 14].map((speed) => {
    gearbox.update('gt', { speed, throttle: 1, drift: 0 });
    return gearbox.gear;
  });

  expect(gears).toEqual([1, 2, 2, 2, 2, 1]);
});

test('boost is never urged under the safety car or off the road, and a hurt car is told of repairs first', () => {
  const { view, car } = midRace({ laps: 5 });
  const lesson = (id) => LESSONS.find((each) => each.id === id);
  const { curvature } = view.track;
  Object.assign(view, { time: 30, track: { ...view.track, curvature: curvature.map(() => 0) } });
  Object.assign(car, { speed: 40, surface: 'tarmac', tow: 0, heat: 0 });
  const next = () => LESSONS.find(({ id, due }) => !['drive', 'ceiling'].includes(id) && due(view, car))?.id;

  expect(next()).toBe('boost');
  expect(lesson('boost').misleads(view, { ...car, surface: 'gravel' })).toBe(true);
  expect(lesson('boost').misleads({ ...view, safetyCar: { state: 'out' } }, car)).toBe(true);
  harm(car.condition, 0, 0, 0.7);
  expect(next()).toBe('repairs');
});
