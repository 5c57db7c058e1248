// Seeking in a 30-minute replay, and a server with 10,000 stored.
import { rmSync } from 'node:fs';
import { between, seeded } from '../../sim/math/random.ts';
import { readReplay } from '../../sim/protocol/replay.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { stockShelf } from '../support/hosting.ts';
import { raceOf } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';
import { scratchFolder, spawnServer } from '../support/server.ts';
import { atLeast, atMost, measured, quantile } from './figure.ts';

const STORED = 10_000;

async function timed(act) {
  const start = performance.now();
  const result = await act();
  return { result, ms: performance.now() - start };
}

async function* seeking() {
  const race = raceOf({ cars: 24, laps: 33 });
  const text = replayOf(race);
  const { result, ms } = await timed(() => readReplay(text, 'long').timeline);
  const minutes = result.lastTick / TICKS_PER_SECOND / 60;
  const random = seeded(1, 1);
  const seeks = [];
  for (const share of [1, 0, 0.999, ...Array.from({ length: 200 }, () => between(random, 0, 1))]) {
    seeks.push((await timed(() => result.viewAt(share * result.lastTick))).ms);
  }
  yield atLeast('replays: length of the long replay', minutes, 'min', 30);
  yield measured('replays: size of a minute of 24 cars', text.length / 1000 / minutes, 'kB');
  yield measured('replays: opening it', ms, 'ms');
  yield atMost('replays: slowest seek', Math.max(...seeks), 'ms', 100);
}

async function* shelved() {
  const data = scratchFolder();
  const empty = await timed(() => spawnServer(['--data', data]));
  await empty.result.stop();
  stockShelf(data, STORED, 'text\n');
  const { result: server, ms } = await timed(() => spawnServer(['--data', data]));
  try {
    yield measured(`replays: added to start-up by ${STORED} stored`, ms - empty.ms, 'ms');
    const asks = {
      list: () => [''],
      download: (at) => [`/R${at}`],
      keep: (at) => [`/R${at}/keep`, { method: 'POST' }],
    };
    for (const [name, ask] of Object.entries(asks)) {
      const times = [];
      for (let at = 0; at < 20; at++) {
        const [path, init] = ask(at);
        const answer = await timed(() => fetch(`${server.url}/api/replays${path}`, init));
        if (!answer.result.ok) throw new Error(await answer.result.text());
        times.push(answer.ms);
      }
      yield atMost(`replays: ${name}, with ${STORED} stored`, quantile(times, 0.5), 'ms', 16);
    }
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

export default async function* replays() {
  yield* seeking();
  yield* shelved();
}
