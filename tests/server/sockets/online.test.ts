import { once } from 'node:events';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { IDLE } from '../../../sim/car/controls.ts';
import { snapshotOf } from '../../../sim/protocol/snapshot.ts';
import { createRace } from '../../../sim/race/race.ts';
import { stepRace } from '../../../sim/race/step.ts';
import { abuse } from '../../support/abuse.ts';
import { hashRace } from '../../support/hash-race.ts';
import { rawSocket } from '../../support/raw-socket.ts';
import { player } from '../../support/rooms.ts';
import { keepDriving, metric, startServer, until } from '../../support/server.ts';

let server;
beforeEach(async () => {
  server = await startServer();
});
afterEach(() => server.stop());

const api = async (path, init) => (await fetch(`${server.url}/api/${path}`, init)).json();

async function seated(request) {
  const connection = server.seat(request);
  await until(() => connection.room || connection.refusal);
  return connection;
}

const create = (settings = {}, lobby = false) =>
  seated({ create: { player: player('Ann'), settings: { circuit: '1', field: 4, ...settings }, lobby } });
const inviteOf = ({ room }) => room.inviteUrl.split('/').pop();
const join = (host, name) => seated({ join: { player: player(name), invite: inviteOf(host) } });

/** Turns the server's clock by hand, on top of its own beat. */
const hurry = (ticks) => Array.from({ length: ticks }, () => server.front.clock.tick());

test('a driver, a spectator and the API see one race', async () => {
  const driver = await create();
  const spectator = server.follow({ watch: driver.room.code.toLowerCase() });
  keepDriving(driver, (view) => ({ ...IDLE, throttle: Number(view.time > 0) }));
  await until(() => hurry(5) && driver.timeline?.latest().cars[driver.index].speed > 10);
  await driver.send({ type: 'pause', paused: true });
  await until(
    () => spectator.status?.hold === 'paused' && spectator.playback.timeline.lastTick === driver.timeline.lastTick,
  );

  const seen = snapshotOf(driver.timeline.latest());
  expect(snapshotOf(spectator.playback.timeline.latest())).toEqual(seen);
  expect(await api(`races/${driver.room.code}`)).toMatchObject(JSON.parse(JSON.stringify(seen)));
  expect(await api('races')).toMatchObject([{ code: driver.room.code, phase: 'racing', humans: 1 }, { code: 'house' }]);
  await until(() => driver.room.viewers === 1);
});

test('every spectator decodes 20 frames for each second of the race, in four packets, whenever they joined', async () => {
  const crowd = [];
  for (let joined = 0; joined < 20; joined++) {
    crowd.push(server.follow({ watch: 'house' }));
    await until(() => crowd.at(-1).playback);
  }
  let packets = 0;
  const counter = server.socket({ watch: 'house' }).on('feed', () => packets++);
  await once(counter, 'race');
  const from = server.paddock.house.room.session.race.tick;
  await until(() => hurry(30) && crowd.every(({ playback }) => playback.timeline.lastTick > from + 700));

  const start = Math.ceil(from / 3) * 3;
  for (const { playback } of crowd) expect([...playback.timeline.frames(start, start + 599)]).toHaveLength(200);
  expect(packets).toBeLessThanOrEqual((server.paddock.house.room.session.race.tick - from) / 15 + 2);
});

test('a spectator follows a room from its lobby into each race, and is told when it is over', async () => {
  const host = await create({ laps: 2 }, true);
  const spectator = server.follow({ watch: host.room.code });
  await until(() => spectator.status?.stage === 'lobby');
  expect(await api(`races/${host.room.code}`)).toMatchObject({ stage: 'lobby', cars: [] });

  await host.send({ type: 'start' });
  await until(() => spectator.playback?.timeline.setup.laps === 2);
  await Promise.all([
    host.send({ type: 'settings', settings: { circuit: '2', laps: 5 } }),
    host.send({ type: 'start' }),
  ]);
  await until(() => spectator.playback.timeline.setup.laps === 5);

  host.leave();
  await until(() => spectator.link === 'closed');
  expect(spectator.refusal.reason).toBe('ended');
});

