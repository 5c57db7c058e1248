import { beforeAll, expect, test } from 'vitest';
import { paintHelp } from '../../dashboard/panels/help.ts';
import { paintGauge } from '../../dashboard/panels/marks.ts';
import { LapTraces, timeDelta } from '../../dashboard/race/lap-traces.ts';
import { RaceChannel } from '../../dashboard/race/race-channel.tsx';
import { Cells } from '../../dashboard/terminal/cells.ts';
import { Region } from '../../dashboard/terminal/region.ts';
import { formatDelta } from '../../sim/protocol/format.ts';
import { Playback } from '../../sim/protocol/playback.ts';
import { readReplay } from '../../sim/protocol/replay.ts';
import { linesOf, offScreen } from '../support/off-screen.ts';
import { raceOf } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';

const timelineOf = (setup) => readReplay(replayOf(raceOf(setup)), 'test').timeline;
let timeline;
beforeAll(() => void (timeline = timelineOf({ laps: 4 })));

/** Paused at a share of the way through. `view` is a copy of its own, which a test may change before drawing. */
function watch(share, options = {}, source = {}, race = timeline) {
  const playback = new Playback(race, 'recorded');
  playback.seek(Math.round((race.lastTick * share) / 3) * 3);
  const [view] = race.views(playback.tick);
  return { view, ...offScreen({ playback: Object.assign(playback, { advance: () => view }), ...source }, options) };
}

const rowOf = (text, car) =>
  text.split('\n').find((line) => new RegExp(`^ *${car.rank} .*▌${car.entrant.code}`).test(line));

test('80x24 holds the whole field with every column, the followed car and the latest event', () => {
  const { view, text } = watch(0.6);
  const lines = text().split('\n');

  expect(lines[1].trim().split(/ +/)).toEqual('P +/- DRV GAP INT LAST BEST S1 S2 S3 SET ST DRS PEN CAR'.split(' '));
  expect(lines.slice(2, 22).map((line) => /▌(\w+)/.exec(line)[1])).toEqual(view.order.map((car) => car.entrant.code));
  expect(lines[22]).toMatch(/ENGINE.*\d+\/\d+ +TIRES.*\d+\/\d+ +CHASSIS.*\d+\/\d+/);
  expect(lines[23]).toMatch(/^ *\d:\d\d . \w/);
});

test('columns drop by priority as the terminal narrows', () => {
  const heading = (columns) => watch(0.6, { columns }).text().split('\n')[1].trim().split(/ +/).join(' ');

  expect(heading(26)).toBe('P DRV GAP INT');
  expect(heading(48)).toBe('P DRV GAP INT LAST BEST SET CAR');
  expect(heading(70)).not.toContain('S1');
});

test('bests, places gained, closing cars and penalties are all marked without colour', () => {
  const { view, text } = watch(0.6, { depth: 1, columns: 120 });
  const [, , third, fourth] = view.order;
  for (const [car, seconds] of [
    [third, 30],
    [fourth, 29],
  ])
    Object.assign(car, { laps: third.laps, sectors: [seconds], status: 'running' });
  Object.assign(fourth, { index: 9, penalty: 5 });

  expect(rowOf(text(), fourth)).toMatch(/▲6 .*\d▴.*\+5s/);
  expect(rowOf(text(), view.fastestLap.car)).toContain(`${view.fastestLap.seconds.toFixed(3)}◆`);
  expect(text()).toMatch(/\d•/);
});

