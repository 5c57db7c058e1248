import { expect, test } from 'vitest';
import { createGovernor, densityFor, FIXED } from '../../../game/stage/quality.ts';

const play = (govern, seconds, rate) => Array.from({ length: seconds * rate }, () => govern(1 / rate)).at(-1);

test('a device that keeps up stays at full quality, through a hitch and a hidden tab', () => {
  const govern = createGovernor();
  for (const gap of [0.2, 90]) {
    govern(gap);
    expect(play(govern, 10, 60)).toEqual(FIXED.high);
  }
});

test('a slow device steps down by itself, and back up once it has long been smooth', () => {
  const govern = createGovernor();
  expect(play(govern, 10, 20)).toEqual(FIXED.low);
  expect(play(govern, 10, 60)).toEqual(FIXED.low);
  expect(play(govern, 180, 60)).toEqual(FIXED.high);
});

test('a device on the brink settles instead of flickering', () => {
  const govern = createGovernor();
  let [quality, lateChanges] = [FIXED.high, 0];
  for (let clock = 0; clock < 900;) {
    const frame = quality === FIXED.high ? 1 / 30 : 1 / 60;
    const next = govern(frame);
    if (next !== quality && clock > 300) lateChanges++;
    [quality, clock] = [next, clock + frame];
  }
  expect(lateChanges).toBeLessThanOrEqual(4);
});

test('the picture is never coarser than 720p nor finer than 4K', () => {
  const pixels = (size, ratio, quality) => Math.round(size.height * densityFor(size, ratio, quality));
  expect(pixels({ width: 1280, height: 720 }, 1, FIXED.low)).toBe(720);
  expect(pixels({ width: 1920, height: 1080 }, 2, FIXED.high)).toBe(2160);
  expect(pixels({ width: 1920, height: 1080 }, 2, FIXED.low)).toBe(864);
  expect(pixels({ width: 3840, height: 2160 }, 2, FIXED.high)).toBe(2160);
});
