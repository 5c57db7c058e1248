// One race server, two relays and a real Redis, as one story.
import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openSocket } from '../../../game/net/open-socket.ts';
import { watchRoom } from '../../../game/net/watch.ts';
import { Spectator } from '../../../sim/protocol/spectator.ts';
import { callApi, drive, fetchReplay, freePort, quickRace, startRedis } from '../../support/hosting.ts';
import { redisPath, tmuxPath } from '../../support/needs.ts';
import { metric, scratchFolder, spawnServer, until } from '../../support/server.ts';
import { openDashboard } from '../../support/terminal.ts';

const [redisServer, tmux] = [redisPath(), tmuxPath()];
const PASSWORD = 'paddock-pass-9731';

describe.skipIf(!redisServer)('relays', () => {
  const processes = [];
  const clients = [];
  let data;
  let port;
  let redis;
  let server;
  let relays;
  let seat;
  let viewers;

  const kept = (client) => clients[clients.push(client) - 1];
  async function launch(command, args = [], password = PASSWORD) {
    const started = await spawnServer(['--redis', `redis://:${password}@127.0.0.1:${port}`, ...args], command);
    processes.push(started);
    return started;
  }
  /** Resolves once each has been sent a frame later than any that the driver has now. */
  function caughtUp(watchers = viewers) {
    const tick = seat.timeline.lastTick;
    return until(() => watchers.every(({ link, playback }) => link === 'online' && playback?.timeline.lastTick > tick));
  }
  async function withoutDisturbingTheDriver(outage) {
    const { timeline } = seat;
    await outage();
    await caughtUp();
    expect(seat.timeline).toBe(timeline);
    expect(timeline.lastTick - timeline.firstTick).toBe(3 * ([...timeline.frames()].length - 1));
  }
  async function driverRacesOn() {
    const tick = seat.timeline.lastTick;
    await until(() => viewers.every(({ link }) => link === 'reconnecting') && seat.timeline.lastTick > tick + 60);
  }

  beforeAll(async () => {
    // Everything starts before Redis does.
    port = await freePort();
    data = scratchFolder();
    [server, ...relays] = await Promise.all([launch('serve'), launch('relay'), launch('relay')]);
    seat = kept(await drive(server.url, quickRace({ laps: 20, listed: false, damage: 'none' })));
    viewers = relays.map(({ url }) => kept(watchRoom(seat.room.code.toLowerCase(), url)));
    expect((await callApi(relays[0].url, 'races')).status).toBe(503);
    redis = await startRedis(redisServer, port, PASSWORD);
  });
  afterAll(async () => {
    for (const client of clients) client.close();
    await Promise.all([...processes.map(({ stop }) => stop()), redis?.stop()]);
    rmSync(data, { recursive: true });
  });

  test('each relay shows the frames that the driver gets, and its viewers are counted', async () => {
    await caughtUp();
    const tick = seat.timeline.lastTick;
    await caughtUp();

    const [own] = seat.timeline.frames(tick, tick);
    for (const { playback } of viewers) expect([...playback.timeline.frames(tick, tick)]).toEqual([own]);
    await until(() => seat.room.viewers === 2 && viewers.every(({ status }) => status.viewers === 2));
  });

  test('a relay serves the watch page, the list, snapshots and replays, and lists nothing private', async () => {
    const { url } = relays[0];
    const { code, replay } = seat.room;

    expect((await fetch(url)).url).toBe(`${url}/watch`);
    expect((await callApi(url, 'races')).body.map((race) => race.code)).toEqual(['house']);
    expect((await callApi(url, `races/${code}`)).body.cars).toHaveLength(4);
    expect((await callApi(url, 'races/BBBBBBBB')).status).toBe(404);
    expect((await fetchReplay(url, replay)).timeline.setup).toEqual(seat.timeline.setup);
    expect((await callApi(url, `replays/${replay}/keep`, { method: 'POST' })).body.kept).toBe(true);
    expect((await callApi(url, 'replays')).body).toEqual([]);
  });

  test('a relay grants no seat and no radio, and says when a code is wrong', async () => {
    const { token, engineerCode } = seat.room.you;
    const tries = [{ resume: token }, { engineer: engineerCode }, quickRace(), { watch: 'BBBBBBBB' }].map((auth) =>
      kept(new Spectator(openSocket(relays[0].url, () => auth))),
    );

    await until(() => tries.every(({ refusal }) => refusal));
    expect(tries.map(({ refusal }) => refusal.reason)).toEqual(['forbidden', 'forbidden', 'forbidden', 'unknown']);
  });

  test.skipIf(!tmux)('the dashboard follows the house race through a relay', async () => {
    const dashboard = kept(openDashboard(tmux, [relays[1].url]));

    await dashboard.until(/LAP 1\/10.*LIVE[^]*\n20 /);
    expect(await metric(server.url, 'attrition_spectators')).toBe(0);
  });

  test('when Redis dies the driver races on, and viewers come back with it', () =>
    withoutDisturbingTheDriver(async () => {
      await redis.stop();
      await driverRacesOn();
      expect(await metric(server.url, 'attrition_redis_up')).toBe(0);
      redis = await startRedis(redisServer, port, PASSWORD);
    }));

  test('so they do when it freezes', () =>
    withoutDisturbingTheDriver(async () => {
      redis.signal('SIGSTOP');
      await driverRacesOn();
      redis.signal('SIGCONT');
    }));

  test('when a relay is killed its viewers stop being counted, and come back with it', () =>
    withoutDisturbingTheDriver(async () => {
      await until(() => seat.room.viewers === 2);
      await relays[0].stop('SIGKILL');
      await until(() => seat.room.viewers === 1);
      await launch('relay', ['--port', relays[0].port]);
    }));

  test('a relay shows the races of every server on its Redis, through a restart and a new session to the end', async () => {
    const other = await launch('serve', ['--data', data]);
    const host = kept(await drive(other.url, quickRace()));
    const listed = async () => (await callApi(relays[1].url, 'races')).body.map(({ code }) => code).join();
    await until(async () => (await listed()) === `${host.room.code},house`);
    const viewer = kept(watchRoom(host.room.code, relays[1].url));
    const first = await until(() => viewer.playback);

    await other.stop();
    await launch('serve', ['--data', data, '--port', other.port]);
    await until(() => viewer.playback !== first && host.link === 'online');
    await host.send({ type: 'start' });
    await until(() => viewer.playback.timeline.setup.seed !== first.timeline.setup.seed);
    host.leave();
    expect((await until(() => viewer.refusal)).reason).toBe('ended');
  });

  test('no password reaches a log, whether it is right, wrong or in a malformed address', async () => {
    const refused = await launch('relay', [], `wrong-${PASSWORD}`);
    await until(() => refused.output.stderr.includes('The password is wrong'));
    const malformed = await spawnServer(['--redis', `http://:${PASSWORD}@`], 'relay').catch(({ message }) => message);

    expect(malformed).toContain('--redis must look like');
    const said = [malformed, ...processes.map(({ output }) => output.stdout + output.stderr)].join();
    expect(said).not.toContain(PASSWORD);
    expect(said).not.toContain('"level":50');
  });
});