test('a lost connection comes back to the same car by itself, and a reload takes the seat over', async () => {
  const driver = await create();
  const { you, code } = driver.room;
  const first = await until(() => driver.timeline);
  for (const socket of server.front.gate.io.sockets.sockets.values()) socket.conn.close();
  await until(() => driver.timeline !== first);
  expect(driver.room).toMatchObject({ code, hold: 'paused', you: { id: you.id } });

  const reloaded = await seated({ resume: you.token });
  await until(() => driver.refusal && reloaded.timeline);
  expect(driver.refusal.reason).toBe('replaced');
  expect(reloaded.index).toBe(driver.index);
  expect(reloaded.room.members).toMatchObject([{ connected: true }]);
});

test('members see each other, with their pings, and a removed player cannot take their seat again', async () => {
  const host = await create({}, true);
  const guest = await join(host, 'Bo');
  await until(() => host.room.members[1]?.ping !== null && host.room.members[1]?.name === 'Bo');

  expect(await host.send({ type: 'remove', member: guest.room.you.id })).toBe(null);
  await until(() => guest.refusal);
  expect(guest.refusal.reason).toBe('removed');
  expect((await seated({ resume: guest.room.you.token })).refusal.reason).toBe('unknown');
});

test('no secret does the job of another', async () => {
  const host = await create();
  const { code, you } = host.room;
  const secrets = { watch: code, join: inviteOf(host), resume: you.token, engineer: you.engineerCode };
  for (const door of Object.keys(secrets)) {
    for (const [kind, secret] of Object.entries(secrets).filter(([other]) => other !== door)) {
      const value = door === 'join' ? { player: player('Eve'), invite: secret } : secret;
      const socket = await rawSocket(server.url, { [door]: value });
      socket.terminate();
      expect([door, kind, socket.refusal?.reason]).toEqual([door, kind, 'unknown']);
    }
  }
});

test("a private race is not listed, and nobody is told another's secrets", async () => {
  const host = await create({ listed: false }, true);
  const { code, you } = host.room;
  const heard = { spectator: '', guest: '' };
  const listen = (who, auth) => server.socket(auth).onAny((...message) => (heard[who] += JSON.stringify(message)));
  listen('spectator', { watch: code });
  listen('guest', { join: { player: player('Bo'), invite: inviteOf(host) } });
  await until(() => host.room.members.length === 2);
  await host.send({ type: 'player', player: { ...player('Ann'), pass: 'my-garage' } });
  await host.send({ type: 'start', force: true });
  await until(() => heard.spectator.includes('"race"') && heard.guest.includes('"race",{'));

  const open = JSON.stringify(await api('races')) + (await (await fetch(`${server.url}/metrics`)).text());
  const watched = heard.spectator + JSON.stringify(await api(`races/${code}`));
  expect(open).not.toContain(code);
  expect(open + watched).not.toContain(inviteOf(host));
  for (const secret of [you.token, you.engineerCode, 'my-garage'])
    expect(open + watched + heard.guest).not.toContain(secret);
});

test("an engineer's call reaches their driver as plain text, and they hear it accepted", async () => {
  const driver = await create();
  const engineer = server.follow({ engineer: driver.room.you.engineerCode.toLowerCase() });
  await until(() => engineer.playback && driver.room.you.engineers === 1);
  expect(engineer.pitWall).toEqual({ driver: driver.room.you.id, name: 'Ann', radio: null });

  expect(await engineer.call({ kind: 'message', text: 'x'.repeat(121) })).toContain('120 characters');
  expect(await engineer.call({ kind: 'message', text: '\u001b[31mGap\nis \u202e2 s' })).toBe(null);
  await until(() => driver.room.you.radio);
  expect(driver.room.you.radio.call.text).toBe('[31mGap is 2 s');

  await driver.send({ type: 'accept' });
  await until(() => engineer.pitWall.radio.state === 'accepted');
});

test.each([
  [{ player: { name: ' \u0007 ', color: '#ffffff' } }, 'A name must have 1 to 24 characters.'],
  [{ player: { name: 'Ann', color: 'url(x)' } }, 'A colour must look like #ff8800.'],
  [{ player: player('Ann'), settings: { laps: 0 } }, 'Laps must be a whole number from 1 to 200.'],
  [{ player: player('Ann'), settings: { carClass: 'tank' } }, 'The server cannot use that settings.carClass.'],
  [{ player: player('Ann'), settings: { circuit: '/etc/hostname' } }, 'no such circuit'],
])('a bad set-up is refused with its cause, and leaves no room behind (%#)', async (request, cause) => {
  expect((await seated({ create: request })).refusal.message).toContain(cause);
  expect(server.paddock.rooms.size).toBe(0);
});

