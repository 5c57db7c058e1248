// Bots race, join, watch, drop and leave for ATTRITION_SOAK_MINUTES (default 2). Memory must stay flat, and the log empty.
import { setTimeout as sleep } from 'node:timers/promises';
import { watchRoom } from '../../game/net/watch.ts';
import { between, seeded } from '../../sim/math/random.ts';
import { callApi, drive, quickRace } from '../support/hosting.ts';
import { player } from '../support/rooms.ts';
import { metric, spawnServer } from '../support/server.ts';
import { atLeast, atMost, measured } from './figure.ts';
import { COLLECT_ON_SIGNAL, liveHeap } from './server-load.ts';

const MINUTES = Number(process.env.ATTRITION_SOAK_MINUTES ?? 2);
/** Rooms in use at once. */
const TABLES = 6;
/** The first fills the server's caches. */
const STINTS = 3;
/** MB. Small, so that pruning is at work for most of the run. */
const REPLAY_BUDGET = 2;

/** One group's evening: a race, a friend who comes and goes, a spectator, and often a finish and a second race. */
async function visit(url, random, count) {
  const chance = (odds) => between(random, 0, 1) < odds;
  const pause = (least, most) => sleep(between(random, least, most) * 1000);
  const circuit = String(Math.floor(between(random, 1, 40)));
  const host = await drive(url, quickRace({ circuit, field: 12, listed: chance(0.7), qualifying: chance(0.2) }));
  const { code, inviteUrl } = host.room;
  const watcher = watchRoom(chance(0.8) ? code : 'house', url);
  await pause(0, 3);
  let guest = await drive(url, { join: { player: player('Bo'), invite: inviteUrl.split('/').pop() } });
  if (chance(0.5)) await host.send({ type: 'start', force: true });
  await pause(6, 14);
  guest.close();
  guest = await drive(url, { resume: guest.room.you.token });
  await pause(0, 4);
  guest.leave();
  if (chance(0.6)) {
    await pause(0.5, 1);
    await host.send({ type: 'skip' });
    for (let waits = 0; host.room.stage === 'racing' && waits < 100; waits++) await sleep(200);
    if (host.room.stage === 'results') count.finishes++;
    await (await fetch(`${url}/api/replays/${host.room.replay}`)).arrayBuffer();
  }
  await Promise.all(['races', 'replays', `races/${code}`].map((path) => callApi(url, path)));
  watcher.close();
  host.leave();
  count.visits++;
}

export default async function* soak() {
  const server = await spawnServer(['--replay-budget', String(REPLAY_BUDGET)], 'serve', COLLECT_ON_SIGNAL);
  const count = { visits: 0, finishes: 0 };
  const streams = Array.from({ length: TABLES }, (_, table) => seeded(table, 1));
  const megabytes = async (name) => (await metric(server.url, name)) / 1e6;

  /** Memory is read once everybody has gone, so that it is what the server has failed to let go of. */
  async function stint() {
    const end = Date.now() + (MINUTES / STINTS) * 60_000;
    async function table(random) {
      while (Date.now() < end) await visit(server.url, random, count);
    }
    await Promise.all(streams.map(table));
    await sleep(1500);
    return { heap: await liveHeap(server), resident: await megabytes('process_resident_memory_bytes') };
  }

  try {
    const after = [];
    while (after.length < STINTS) after.push(await stint());
    const [warm, last] = [after[0], after.at(-1)];
    const left = await Promise.all(['rooms', 'connections'].map((name) => metric(server.url, `attrition_${name}`)));
    yield atLeast(`soak: rooms opened and left in ${MINUTES} minutes`, count.visits, 'rooms', TABLES);
    yield atLeast('soak: sessions run to the finish', count.finishes, 'sessions', 1);
    yield atMost('soak: growth of the live heap after the first third', last.heap - warm.heap, 'MB', 5);
    yield atMost('soak: growth of memory after the first third', last.resident - warm.resident, 'MB', 40);
    yield measured('soak: memory at the end', last.resident, 'MB');
    yield atMost('soak: rooms and connections left open', left[0] + left[1], '', 0);
    yield atMost('soak: replays stored', await megabytes('attrition_replay_bytes'), 'MB', REPLAY_BUDGET);
    yield atMost('soak: lines logged', server.output.stderr.split('\n').length - 1, 'lines', 0);
  } finally {
    process.stderr.write(server.output.stderr);
    await server.stop();
  }
}
