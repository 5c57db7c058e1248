// Seeks in a 30-minute replay on the watch page: from moving the scrubber to having drawn the frame there.

import { readReplay } from '../../sim/protocol/replay.ts';
import { createRace } from '../../sim/race/race.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { raceOf } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';
import { spawnServer } from '../support/server.ts';
import { atMost, measured, quantile } from './figure.ts';

const MINUTES = 30;
const SEEKS = 60;

/** Runs in the page. Counts the script and layout of a seek and of the next frame, and not the wait between them. */
async function timeSeeks(seeks) {
  const slider = document.querySelector('.scrubber input');
  const request = requestAnimationFrame;
  const waiting = [];
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      waiting.pop()?.(performance.now() - began);
    });
  const times = [];
  await new Promise((resolve) => waiting.push(resolve));
  for (let i = 1; i <= seeks; i++) {
    const began = performance.now();
    slider.value = slider.max * ((i * 0.618034) % 1);
    slider.dispatchEvent(new Event('input'));
    document.body.getBoundingClientRect();
    times.push(performance.now() - began + (await new Promise((resolve) => waiting.push(resolve))));
  }
  return times;
}

export default async function* seek() {
  const chrome = chromePath();
  if (!chrome) return;
  const { setup, course } = raceOf({ track: 11, seed: 11, cars: 24 });
  const text = replayOf(createRace({ ...setup, laps: Math.ceil((MINUTES * 60) / course.lapTime) }));
  yield measured('seek: length of the replay', readReplay(text, 'long').timeline.latest().time / 60, 'min');
  yield measured('seek: size of the replay', text.length / 1e6, 'MB');

  const [server, browser] = await Promise.all([spawnServer(), launchBrowser(chrome)]);
  try {
    const page = await openPage(browser, `${server.url}/watch`);
    const began = performance.now();
    await page.setInputFiles('input[type=file]', {
      name: 'long.attrition',
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
    await page.waitForSelector('.tower .row');
    yield measured('seek: opening the replay', performance.now() - began, 'ms');
    await page.keyboard.press('Space');
    await page.waitForSelector('.picture canvas');
    const times = await page.evaluate(timeSeeks, SEEKS);
    yield measured('seek: median', quantile(times, 0.5), 'ms');
    yield atMost('seek: slowest', Math.max(...times), 'ms', 100);
  } finally {
    await browser.close();
    await server.stop();
  }
}
