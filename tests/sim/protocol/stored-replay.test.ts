// The fixture was recorded by version 0.1.0. Never make it again: every later version must still play it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../../sim/protocol/replay.ts';

const text = readFileSync(new URL('../../fixtures/replay-1.attrition', import.meta.url), 'utf8');

test('a replay in format 1 plays to its finish, with its events and its result', () => {
  const { timeline, cutOff } = readReplay(text, 'replay-1.attrition');

  expect([cutOff, timeline.lastTick, timeline.moments.length]).toEqual([null, 8739, 110]);
  expect(timeline.setup.circuit.name).toBe('Lerchwand Pass');
  expect(timeline.latest().classification[0]).toMatchObject({ name: 'Teo Ibarren', finishTime: 132.205 });
});

test('its frames still mean what they did', () => {
  const [{ cars }] = readReplay(text, 'replay-1.attrition').timeline.frames(3000, 3000);

  expect(cars[0]).toMatchObject({
    x: 318.65625,
    y: 114.03125,
    speed: expect.closeTo(23.39),
    rank: 1,
    lap: 1,
    compound: 'soft',
    status: 'running',
    tread: 0.865,
    condition: {
      level: { engine: 0.993, tires: 0.988, chassis: 1 },
      ceiling: { engine: 0.998, tires: 0.996, chassis: 1 },
    },
  });
});