test('no colour is sent under NO_COLOR, on any screen', () => {
  const screen = offScreen({ playback: new Playback(timeline, 'live') }, { depth: 1, columns: 200, rows: 60 });
  for (const key of '12345') {
    screen.text(key);
    expect(new Set(screen.written.match(/(?<=\[)[\d;]*(?=m)/g).flatMap((codes) => codes.split(';')))).toEqual(
      new Set('0127'),
    );
  }
});

test('selecting a driver shows every gap to them in seconds, lapped or not', () => {
  const { view, text } = watch(0.6);
  const [leader, , third] = view.order;
  const last = Object.assign(view.order[19], { status: 'running', lapsDown: 1, gap: third.gap + 59 });
  expect(rowOf(text(), last)).toContain('+1 L');

  const relative = text('j', 'down', 'enter');
  expect(relative).toContain(`TO ${third.entrant.code}`);
  expect(rowOf(relative, leader)).toContain(formatDelta(-third.gap));
  expect(rowOf(relative, last)).toContain('+59.000');
});

test('a gauge shows the level, what can be repaired, the ceiling and what is lost', () => {
  const gauge = (level, ceiling) => {
    const cells = new Cells(11, 1);
    paintGauge(new Region(cells), level, ceiling);
    return linesOf(cells)[0];
  };
  expect([gauge(1, 1), gauge(0.4, 0.8), gauge(0.97, 0.99)]).toEqual(['■■■■■■■■■■┃', '■■■■□□□□┃╱╱', '■■■■■■■■■┃╱']);

  const { view, text } = watch(0.6);
  view.order[0].condition = {
    level: { engine: 1, tires: 1, chassis: 0.4 },
    ceiling: { engine: 1, tires: 1, chassis: 0.82 },
  };
  expect(text('3')).toMatch(/CHASSIS .* 40\/82 +fix 42 lost 18[\s\S]*GUARD[\s\S]*\d\.\d laps left/);
});

test('the delta between two laps ends at the difference in their times', () => {
  const view = timeline.latest();
  const traces = new LapTraces(timeline);
  const [a, b] = [view.order[0], view.order[7]];
  const delta = timeDelta(traces.of(view, a, 2), traces.of(view, b, 3));

  expect(delta[0]).toBeCloseTo(0, 1);
  expect(delta.at(-1)).toBeCloseTo(a.laps[1].seconds - b.laps[2].seconds, 1);
});

test('a trace follows the playhead both ways, and never shows what is still to come', () => {
  const traces = new LapTraces(timeline);
  for (const tick of [1500, 1506, 1512, 2000, 1200]) {
    const view = timeline.viewAt(tick);
    const { speed } = traces.of(view, view.cars[0], 1);
    expect(speed.findLastIndex((value) => value >= 0)).toBe(
      Math.floor((view.cars[0].distance / view.track.length) * 400),
    );
  }
});

test('any lap of any driver can be pinned and compared with any other', () => {
  const { view, text } = watch(0.75);
  const [first, , third] = view.order.map((car) => car.entrant.code);

  expect(text('3', '[', '[', '[', '[', 'c', 'j', 'j', ']')).toMatch(
    new RegExp(`${third} lap 2 .*${first} lap 1 .*pinned`),
  );
});

test('a flagged sector is named on the map, and the close view is drawn in half blocks', () => {
  const { view, text } = watch(0.1, { columns: 120, rows: 40 });
  view.yellow = 0b010;

  expect(text('2')).toMatch(/YELLOW S2[\s\S]*S2 YELLOW/);
  expect(text()).toMatch(/[⠁-⣿].*▀/);
});

test('events filter by kind and driver, and scroll back to the start', () => {
  const { view, text } = watch(1);
  const events = (screen) =>
    screen
      .split('\n')
      .slice(3, -1)
      .filter((line) => line.trim());

  expect(events(text('5', 'G')).at(-1)).toContain('Lights out');
  expect(events(text('f', 'f')).every((line) => line.includes(' passes '))).toBe(true);
  const mine = events(text('x', '['));
  expect(mine.length).toBeGreaterThan(0);
  expect(mine.filter((line) => !line.includes(view.order[0].entrant.timingName))).toEqual([]);
});

test("an engineer's keys make calls, and every key of a message is text", () => {
  const calls = [];
  const pitWall = { driver: timeline.setup.entrants[3].id, name: 'Kim', radio: null };
  const { text } = watch(0.3, { isEngineer: true }, { pitWall, call: async (call) => void calls.push(call) });
  text('b', 'c', '+', '+', '+', '-', 'b', 'p', 's', 'n', 'm', ...'box 1', 'enter', 'm', 'x', 'escape');

  expect(calls.map(({ kind }) => kind)).toEqual(['box', 'box', 'push', 'save', 'stay-out', 'message']);
  expect(calls[1].compound).not.toBe(calls[0].compound);
  expect([calls[1].repairSeconds, calls[5].text]).toEqual([2, 'box 1']);
  expect(watch(0.3).text('6', 'b')).not.toContain('Engineer');
});

test("the help for every key fits 80x24, an engineer's included", () => {
  const cells = new Cells(80, 24);
  const { help } = new RaceChannel({}, '', true);
  paintHelp(new Region(cells), help);

  for (const [, does] of [...help.flatMap(([, keys]) => keys), ['', 'level, repairable, lost']])
    expect(linesOf(cells).join()).toContain(does);
});

test('every screen draws at any size, from the grid to the finish of any session', () => {
  const races = [
    timeline,
    timelineOf({ cars: 1, laps: 1, session: 'trial' }),
    timelineOf({ cars: 24, laps: 1, session: 'qualifying' }),
  ];
  const pitWall = { driver: '', name: 'Kim', radio: null };
  for (const race of races)
    for (const share of [0, 0.6, 1])
      for (const [columns, rows] of [
        [1, 1],
        [20, 5],
        [45, 50],
        [80, 24],
        [120, 40],
        [200, 12],
        [260, 70],
      ]) {
        const { text } = watch(
          share,
          { columns, rows, isEngineer: true, depth: columns === 120 ? 1 : 24 },
          { pitWall },
          race,
        );
        for (const key of '123456') expect(text(key)).not.toMatch(/NaN|undefined|Infinity|null/);
      }
});
