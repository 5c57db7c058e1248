import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openSocket } from '../../../game/net/open-socket.ts';
import { vacate } from '../../../server/career/fixtures.ts';
import { copyCondition } from '../../../sim/car/condition.ts';
import { sightingAt, unpackLap } from '../../../sim/career/ghost.ts';
import { createCareer } from '../../../sim/career/season.ts';
import { HANDLING_VERSION } from '../../../sim/tuning/handling.ts';
import { callCareer, crash, hurry, newOwner, seatOf, steadily } from '../../support/careers.ts';
import { startServer, until } from '../../support/server.ts';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const roomOf = (answer) => server.paddock.findSeat(({ token }) => token === seatOf(answer)).room;
const ownRacer = (room) => room.session.race.racers.find(({ human }) => human);

async function driver() {
  const career = createCareer('Mara', 1);
  career.season.rivals.length = 2;
  const owner = await newOwner(server.url, career);
  const profile = await server.careers.findByToken(owner.token);
  const car = career.cars[0].id;
  const enter = async (session = 'race') => roomOf(await owner.send('enter', { car, session }));
  return { ...owner, profile, car, enter, home: () => until(() => profile.away.size === 0) };
}

describe('a season', () => {
  test('qualifying sets the grid, and the race is scored, paid and logged together', async () => {
    const mara = await driver();
    const qualifying = await mara.enter('qualifying');
    hurry(qualifying);
    await mara.home();
    expect(qualifying.next).toBeNull();
    const { grid } = mara.profile.career.season;
    const room = await mara.enter();
    expect(room.session.race.setup.entrants.map(({ id }) => id)).toEqual(grid);
    hurry(room);
    await mara.home();

    const { career, results } = await mara.get('export');
    expect(results).toMatchObject([{ kind: 'race', venue: 'Harrowmere Park', place: ownRacer(room).rank }]);
    expect(results[0].paid).toBeGreaterThan(0.3);
    expect(career.parts).toBeCloseTo(0.6 + results[0].paid);
    expect(career.cars[0].starts).toBe(1);
    expect(career.cars[0].condition.ceiling.tires).toBeLessThan(0.99);
    expect(career.cars[0].distance / room.session.race.course.track.length).toBeCloseTo(2 + 3, 0);
  });

  test('a crash is on the disk while the race goes on, and quitting keeps it and counts as a retirement', async () => {
    const mara = await driver();
    const room = await mara.enter();
    crash(room);
    const { ceiling } = copyCondition(ownRacer(room).car.condition);
    await until(() => mara.profile.career.cars[0].scars.length > 0);
    await mara.send('forfeit');
    await mara.home();

    const { cars, season, parts } = await mara.career();
    expect(cars[0].condition.ceiling.chassis).toBeLessThanOrEqual(ceiling.chassis);
    expect(cars[0].scars[0].cause).toMatch(/, Harrowmere Park$/);
    expect([season.results.length, season.results[0].order.at(-1), parts]).toEqual([1, 'you', 0.6]);
  });

  test('leaving before the lights go out costs nothing', async () => {
    const mara = await driver();
    const before = await mara.career();
    vacate(await mara.enter(), '');
    await mara.home();

    expect(await mara.career()).toEqual(before);
  });

  test('from two tabs, a car enters once, and is not repaired, retired or driven off while it is out', async () => {
    const mara = await driver();
    const tries = await Promise.allSettled([mara.enter(), mara.enter()]);

    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    for (const type of ['repair', 'retire'])
      await expect(mara.send(type, { car: mara.car })).rejects.toThrow('at a race');
    await expect(mara.send('sign-up', { carClass: 'club', difficulty: 'legend' })).rejects.toThrow('under way');
    expect(() => mara.profile.claim(6, 'streets')).toThrow('at a race');
  });

  test('a race restored from before a crash resumes with the crash, and however often it is restored pays once', async () => {
    const mara = await driver();
    const room = await mara.enter();
    hurry(room, (race) => race.time > 1);
    const checkpoint = JSON.stringify(room.save());
    crash(room);
    room.close();
    await mara.home();
    const stored = mara.profile.career.cars[0].condition;

    const resumed = server.paddock.restore(JSON.parse(checkpoint));
    await until(() => mara.profile.away.size === 1);
    expect(ownRacer(resumed).car.condition).toEqual(stored);
    hurry(resumed);
    await mara.home();
    resumed.close();
    const paid = await mara.get('export');
    const again = server.paddock.restore(JSON.parse(checkpoint));
    await mara.career();
    hurry(again);

    expect(paid.results).toHaveLength(1);
    expect(await mara.get('export')).toEqual(paid);
  });
});

