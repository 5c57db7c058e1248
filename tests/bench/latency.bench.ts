// Two real browsers race each other through a proxy that adds 150 ms of round trip and 30 ms of jitter.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { player } from '../support/rooms.ts';
import { scratchFolder, startServer, until } from '../support/server.ts';
import { slowProxy } from '../support/slow-proxy.ts';
import { missedBy } from '../support/view-driver.ts';
import { atMost, measured, quantile } from './figure.ts';

const SECONDS = 45;

export default async function* latency() {
  const chrome = chromePath();
  if (!chrome) return;
  const pages = scratchFolder();
  await build({
    entryPoints: [join(import.meta.dirname, 'latency-page.ts')],
    bundle: true,
    outfile: join(pages, 'page.js'),
  });
  writeFileSync(join(pages, 'index.html'), '<!doctype html><script src="/page.js"></script>');
  const server = await startServer({ pages });
  const proxy = await slowProxy(Number(new URL(server.url).port), { roundTrip: 150, jitter: 30 });
  const browsers = await Promise.all([launchBrowser(chrome), launchBrowser(chrome)]);
  try {
    const open = (browser, request) =>
      openPage(browser, `${proxy.url}/#${encodeURIComponent(JSON.stringify(request))}`);
    const settings = { circuit: '1', field: 8 };
    const host = await open(browsers[0], { create: { player: player('Ann'), settings, lobby: true } });
    const room = await until(() => [...server.paddock.rooms.values()][0]);
    const guest = await open(browsers[1], { join: { player: player('Bo'), invite: room.data.invite } });
    await until(() => room.data.members.length === 2);
    room.start();

    const { race, drives } = room.session;
    const truth = [];
    server.front.clock.onTick(() => (truth[race.tick] = race.racers.map(({ car }) => [car.x, car.y])));
    await until(() => race.time > SECONDS, SECONDS + 60);

    const [corrections, rivals, people, keyFrames, pings] = [[], [], [], [], []];
    for (const page of [host, guest]) await page.evaluate(() => (bench.handsOff = true));
    for (const [place, page] of [host, guest].entries()) {
      await until(() => page.evaluate(() => bench.steer === 0));
      await page.keyboard.down('KeyA');
      keyFrames.push(await until(() => page.evaluate(() => bench.framesToShowKey)));
      const seen = await page.evaluate(() => ({ ...bench, connection: null, ping: bench.connection.ping }));
      const [own, other] = [place, 1 - place].map((seat) => drives.get(room.data.members[seat].id).index);
      const drawn = seen.drawn.filter(({ tick }) => tick < race.tick - 3);
      const missesOf = (index) => drawn.map((picture) => missedBy(picture, truth, index));
      corrections.push(...seen.corrections);
      people.push(...missesOf(other));
      for (const { index } of race.racers) if (index !== own) rivals.push(...missesOf(index));
      pings.push(seen.ping);
    }
    yield measured('latency: ping shown', Math.max(...pings), 'ms');
    yield atMost('latency: frames until a key shows', Math.max(...keyFrames), 'frames', 1);
    yield atMost('latency: own-car correction in clear air at p99', quantile(corrections, 0.99), 'm', 0.1);
    yield atMost("latency: the other person's car drawn off at p95", quantile(people, 0.95), 'm', 1);
    yield atMost('latency: any rival drawn off at p95', quantile(rivals, 0.95), 'm', 1);
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
    proxy.stop();
    await server.stop();
    rmSync(pages, { recursive: true });
  }
}
