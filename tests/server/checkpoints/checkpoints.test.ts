import { appendFileSync, copyFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { decodeCheckpoint } from '../../../server/checkpoints/checkpoint-file.ts';
import { trackCsv } from '../../../server/files/track-csv.ts';
import { InputError } from '../../../sim/input-error.ts';
import { hashRace } from '../../support/hash-race.ts';
import { callApi, checkpointsIn, fetchReplay, quickRace } from '../../support/hosting.ts';
import { fastForward } from '../../support/player.ts';
import { player } from '../../support/rooms.ts';
import { scratchFolder, startServer, until } from '../../support/server.ts';

let data;
let server;

beforeEach(async () => {
  data = scratchFolder();
  server = await startServer({ data });
});
afterEach(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

async function open(request = quickRace()) {
  const seat = server.seat(request);
  await until(() => seat.room);
  return { seat, room: server.paddock.byCode(seat.room.code) };
}

async function restart(meanwhile = () => {}) {
  await server.stop();
  meanwhile();
  server = await startServer({ data });
}

test('a race that is shut down resumes exactly where it was, after a countdown', async () => {
  const { seat, room } = await open();
  fastForward(room, ({ time }) => time > 20);
  await restart();

  const resumed = server.paddock.byCode(room.code);
  expect(hashRace(resumed.session.race)).toBe(hashRace(room.session.race));
  const again = server.seat({ resume: seat.room.you.token });
  await until(() => again.room);
  expect(again.room).toMatchObject({ stage: 'racing', replay: seat.room.replay, you: { id: seat.room.you.id } });
  expect(again.room.countdown).toBeGreaterThan(0);
});

// The fixture was written by version 0.1.0. Never make it again.
test('a checkpoint in format 1 resumes, and its race runs to the finish', async () => {
  const fixture = new URL('../../fixtures/room-1.checkpoint', import.meta.url);
  await restart(() => copyFileSync(fixture, join(data, 'checkpoints/old.checkpoint')));

  const room = server.paddock.byCode('Z954ZV23');
  const { tick, racers } = room.session.race;
  expect([tick, racers.map(({ car }) => Math.round(car.distance))]).toEqual([1575, [647, 577, 556, 587]]);
  expect(room.data.members.map(({ player }) => player.name)).toEqual(['Ana']);
  room.skip();
  await until(() => room.data.stage === 'results');
  expect(racers.filter(({ status }) => status === 'finished')).toHaveLength(3);
});

test('a lobby comes back with its people, its settings and its links', async () => {
  const { seat, room } = await open({ create: { ...quickRace({ laps: 7, listed: false }).create, lobby: true } });
  await open({ join: { player: player('Bo'), invite: room.data.invite } });
  await restart();

  const late = await open({ join: { player: player('Cy'), invite: room.data.invite } });
  expect(late.seat.room).toMatchObject({ code: seat.room.code, stage: 'lobby', settings: { laps: 7, listed: false } });
  expect(late.seat.room.members.map(({ name }) => name)).toEqual(['Ana', 'Bo', 'Cy']);
});

test('the recording carries on over a half-written line, with each event in it once', async () => {
  const { room } = await open();
  const id = room.data.replay;
  const sent = [];
  const note = (events) => sent.push(...events.map(({ type, car }) => [type, car]));
  room.on('events', note);
  fastForward(room, ({ time }) => time > 20);
  await restart(() => appendFileSync(join(data, `replays/recent/${id}.attrition`), 'Dhalf'));
  const resumed = server.paddock.byCode(room.code).on('events', note);
  fastForward(resumed, () => resumed.data.stage === 'results');
  await until(async () => (await callApi(server.url, 'replays')).body.length === 1);

  const { timeline, cutOff } = await fetchReplay(server.url, id);
  expect([timeline.firstTick, cutOff]).toEqual([0, null]);
  expect(timeline.moments.map(({ event }) => [event.type, event.car])).toEqual(sent);
});

test('a running race is never more than five seconds ahead of its checkpoint', async () => {
  const { seat, room } = await open(quickRace({ laps: 3 }));
  fastForward(room, ({ time }) => time > 0);
  await seat.send({ type: 'retire' });
  server.front.clock.stop();
  const savedTick = () =>
    JSON.parse(decodeCheckpoint(readFileSync(checkpointsIn(data)[0])).saved.session.race).state.tick;

  const { race } = room.session;
  const { clock } = server.front;

  for (let round = 0; round < 4; round++) {
    const from = race.tick;
    while (race.tick < from + 3 * 60) clock.tick();
    await until(() => {
      if (race.tick < from + 5 * 60) clock.tick();
      return checkpointsIn(data).length > 0 && savedTick() >= from;
    });
    expect(race.tick - savedTick()).toBeLessThanOrEqual(5 * 60);
  }
});

test('only its owner can read a checkpoint, its name gives nothing away, and it goes when its room does', async () => {
  const { seat, room } = await open();
  const [file] = await until(() => checkpointsIn(data).length && checkpointsIn(data));

  expect([statSync(file).mode & 0o077, statSync(join(data, 'checkpoints')).mode & 0o077]).toEqual([0, 0]);
  expect(file).not.toContain(room.code);
  seat.leave();
  await until(() => checkpointsIn(data).length === 0);
});

test('a checkpoint that is cut short, or changed anywhere in its room, is refused as damaged', async () => {
  await open();
  const file = readFileSync(await until(() => checkpointsIn(data)[0]));
  const inRoom = fc.integer({ min: file.indexOf('\n'), max: file.length - 1 });

  await fc.assert(
    fc.property(inRoom, fc.integer({ min: 1, max: 255 }), (at, flip) => {
      const changed = Buffer.from(file);
      changed[at] ^= flip;
      expect(() => decodeCheckpoint(changed)).toThrow(InputError);
      expect(() => decodeCheckpoint(file.subarray(0, Math.max(0, at - flip)))).toThrow(InputError);
    }),
    { seed: 6 },
  );
});

test("a second server that is refused the port leaves the first one's files alone", async () => {
  await open();
  const [checkpoint] = await until(() => checkpointsIn(data).length && checkpointsIn(data));
  const beingWritten = `${checkpoint}.2.unfinished`;
  appendFileSync(beingWritten, 'half');

  await expect(startServer({ data, port: Number(new URL(server.url).port) })).rejects.toThrow('is in use');

  expect(readFileSync(beingWritten, 'utf8')).toBe('half');
});

test('a lobby keeps its dropped circuit through a restart, and through a change of its other settings', async () => {
  const body = trackCsv(server.paddock.house.room.session.race.course.track);
  const circuit = (await callApi(server.url, 'circuits?name=Home.csv', { method: 'POST', body })).body.id;
  const { seat } = await open({ create: { ...quickRace({ circuit }).create, lobby: true } });
  await restart();
  const again = server.seat({ resume: seat.room.you.token });
  await until(() => again.circuit);

  expect(await again.send({ type: 'settings', settings: { circuit, laps: 2 } })).toBeNull();
  expect(again.circuit.name).toBe('Home');
});
