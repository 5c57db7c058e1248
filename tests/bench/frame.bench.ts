// The game's own page in Chromium with 20 cars: script time a frame while racing, and memory over ten races.
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { begin, driveUntil, fastForward, openGame, press, SMALL } from '../support/player.ts';
import { startServer } from '../support/server.ts';
import { atMost, measured, quantile } from './figure.ts';

const RACING_SECONDS = 25;
const RACES = 10;
/** The first races fill the pools and warm the compiler. */
const WARM_UP = 3;

/** All script on the page's thread, messages from the server and the tile workers included, from frame to frame. */
function scriptPerFrame(events, clock) {
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
  const { pid, tid } = frames[0];
  const onPage = events.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const costs = [0];
  let busyUntil = 0;
  for (const event of onPage) {
    if (event.name === 'BeginMainThreadFrame') costs.push(0);
    if (!['FunctionCall', 'RunMicrotasks'].includes(event.name) || event.ts < busyUntil || !event.dur) continue;
    costs[costs.length - 1] += (event[clock] ?? 0) / 1000;
    busyUntil = event.ts + event.dur;
  }
  return costs.slice(1, -1);
}

function driveFor(page, room, seconds) {
  const end = room.session.race.tick + seconds * 60;
  return driveUntil(page, room, () => room.session.race.tick > end);
}

export default async function* () {
  const path = chromePath();
  if (!path) return;
  const [server, browser] = [await startServer(), await launchBrowser(path)];
  try {
    const page = await openGame(browser, 'about:blank', { viewport: { width: 1280, height: 720 } });
    await page.addInitScript(() => {
      const { createTexture } = WebGLRenderingContext.prototype;
      window.textures = 0;
      WebGLRenderingContext.prototype.createTexture = function () {
        window.textures++;
        return createTexture.call(this);
      };
    });
    await page.goto(server.url);
    let room = await begin(server, () => press(page, /quick race/i));
    await page.locator('.sharp').waitFor();

    const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame', 'v8.execute'];
    await browser.startTracing(page, { categories });
    await driveFor(page, room, RACING_SECONDS);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const [elapsed, busy] = [scriptPerFrame(traceEvents, 'dur'), scriptPerFrame(traceEvents, 'tdur')];
    yield measured('frame.frames', elapsed.length, 'frames');
    yield atMost('frame.script.median', quantile(elapsed, 0.5), 'ms', 3);
    yield atMost('frame.script.p99', quantile(elapsed, 0.99), 'ms', 8);
    yield measured('frame.script-cpu.median', quantile(busy, 0.5), 'ms');
    yield measured('frame.script-cpu.p99', quantile(busy, 0.99), 'ms');

    await page.setViewportSize(SMALL);
    const devtools = await page.context().newCDPSession(page);
    const memory = [];
    for (let race = 1; race <= RACES; race++) {
      fastForward(room, ({ phase }) => phase === 'finished');
      room = await begin(server, () => press(page, /new car/i));
      await driveFor(page, room, 3);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      memory.push({ heap: usedSize / 1e6, textures: await page.evaluate(() => window.textures) });
    }
    const growth = (of) => memory.at(-1)[of] - memory[WARM_UP - 1][of];
    yield measured('frame.heap', memory.at(-1).heap, 'MB');
    yield atMost('frame.heap-growth-over-ten-races', growth('heap'), 'MB', 1.5);
    yield atMost('frame.texture-growth-over-ten-races', growth('textures'), 'textures', 8);
    yield atMost('frame.workers-alive', page.workers().length, 'workers', 3);
  } finally {
    await browser.close();
    await server.stop();
  }
}
