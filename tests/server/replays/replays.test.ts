import { existsSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { callApi, fetchReplay, quickRace, stockShelf } from '../../support/hosting.ts';
import { fastForward } from '../../support/player.ts';
import { player } from '../../support/rooms.ts';
import { metric, scratchFolder, startServer, until } from '../../support/server.ts';

let data;
let server;

beforeEach(() => {
  data = scratchFolder();
});
afterEach(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

const start = async (options = {}) => (server = await startServer({ data, ...options }));
const api = (path, init) => callApi(server.url, path, init);
const keep = (id) => api(`replays/${id}/keep`, { method: 'POST' });
const stored = (part) => readdirSync(join(data, 'replays', part)).map((name) => name.split('.')[0]);
const listedIds = async () => (await api('replays')).body.map(({ id }) => id);

async function race(request = quickRace()) {
  const seat = server.seat(request);
  await until(() => seat.room?.replay);
  return { seat, id: seat.room.replay, room: server.paddock.byCode(seat.room.code) };
}

async function finish({ room, id }) {
  fastForward(room, () => room.data.stage === 'results');
  return until(async () => {
    const { body } = await api(`replays/${id}/listing`);
    return !body.live && body;
  });
}

test('a race with a person in it is recorded from the grid to the finish, and listed', async () => {
  await start();
  const run = await race();
  const sent = [];
  run.room.on('events', (events) => sent.push(...events.map(({ type }) => type)));
  const listing = await finish(run);

  const { timeline, cutOff } = await fetchReplay(server.url, run.id);
  expect([timeline.firstTick, cutOff]).toEqual([0, null]);
  expect(timeline.moments.map(({ event }) => event.type)).toEqual(sent);
  const [winner] = timeline.moments.at(-1).event.classification;
  expect(listing).toMatchObject({ drivers: ['Ana'], winner: winner.name, laps: 1, kept: false });
  expect((await api('replays')).body).toEqual([listing]);
});

test('a race that is still running downloads as far as it has got, under a name of plain letters', async () => {
  await start();
  const { room, id } = await race();
  fastForward(room, ({ time }) => time > 10);

  await until(async () => (await api(`replays/${id}/listing`)).body.bytes > 0);
  await until(async () => (await fetchReplay(server.url, id)).timeline.latest().time > 10);
  expect((await fetchReplay(server.url, id)).cutOff).toMatch(/cut off/);
  const { headers } = await fetch(`${server.url}/api/replays/${id}`, { method: 'HEAD' });
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="[a-z\d-]+\.attrition"$/);
  expect(await listedIds()).toEqual([]);
});

test('neither the house race nor a race given up on the grid leaves a replay', async () => {
  await start();
  const watcher = server.follow({ watch: 'house' });
  const { seat, id } = await race();
  await until(() => watcher.playback && stored('labels').length === 1);
  seat.leave();

  await until(() => stored('recent').length + stored('labels').length === 0);
  expect([watcher.status.replay, (await api(`replays/${id}`)).status]).toEqual([null, 404]);
});

test('a private replay is never listed, even once its room is, and holds none of the secrets', async () => {
  await start();
  const run = await race(quickRace({ listed: false }));
  const { code, you, inviteUrl } = run.seat.room;
  await finish(run);
  await run.seat.send({ type: 'settings', settings: { listed: true } });

  const published = await Promise.all(['replays', 'races', `races/${code}`].map((path) => api(path)));
  expect(JSON.stringify(published)).not.toContain(run.id);
  const text = await (await fetch(`${server.url}/api/replays/${run.id}`)).text();
  for (const secret of [code, you.token, you.engineerCode, inviteUrl.split('/').pop()]) {
    expect(text).not.toContain(secret);
  }
  expect(statSync(join(data, 'replays/recent')).mode & 0o077).toBe(0);
  await server.stop();
  await start();
  expect([await listedIds(), (await fetchReplay(server.url, run.id)).cutOff]).toEqual([[], null]);
});

test('an id is never a path, and an address that keeps guessing is refused', async () => {
  stockShelf(data, 1, 'text\n');
  await start();
  expect((await api('replays/..%2Flabels%2FR0.json')).status).toBe(404);
  expect((await api('replays?before=soon')).status).toBe(400);

  for (let guess = 0; guess < 60; guess++) await api(`replays/G${guess}/listing`);
  expect((await api('replays/R0/listing')).status).toBe(429);
});

test('the oldest replays make way for a new one, and a kept one never does', async () => {
  stockShelf(data, 10, 'x'.repeat(100_000));
  await start({ replayBudget: 1 });
  expect((await keep('R0')).body.kept).toBe(true);
  const run = await race();
  await finish(run);

  await until(() => !stored('recent').includes('R1') && !stored('labels').includes('R1'));
  expect(await metric(server.url, 'attrition_replay_bytes')).toBeLessThanOrEqual(1e6);
  expect(await listedIds()).toEqual(expect.arrayContaining([run.id, 'R9', 'R3', 'R0']));
  await server.stop();
  await start({ replayBudget: 0.01 });
  await until(() => stored('recent').length === 0);
  expect([stored('kept'), await listedIds()]).toEqual([['R0'], ['R0']]);
});

test('kept replays may fill half of the budget, however many ask at once, and the host can make room', async () => {
  stockShelf(data, 8, 'x'.repeat(100_000));
  await start({ replayBudget: 1 });
  const answers = await Promise.all(stored('recent').map(keep));

  expect(stored('kept')).toHaveLength(5);
  expect(answers.map(({ body }) => body.error).filter(Boolean)).toEqual(
    Array(3).fill(expect.stringMatching(/Download/)),
  );
  expect((await keep(stored('kept')[0])).status).toBe(200);
  const [removed] = stored('kept');
  rmSync(join(data, `replays/kept/${removed}.attrition`));
  expect((await api(`replays/${removed}`)).status).toBe(404);
  expect((await keep(stored('recent')[0])).status).toBe(200);
});

test('a replay that is kept mid-race goes on being recorded, if there is room for all its laps', async () => {
  await start({ replayBudget: 1 });
  expect((await keep((await race(quickRace({ laps: 50 }))).id)).status).toBe(503);
  const run = await race();
  fastForward(run.room, ({ time }) => time > 5);
  await keep(run.id);

  expect((await finish(run)).kept).toBe(true);
  expect([stored('kept'), (await fetchReplay(server.url, run.id)).cutOff]).toEqual([[run.id], null]);
});

test('the list comes fifty at a time, newest first, and a replay with a damaged label is taken to be private', async () => {
  stockShelf(data, 60, 'text\n');
  writeFileSync(join(data, 'replays/labels/R59.json'), '{"version":1,"listed":tr');
  await start();

  const first = (await api('replays')).body;
  const rest = (await api(`replays?before=${first.at(-1).startedAt}`)).body;
  expect([first.length, first[0].id, rest.length, rest.at(-1).id]).toEqual([50, 'R58', 9, 'R0']);
  expect(await (await fetch(`${server.url}/api/replays/R59`)).text()).toBe('text\n');
});

test('a disk that takes no writes does not stop a race, and the replay is whole once it does', async () => {
  await start();
  const blocked = ['replays/recent', 'checkpoints'].map((part) => join(data, part));
  for (const folder of blocked) renameSync(folder, `${folder}.away`);
  const run = await race(quickRace({}, player('Bo')));
  fastForward(run.room, ({ time }) => time > 10);
  await run.seat.send({ type: 'retire' });
  const { tick } = run.room.session.race;
  await until(() => run.seat.timeline.lastTick > tick + 90);
  expect(blocked.some(existsSync)).toBe(false);

  for (const folder of blocked) renameSync(`${folder}.away`, folder);
  await until(() => readdirSync(blocked[1]).length > 0);
  await finish(run);
  const { timeline, cutOff } = await fetchReplay(server.url, run.id);
  expect([cutOff, [...timeline.frames()].length]).toEqual([null, timeline.lastTick / 3 + 1]);
});
