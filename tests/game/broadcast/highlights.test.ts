import { expect, test } from 'vitest';
import { flagOf } from '../../../game/broadcast/flags.ts';
import { highlightFrom, highlightKind, highlightsOf, RUN_UP } from '../../../game/broadcast/highlights.ts';
import { pitWallReaction } from '../../../game/broadcast/radio.ts';
import { readReplay } from '../../../sim/protocol/replay.ts';
import { raceOf } from '../../support/races.ts';
import { replayOf } from '../../support/recorded-race.ts';

const { timeline } = readReplay(replayOf(raceOf({ track: 2, seed: 2, cars: 12 })), 'race');
const highlights = highlightsOf(timeline);

test('highlights run from lights out to the winner, with passes between', () => {
  expect(highlights[0].event.type).toBe('start-lights-out');
  expect(highlights.findLast(({ kind }) => kind === 'flag').event).toMatchObject({ type: 'car-finish', rank: 1 });
  expect(highlights.some(({ kind }) => kind === 'pass')).toBe(true);
});

test('a pass far down the order is a highlight only with a person in it, and a graze never is', () => {
  const pass = { type: 'overtake', car: 'a', other: 'b', rank: 12, time: 0 };

  expect(highlightKind(pass, () => false)).toBeUndefined();
  expect(highlightKind(pass, (id) => id === 'b')).toBe('pass');
  expect(highlightKind({ type: 'wall', car: 'a', speed: 4, time: 0 }, () => true)).toBeUndefined();
  expect(highlightKind({ type: 'wall', car: 'a', speed: 20, time: 0 }, () => false)).toBe('incident');
});

test('jumping on visits every highlight, and jumping back leaves the one that has just begun', () => {
  const visited = [];
  for (let next = highlightFrom(highlights, 0, 1); next; next = highlightFrom(highlights, next.tick - RUN_UP, 1)) {
    visited.push(next.tick);
  }
  const last = highlights.at(-1);

  expect(visited).toEqual([...new Set(highlights.map(({ tick }) => tick))]);
  expect(highlightFrom(highlights, last.tick - RUN_UP + 30, -1).tick).toBeLessThan(last.tick);
  expect(highlightFrom(highlights, last.tick, -1)).toBe(last);
});

test('the flags follow the race, forwards and backwards', () => {
  const after = (type) => timeline.viewAt(timeline.moments.find(({ event }) => event.type === type).tick);

  expect(flagOf(after('race-finish')).sentence).toMatch(/ wins\.$/);
  expect(flagOf(after('car-finish')).title).toBe('Chequered flag');
  expect(flagOf(after('final-lap')).title).toBe('Final lap');
  expect(flagOf(after('start-lights-out'))).toBeUndefined();
});

test('the pit wall speaks to both cars in a pass', () => {
  const { tick, event } = timeline.moments.findLast((moment) => moment.event.type === 'overtake');
  const view = timeline.viewAt(tick);

  expect(pitWallReaction(view, view.byId.get(event.car))).toContain(`P${event.rank}`);
  expect(pitWallReaction(view, view.byId.get(event.other))).toContain(`P${event.rank + 1}`);
});
