// The career's API and commands on a new store, and on one with 10,000 races, drivers and lap records.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Careers } from '../../server/career/careers.ts';
import { sql } from '../../server/store/database.ts';
import { offerLap } from '../../server/store/laps.ts';
import { openStore } from '../../server/store/open-store.ts';
import { addProfile } from '../../server/store/profiles.ts';
import { createCareer } from '../../sim/career/season.ts';
import { seeded } from '../../sim/math/random.ts';
import { writeCareerFile } from '../../sim/protocol/career-file.ts';
import { mangled, readAndPlay } from '../support/career-fuzz.ts';
import { callCareer, ownerOf } from '../support/careers.ts';
import { finishSeason } from '../support/seasons.ts';
import { scratchFolder, spawnServer } from '../support/server.ts';
import { atMost, measured, quantile } from './figure.ts';

const BOARD = { circuit: 'kesh', carClass: 'gt' };
const FUZZED = 20_000;
/** An answer that feels instant, ms. */
const INSTANT = 50;

async function timed(act, times = 1) {
  const spans = [];
  for (let n = 0; n < times; n++) {
    const start = performance.now();
    await act(n);
    spans.push(performance.now() - start);
  }
  return quantile(spans, 0.5);
}

/** One veteran with every race, and everybody's lap on one board, the veteran's last. */
async function fill(data, count) {
  const careers = new Careers(await openStore(data));
  const career = finishSeason(createCareer('Veteran', 1), 2);
  const scars = Array(12).fill({
    start: 3,
    cause: 'Wall at Orchard Bend, Harrowmere Park',
    lost: { engine: 0.01, tires: 0.02, chassis: 0.04 },
  });
  career.wall = Array(Math.min(100, Math.floor(count / 25))).fill({ ...career.cars[0], scars, season: 1 });
  const results = Array.from({ length: count }, (_, at) => ({
    at,
    kind: 'race',
    venue: 'Kesh Basin',
    car: 'Pipit Sprint',
    place: 3,
    paid: 0.7,
  }));
  const token = await careers.adopt({ career, results });
  const ghost = Array.from({ length: 2000 }, (_, n) => (n * 37) % 500);
  const rookie = createCareer('Rookie', 2);
  const ids = Array.from({ length: count - 1 }, (_, n) => `driver${n}`);
  await careers.database.transact([
    ...ids.flatMap((id, n) => [
      addProfile({ id, invite: id, revision: 0, career: rookie }),
      offerLap(id, BOARD, 40 + ((n * 7919) % count) / count, ghost),
    ]),
    offerLap((await careers.findByToken(token)).id, BOARD, 60, ghost),
  ]);
  await careers.database.query(sql`PRAGMA wal_checkpoint(TRUNCATE)`);
  await careers.close();
  return { token, file: writeCareerFile({ career, results }) };
}

async function* withRecords(count) {
  const data = scratchFolder();
  const { token, file } = await fill(data, count);
  const named = (what) => `${what}, ${count} records`;
  let server;
  yield measured(named('server start'), await timed(async () => (server = await spawnServer(['--data', data]))), 'ms');
  const owner = ownerOf(server.url, token);
  const seat = (await owner.send('trial', { board: BOARD, ghost: 'record', color: '#ffffff' })).link.split('=')[1];
  const routes = {
    'a saved change': (n) => owner.send('rename', { name: `Veteran ${n}` }),
    leaderboard: () => owner.get('boards/kesh/gt'),
    ghost: () => callCareer(server.url, 'ghost', { token: seat }),
    logbook: () => owner.get('logbook'),
  };
  for (const [name, call] of Object.entries(routes)) yield atMost(named(name), await timed(call, 21), 'ms', INSTANT);
  yield measured(named('export'), await timed(() => owner.get('export'), 5), 'ms');
  yield measured(named('import'), await timed(() => callCareer(server.url, 'import', { body: file }), 5), 'ms');
  const command = [join(import.meta.dirname, '../../dist/attrition.js'), 'profiles', '--data', data];
  yield measured(
    named('attrition profiles'),
    await timed(() => execFileSync(process.execPath, command, { maxBuffer: 1e8 })),
    'ms',
  );
  await server.stop();
  rmSync(data, { recursive: true });
}

export default async function* () {
  for (const count of [10, 10_000]) yield* withRecords(count);
  const [text, stream] = [
    writeCareerFile({ career: finishSeason(createCareer('Mara', 1), 2), results: [] }),
    seeded(2),
  ];
  let slowest = 0;
  for (let n = 0; n < FUZZED; n++) slowest = Math.max(slowest, await timed(() => readAndPlay(mangled(text, stream))));
  yield atMost(`slowest of ${FUZZED} damaged career files, each refused or played`, slowest, 'ms', 250);
}