describe('an online race in own cars', () => {
  async function host(pass, carClass = 'club') {
    const settings = { cars: 'own', carClass, circuit: 'harrowmere', field: 1, laps: 1 };
    const seat = server.seat({ create: { player: { name: 'Mara', color: '#ffb21e', pass }, settings } });
    await until(() => seat.room);
    return { seat, room: server.paddock.byCode(seat.room.code) };
  }

  test('wears the real car, which a restart does not mend, and logs the start without a prize', async () => {
    const mara = await driver();
    const { seat, room } = await host(mara.token);
    expect(JSON.stringify(room.save())).not.toContain(mara.token);
    crash(room);
    const { level } = copyCondition(ownRacer(room).car.condition);
    expect(await seat.send({ type: 'start', car: 'new' })).toBeNull();
    expect(ownRacer(room).car.condition.level.chassis).toBeLessThanOrEqual(level.chassis);
    hurry(room);
    await mara.home();

    const { career, results } = await mara.get('export');
    expect(career.cars[0].condition.level.chassis).toBeLessThanOrEqual(level.chassis);
    expect(results).toMatchObject([{ kind: 'online', paid: 0, car: 'Pipit Sprint' }]);
    expect([career.cars[0].starts, career.parts]).toEqual([1, 0.6]);
  });

  test('lends a loaner when the car is elsewhere, to a stranger, and in a class that you own none of', async () => {
    const [mara, kofi] = [await driver(), await driver()];
    const hosts = [await host(mara.token), await host(mara.token), await host('unknown'), await host(kofi.token, 'gt')];

    const cars = hosts.map(({ room }) => room.session.race.setup.entrants[0].vehicle.name);
    expect(cars).toEqual(['Pipit Sprint', 'Yard Loaner', 'Yard Loaner', 'Yard Loaner']);
    for (const { seat } of hosts) seat.leave();
    await Promise.all([mara.home(), kofi.home()]);
  });
});

describe('a time trial', () => {
  const board = { circuit: 'bramblecombe', carClass: 'formula' };
  const path = 'boards/bramblecombe/formula';
  const lapsDone = (count) => (race) => race.racers[0].timing.lapEnds.length === count && race.tick % 3 === 0;

  async function trial(owner, ghost) {
    const answer = await owner.send('trial', { board, ghost, color: '#ffb21e' });
    return { room: roomOf(answer), ghost: () => callCareer(server.url, 'ghost', { token: seatOf(answer) }) };
  }

  test("keeps each driver's best lap as the server timed it, with a ghost that retraces it", async () => {
    const [mara, kofi] = [await driver(), await driver()];
    await kofi.send('rename', { name: '<b>Kofi</b>' });
    const before = await mara.career();
    const quick = await trial(mara, 'own');
    expect(await quick.ghost()).toBeNull();
    const { race } = quick.room.session;
    const [{ car, timing }] = race.racers;
    hurry(quick.room, () => timing.splits === 1);
    const seen = { x: car.x, y: car.y, time: timing.sectors[0] };
    hurry(quick.room, lapsDone(1));
    const crawl = (...asked) => ({ ...steadily(...asked), throttle: Math.min(0.3, asked[1].controls.throttle) });
    hurry(quick.room, lapsDone(2), crawl);
    const slow = await trial(kofi, 'record');
    hurry(slow.room, lapsDone(1), crawl);

    const { laps } = await until(async () => (await kofi.get(path)).drivers === 2 && kofi.get(path));
    expect(laps).toMatchObject([
      { rank: 1, name: 'Mara', seconds: timing.bestLap, own: false, handling: HANDLING_VERSION },
      { rank: 2, name: '<b>Kofi</b>', own: true },
    ]);
    const ghost = await slow.ghost();
    const pose = sightingAt(unpackLap(ghost.lap), 'time', seen.time);
    expect(ghost).toMatchObject({ name: 'Mara', own: false, seconds: timing.bestLap });
    expect(Math.hypot(pose.x - seen.x, pose.y - seen.y)).toBeLessThan(1.5);
    expect(sightingAt(unpackLap(ghost.lap), 'distance', race.course.track.sectors[0]).time).toBeCloseTo(seen.time, 1);
    expect(await mara.career()).toEqual(before);
  });

  test('voids a lap that the AI drove any part of', async () => {
    const mara = await driver();
    const { room } = await trial(mara, 'none');
    hurry(room, (race) => race.racers[0].timing.splits === 1);
    room.session.drives.get('you').controls.lapse();
    room.session.stepToFrame();
    hurry(room, lapsDone(1));
    await mara.career();

    expect((await mara.get(path)).laps.filter(({ own }) => own)).toEqual([]);
  });
});

test("a guest follows the garage's cars, gets no secret, cannot spend, and is sent away with the invitation", async () => {
  const mara = await driver();
  const { invite } = mara.profile;
  const heard = [];
  const socket = openSocket(`${server.url}/career`, () => ({ guest: invite })).onAny((_, message) =>
    heard.push(message),
  );
  const room = await mara.enter();
  await until(() => heard.at(-1)?.away[6] === 'race');

  expect(heard.at(-1).own).toBeNull();
  expect(JSON.stringify(heard)).not.toContain(room.data.members[0].token);
  await expect(callCareer(server.url, 'commands', { token: invite, body: '{"type":"buy","slot":7}' })).rejects.toThrow(
    'does not know',
  );
  await mara.send('renew-invite');
  await until(() => socket.disconnected);
  expect(await server.careers.findByInvite(invite)).toBeUndefined();
});