test('a dropped circuit and roster are previewed and raced', async () => {
  const ring = Array.from({ length: 200 }, (_, n) => (n / 100) * Math.PI);
  const csv = ring.map((angle) => `${500 * Math.cos(angle)},${200 * Math.sin(angle)}`).join('\n');
  const circuit = await api('circuits?name=Oval.csv', { method: 'POST', body: csv });
  const roster = await api('rosters?name=club.csv', { method: 'POST', body: 'id,name,color\nzed,Zed Zephyr,#112233' });
  expect(await api(`circuits/${circuit.id}`)).toEqual(circuit);
  expect((await api('circuits?name=bad.csv', { method: 'POST', body: '1,2\n3,x' })).error).toContain('bad.csv');

  const driver = await create({ circuit: circuit.id, roster: roster.id, field: 2 });
  const { setup } = await until(() => driver.timeline);

  expect(setup.circuit).toEqual(circuit.circuit);
  expect(setup.entrants.map(({ name }) => name).sort()).toEqual(['Ann', 'Zed Zephyr']);
});

test('a spectator who stops reading is dropped, and the others are not', async () => {
  const host = await create();
  const healthy = server.follow({ watch: 'house' });
  const stalled = await rawSocket(server.url, { watch: host.room.code });
  await until(() => healthy.playback && host.room.viewers === 1);
  stalled.pause();

  // The kernel's buffers hold megabytes, so they are filled first.
  const watching = [...server.front.gate.io.sockets.sockets.values()].find(
    ({ handshake }) => handshake.auth.watch === host.room.code,
  );
  let longestQueue = 0;
  await until(() => {
    watching.emit('feed', 'x'.repeat(100_000));
    longestQueue = Math.max(longestQueue, watching.conn.writeBuffer.length);
    return hurry(6) && watching.disconnected;
  });

  expect(await metric(server.url, 'attrition_refusals_total{reason="stalled"}')).toBe(1);
  expect(longestQueue).toBeLessThan(150);
  expect(healthy.link).toBe('online');
  stalled.terminate();
});

test('thousands of bad messages leave the race exactly as it would have been', async () => {
  const host = await create({ laps: 3 }, true);
  const guest = await join(host, 'Bo');
  await host.send({ type: 'start', force: true });
  const late = await join(host, 'Cy');
  const { race } = server.paddock.byCode(host.room.code).session;
  hurry(1200);

  await abuse(server.url, guest.room, [late.room], 5000);

  const undisturbed = createRace(race.setup);
  while (undisturbed.tick < race.tick) stepRace(undisturbed, []);
  expect(race.time).toBeGreaterThan(0);
  expect(hashRace(race)).toBe(hashRace(undisturbed));
  expect(server.paddock.byCode(host.room.code).session.race).toBe(race);
  expect(await metric(server.url, 'attrition_refusals_total{reason="fault"}')).toBe(0);
});

test('a removed player cannot come back by their invitation, and is not told the new one', async () => {
  const host = await create({}, true);
  const guest = await join(host, 'Bo');
  await host.send({ type: 'remove', member: guest.room.you.id });
  await until(() => guest.refusal);

  expect((await join(guest, 'Bo')).refusal).toMatchObject({ reason: 'unknown' });
  expect((await join(host, 'Cy')).room.members).toHaveLength(2);
});

test('a spectator who reconnects keeps their place, and can still rewind to the start', async () => {
  const spectator = server.follow({ watch: 'house' });
  const before = await until(() => spectator.playback);
  await until(() => hurry(15) && before.timeline.lastTick > 700);
  before.seek(300);
  before.paused = true;
  for (const { conn } of server.front.gate.io.sockets.sockets.values()) conn.close();
  await until(() => spectator.playback !== before);

  expect(spectator.playback).toMatchObject({ tick: 300, paused: true });
  expect(spectator.playback.timeline.firstTick).toBe(before.timeline.firstTick);
});
