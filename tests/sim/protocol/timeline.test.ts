import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../sim/input-error.ts';
import { Backlog } from '../../../sim/protocol/feed/backlog.ts';
import { Playback } from '../../../sim/protocol/playback.ts';
import { readReplay } from '../../../sim/protocol/replay.ts';
import { snapshotOf } from '../../../sim/protocol/snapshot.ts';
import { Timeline } from '../../../sim/protocol/timeline.ts';
import { classify } from '../../../sim/race/classification.ts';
import { RETIREMENT_CAUSES } from '../../../sim/race/events.ts';
import { raceOf } from '../../support/races.ts';
import { replayOf } from '../../support/recorded-race.ts';

const race = raceOf({ cars: 6, laps: 2 });
const file = replayOf(race);
const [header, ...records] = file.trimEnd().split('\n');
const { setup } = race;
const { track } = race.course;

const opening = (frames) => ({ setup, events: [], packet: records.slice(0, frames).join('\n') });
const timelineOf = (frames, keepSeconds) => new Timeline(opening(frames), track, keepSeconds);
const whole = timelineOf(records.length);

describe('a timeline', () => {
  test('shows the same race at a tick whether it is reached by playing or by seeking', async () => {
    const played = Array.from(whole.views(), snapshotOf);
    await fc.assert(
      fc.property(fc.nat(played.length - 1), (frame) => {
        expect(snapshotOf(whole.viewAt(frame * 3))).toEqual(played[frame]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("ends with the sim's own result", () => {
    const { raceControl, cars } = snapshotOf(whole.latest());
    expect(cars.map(({ id }) => id)).toEqual(classify(race).map(({ id }) => id));
    expect(raceControl.winner.finishTime).toBeCloseTo(classify(race)[0].finishTime, 2);
  });

  test('moves cars smoothly between frames', () => {
    const [before, between, after] = [1500, 1501, 1503].map((tick) => whole.viewAt(tick).cars[0].distance);
    expect(after).toBeGreaterThan(before);
    expect(between).toBeCloseTo(before + (after - before) / 3);
  });

  test('gives someone who joins late the same view as someone who was there from the start', () => {
    const late = new Timeline(new Backlog(opening(1450)).opening(), track);
    expect(late.firstTick).toBe(1400 * 3);
    expect(snapshotOf(late.latest())).toEqual(snapshotOf(whole.viewAt(late.lastTick)));
  });

  test('forgets its oldest frames, but not their laps', () => {
    const short = timelineOf(1, 20);
    for (const record of records.slice(1)) {
      short.push(record);
      short.latest();
    }
    expect((short.lastTick - short.firstTick) / 60).toBeGreaterThanOrEqual(20);
    expect((short.lastTick - short.firstTick) / 60).toBeLessThanOrEqual(40);
    expect(snapshotOf(short.latest())).toEqual(snapshotOf(whole.latest()));
  });

  test('lets a keyframe from the past replace what followed it', () => {
    const resumed = timelineOf(1500);
    resumed.latest();
    resumed.push(records.slice(400, 700).join('\n'));
    expect(snapshotOf(resumed.latest())).toEqual(snapshotOf(whole.viewAt(699 * 3)));
  });
});

describe('live playback', () => {
  /** Five frames a packet, drawn at 100 Hz. Returns the tick of each picture. */
  function watch(playback, fromMs, toMs) {
    const ticks = [];
    for (let now = fromMs + 10; now <= toMs; now += 10) {
      const next = playback.timeline.lastTick / 3 + 1;
      if (now % 250 === 0) playback.timeline.push(records.slice(next, next + 5).join('\n'));
      ticks.push(playback.advance(now).tick);
    }
    return ticks;
  }

  test('never stutters on batched frames', () => {
    const ticks = watch(new Playback(timelineOf(100), 'live'), 0, 10_000);
    const steps = ticks.slice(1).map((tick, at) => tick - ticks[at]);
    expect(Math.min(...steps)).toBeGreaterThan(0.55);
    expect(Math.max(...steps)).toBeLessThan(0.65);
  });

  test('stays behind after a pause, until it is played faster', () => {
    const playback = new Playback(timelineOf(100), 'live');
    playback.paused = true;
    watch(playback, 0, 6000);
    playback.paused = false;
    watch(playback, 6000, 9000);
    expect(playback.secondsBehind).toBeCloseTo(6, 0);

    playback.speed = 4;
    watch(playback, 9000, 12_000);
    expect([playback.isLive, playback.speed]).toEqual([true, 1]);
  });
});

describe('a replay', () => {
  const result = (text) => snapshotOf(readReplay(text, 'race.attrition').timeline.latest());

  test('plays to the finish, also after Windows has saved it', () => {
    expect(readReplay(file, 'race.attrition').cutOff).toBe(null);
    expect(result(file)).toEqual(snapshotOf(whole.latest()));
    expect(result(`\uFEFF${file.replaceAll('\n', '\r\n')}`)).toEqual(result(file));
  });

  test('is whole without its last line break', () => {
    expect(readReplay(file.trimEnd(), 'race.attrition').cutOff).toBe(null);
  });

  test.each([
    ['stops', `${records[1000].slice(0, 9)}`],
    ['is damaged', `${records[1000].slice(0, 9)}\n${records.slice(1001).join('\n')}\n`],
  ])('that %s plays as far as it goes, and says so', (fault, tail) => {
    const { timeline, cutOff } = readReplay([header, ...records.slice(0, 1000), tail].join('\n'), 'race.attrition');
    expect(timeline.lastTick).toBe(999 * 3);
    expect(cutOff).toContain(`cut off: it ${fault}`);
  });

  test.each([
    ['', 'not an Attrition replay'],
    ['x,y\n1,2\n', 'not an Attrition replay'],
    [file.replace('"version":1', '"version":2'), 'newer'],
    [file.replace('"laps":2', '"laps":-2'), 'setup.laps'],
    [`${header}\n`, 'before its first frame'],
  ])('that cannot be played is refused by name and cause (%#)', (text, cause) => {
    expect(() => readReplay(text, 'race.attrition')).toThrow(new RegExp(`^race.attrition cannot be played.*${cause}`));
  });

  test("passes on no terminal's escape sequences", () => {
    const { name } = setup.entrants[0];
    expect(JSON.stringify(result(file.replaceAll(name, `\\u001b[2J${name}`)))).not.toContain('u001b');
  });

  test('that is mangled anywhere is refused clearly, or can be shown from end to end', async () => {
    const short = [header, ...records.slice(0, 300), ...records.slice(-1), ''].join('\n');
    const junk = fc.constantFrom('', '9', '-', 'e9', '"', '\n', 'null', '[', '}', '99999999');
    await fc.assert(
      fc.property(fc.noBias(fc.nat(short.length)), fc.nat(3), junk, (at, cut, text) => {
        try {
          const { timeline } = readReplay(short.slice(0, at) + text + short.slice(at + cut), 'race.attrition');
          return [0, 400.5, timeline.lastTick].every((tick) => snapshotOf(timeline.viewAt(tick)).cars.length === 6);
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('after a reconnection', () => {
  const rejoinedAt = (frames) => new Timeline(new Backlog(opening(frames)).opening(), track);

  test.each([
    ['a moment later', 1410, 1450],
    ['a minute later', 300, 1450],
    ['to a race that was resumed from further back', 1450, 1390],
  ])('%s, the past is as it was and no event is lost or repeated', (_, lost, back) => {
    const timeline = rejoinedAt(back);
    expect(timeline.inherit(timelineOf(lost))).toBe(true);
    timeline.push(records.slice(back).join('\n'));

    expect(timeline.moments.map(({ event }) => event)).toEqual(whole.moments.map(({ event }) => event));
    for (const tick of [0, 850, 4300, whole.lastTick]) {
      expect(snapshotOf(timeline.viewAt(tick))).toEqual(snapshotOf(whole.viewAt(tick)));
    }
  });

  test('playback steps over what was missed', () => {
    const playback = new Playback(rejoinedAt(1450), 'live');
    playback.inherit(new Playback(timelineOf(300), 'live'));
    expect(playback.isLive).toBe(true);
    playback.seek(890);
    playback.advance(0);

    expect(playback.advance(500).tick).toBe(1400 * 3);
  });

  test('another session starts afresh', () => {
    const next = new Timeline({ ...new Backlog(opening(1450)).opening(), setup: { ...setup, seed: 99 } }, track);
    expect([next.inherit(whole), next.firstTick]).toEqual([false, 1400 * 3]);
  });
});

test.each(RETIREMENT_CAUSES)('a replay in which a car retires (%s) plays to its finish', (cause) => {
  const retirement = JSON.stringify([{ time: 0, type: 'retirement', car: setup.entrants[0].id, cause }]);
  expect(readReplay([header, records[0] + retirement, ...records.slice(1)].join('\n'), 'race').cutOff).toBeNull();
});
