import { expect, test } from 'vitest';
import { readAddress, watchCodeIn } from '../../dashboard/feed/address.ts';
import { raceToFollow } from '../../dashboard/feed/race-list.ts';

test.each([
  ['localhost:8000', 'http://localhost:8000', null],
  ['localhost', 'http://localhost:7373', null],
  ['192.168.1.9', 'http://192.168.1.9:7373', null],
  ['http://race.example', 'http://race.example', null],
  [' https://race.example/watch/K7QP/?camera=2#top\n', 'https://race.example', 'K7QP'],
  ['house', 'http://127.0.0.1:7373', 'house'],
])('%j is read as an address', (text, origin, code) => {
  const link = readAddress(text);
  expect([link.origin, watchCodeIn(link)]).toEqual([origin, code]);
});

test('anything else is refused with the form that would work', () => {
  for (const text of ['', 'not a url', 'ftp://race.example', 'http://'])
    expect(() => readAddress(text)).toThrow(/not an address/);
  expect(() => watchCodeIn(readAddress('race.example/race/SEAT'))).toThrow(/\/watch\/CODE/);
});

test('it follows the newest race with a person in it, but never leaves one that is being driven', () => {
  const race = (code, more) => ({ code, humans: 1, stage: 'racing', hold: null, ...more });
  const house = race('house', { humans: 0 });

  expect(raceToFollow([house, race('WAIT', { stage: 'lobby' })], null)).toBe('house');
  expect(raceToFollow([house, race('NEW'), race('OLD')], 'house')).toBe('NEW');
  expect(raceToFollow([race('NEW'), race('OLD')], 'OLD')).toBe('OLD');
  expect(raceToFollow([race('NEW'), race('OLD', { stage: 'results' })], 'OLD')).toBe('NEW');
});
