import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { watchRoom } from '../../../game/net/watch.ts';
import { Careers } from '../../../server/career/careers.ts';
import { decodeCheckpoint, encodeCheckpoint } from '../../../server/checkpoints/checkpoint-file.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { restoreRace, saveRace } from '../../../sim/race/saved-race.ts';
import { launchBrowser } from '../../support/browser.ts';
import { callApi, checkpointsIn, drive, fetchReplay, quickRace } from '../../support/hosting.ts';
import { chromePath } from '../../support/needs.ts';
import { openGame, shows } from '../../support/player.ts';
import { player } from '../../support/rooms.ts';
import { scratchFolder, spawnServer, until } from '../../support/server.ts';

const chrome = chromePath();

let data;
let server;
let clients;

beforeEach(async () => {
  data = scratchFolder();
  clients = [];
  server = await spawnServer(['--data', data]);
});
afterEach(async () => {
  for (const client of clients) await client.close();
  await server.stop();
  rmSync(data, { recursive: true });
});

const kept = (client) => clients[clients.push(client) - 1];
const lobby = () => drive(server.url, { create: { ...quickRace().create, lobby: true } }).then(kept);

async function restart(signal, meanwhile = () => {}) {
  await server.stop(signal);
  await meanwhile();
  server = await spawnServer(['--data', data, '--port', server.port]);
}

test('after SIGKILL a race goes on from at most 5 s back, with its driver, its spectator and its recording', async () => {
  const seat = kept(await drive(server.url, quickRace({ laps: 3 })));
  const watcher = kept(watchRoom(seat.room.code, server.url));
  await until(() => seat.timeline.lastTick > 6 * 60 && watcher.playback);
  const [before, watchedBefore] = [seat.timeline, watcher.playback];
  await restart('SIGKILL');

  await until(() => seat.timeline !== before && watcher.playback !== watchedBefore);
  expect(before.lastTick - seat.timeline.firstTick).toBeLessThanOrEqual(5 * 60);
  expect(watcher.status.countdown).toBeGreaterThan(0);
  const { timeline } = await until(async () => {
    // The file grows with each checkpoint, and downloads are rate-limited.
    await sleep(1500);
    const replay = await fetchReplay(server.url, seat.room.replay);
    return replay.timeline.lastTick > before.lastTick && replay;
  });
  const ticks = [...timeline.frames()].map(({ tick }) => tick);
  expect(ticks.filter((tick, at) => tick - (ticks[at - 1] ?? 0) > 3)).toEqual([]);
  expect(watcher.playback.timeline.lastTick).toBeGreaterThan(seat.timeline.firstTick);
  expect(server.output.stderr).not.toMatch(/"level":[45]0/);
});

test('an owned car resumes with the lower of its stored and its checkpointed condition', async () => {
  const { token } = (await callApi(server.url, 'career/profiles', { method: 'POST', body: 'Ana' })).body;
  const request = quickRace({ cars: 'own', carClass: 'club' }, { ...player('Ana'), pass: token });
  const seat = kept(await drive(server.url, request));
  const before = await until(() => seat.timeline);
  const { vehicle } = before.setup.entrants[seat.index];
  const file = await until(() => checkpointsIn(data)[0]);

  await restart('SIGKILL', async () => {
    expect(readFileSync(file, 'utf8')).not.toContain(token);
    const { saved, owner } = decodeCheckpoint(readFileSync(file));
    const race = restoreRace(saved.session.race);
    race.racers[seat.index].car.condition.level.tires = 0.3;
    writeFileSync(file, encodeCheckpoint({ ...saved, session: { ...saved.session, race: saveRace(race) } }, owner));
    const careers = new Careers(await openStore(data));
    const profile = await careers.findByToken(token);
    await profile.workOn(vehicle.id, (_, car) => (car.condition.level.engine = 0.4));
    await careers.close();
  });

  await until(() => seat.timeline !== before && seat.timeline.lastTick > seat.timeline.firstTick);
  const { level } = seat.timeline.latest().cars[seat.index].condition;
  expect(level).toMatchObject({ engine: expect.closeTo(0.4), tires: expect.closeTo(0.3) });
});

test('a damaged or newer checkpoint is set aside with a line in the log, and the other rooms resume', async () => {
  const seats = [await lobby(), await lobby(), await lobby()];
  await restart('SIGTERM', () => {
    const [damaged, newer] = checkpointsIn(data);
    writeFileSync(damaged, readFileSync(damaged).subarray(0, 900));
    writeFileSync(newer, readFileSync(newer, 'utf8').replace(/"version":\d+/, '"version":99'));
  });

  await until(() => seats.every(({ link }) => link !== 'reconnecting'));
  expect(seats.map(({ link }) => link).sort()).toEqual(['closed', 'closed', 'online']);
  const { stderr } = server.output;
  for (const cause of ['It is damaged', 'A newer Attrition']) {
    expect(existsSync(new RegExp(`set aside as (\\S+)\\. ${cause}`).exec(stderr)[1])).toBe(true);
  }
  for (const { room } of seats) expect(stderr).not.toContain(room.code);
});

test('a second server on the same data directory leaves the rooms of the first alone', async () => {
  const { room } = await lobby();
  await until(() => checkpointsIn(data).length === 1);
  const second = await spawnServer(['--data', data]);
  kept({ close: () => second.stop() });

  expect((await callApi(second.url, `races/${room.code}`)).status).toBe(404);
});

test.skipIf(!chrome)('a browser is counted back into its race after SIGTERM, with no key pressed', async () => {
  const page = await openGame(kept(await launchBrowser(chrome)), server.url, { viewport: { width: 480, height: 300 } });
  await page.waitForSelector('.world.ready canvas');
  await page.keyboard.press('Enter');
  const race = async () => (await callApi(server.url, 'races')).body.find(({ humans }) => humans === 1);
  const { code } = await until(async () => (await race())?.hold === null && race(), 90);

  await restart('SIGTERM');
  await shows(page, 'body', /Resuming in \d/);
  await until(async () => (await race()).phase !== 'grid' && (await race()).countdown === 0, 60);
  expect((await race()).code).toBe(code);
});
