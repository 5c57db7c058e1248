import { afterEach, beforeEach, expect, test } from 'vitest';
import { GarageChannel } from '../../../dashboard/garage/garage-channel.tsx';
import { addToken } from '../../../server/store/secrets.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { CLOSURES } from '../../../sim/garage/district/streets.ts';
import { PLACES } from '../../../sim/garage/premises.ts';
import { apart, beside } from '../../../sim/garage/shape.ts';
import { describeSeat } from '../../../sim/protocol/garage.ts';
import { NORTH, OWN, putCar, startGarageServer, THROTTLE, WEST, walkTo } from '../../support/garage.ts';
import { until } from '../../support/server.ts';

let host, token, profile, mara;

beforeEach(async () => {
  host = await startGarageServer();
  token = await host.careers.create('Mara');
  profile = await host.careers.findByToken(token);
  mara = await host.enter(token);
});
afterEach(() => host.stop());

const guest = async (name) => host.enter(await host.careers.create(name), profile.invite);
const ownCar = () => profile.career.cars.find(({ slot }) => slot === OWN);

function reach(connection, role = 'driver') {
  const { garage } = host.open;
  walkTo(
    garage,
    garage.people.find(({ id }) => id === connection.me.id),
    OWN,
  );
  return connection.send({ type: 'get-in', place: OWN, role });
}

const moveCar = (pose) => putCar(host.open.garage, OWN, pose);

async function driveOut() {
  await reach(mara);
  moveCar({ x: -100, y: 40, ...NORTH });
  await until(() => mara.state.cars[OWN].cleared);
}

async function crash() {
  moveCar({ ...beside(CLOSURES[0].closure, -24.2, 0), speed: 16 });
  await until(() => ownCar().scars.length);
}

test('of two who reach for one seat, one gets it and only the other is told', async () => {
  const [ines, kofi] = [await guest('Ines'), await guest('Kofi')];
  const answers = await Promise.all([reach(ines), reach(kofi)]);
  const [winner, loser] = answers[0] ? [kofi, ines] : [ines, kofi];
  expect(answers.filter(Boolean)).toEqual([`${winner.me.name} got to the wheel first.`]);

  expect(await reach(loser, 'passenger')).toBeNull();
  expect(await reach(mara)).toMatch('got to the wheel first');
  await until(() => [winner, loser].every(({ me }) => me.seat));
  expect([winner, loser].map(({ state, me }) => describeSeat(state, me))).toEqual([
    'Driving Pipit Sprint',
    'Riding in Pipit Sprint',
  ]);
});

test('a driver sees their own car ahead of the server, exactly where the server then puts it', async () => {
  await reach(mara);
  const car = moveCar({ x: -10, y: 0, ...WEST });
  await until(() => mara.sights[OWN].x === -10 && mara.me.seat);
  host.front.clock.stop();
  const base = host.open.garage.tick;
  const frameAt = (ticks, controls) => mara.frame((ticks * 1000) / 60, controls);
  const views = Array.from({ length: 40 }, (_, ticks) => frameAt(ticks, THROTTLE));
  const { tick, sight } = views.at(-1);
  await mara.send({ type: 'abandon' });

  expect(car.x).toBe(-10);
  while (host.open.garage.tick < Math.round(tick)) host.front.clock.tick();
  expect(tick - base).toBeGreaterThan(30);
  expect(sight.x).toBeLessThan(-11);
  expect(apart(sight, car)).toBeLessThan(0.15);
});

test('guests cannot take a job, give one up or move the cars', async () => {
  const ines = await guest('Ines');
  for (const command of [{ type: 'accept', job: 'regular' }, { type: 'abandon' }, { type: 'tidy' }]) {
    expect(await ines.send(command)).toBe('Only the owner of this garage can do that.');
  }
});

test('nonsense is refused, and changes nothing', async () => {
  for (const command of [
    null,
    'get-in',
    { type: 'get-in', place: 10, role: 'driver' },
    { type: 'accept', job: 'gold' },
  ]) {
    expect(await mara.send(command)).toMatch('cannot use');
  }
  expect(mara.link).toBe('online');
  expect(host.open.garage.run).toBeNull();
});

test('a garage is entered by invitation only, and withdrawing it sends guests and dashboards away', async () => {
  const ines = await guest('Ines');
  const dashboard = new GarageChannel(host.front.url, profile.invite);
  await until(() => dashboard.snapshot());
  expect((await host.enter(token, 'mistyped')).refusal.reason).toBe('unknown');
  expect((await host.enter('mistyped', profile.invite)).refusal.reason).toBe('unknown');

  await profile.renewInvite();
  await until(() => ines.refusal && dashboard.ending);
  await until(() => mara.state.people.length === 1 && mara.state.inviteUrl.endsWith(profile.invite));
  expect([ines.refusal.reason, dashboard.ending.kind]).toEqual(['removed', 'lost']);
});

test('a second tab takes the place of the first, so that no car is driven from two', async () => {
  await driveOut();
  const second = await host.enter(token);
  await until(() => mara.refusal && profile.away.size === 0);

  expect(mara.refusal.reason).toBe('replaced');
  expect(second.state.people).toMatchObject([{ name: 'Mara', seat: null }]);
});

test('a car on the streets cannot race or be repaired, and one at a race cannot be driven', async () => {
  await driveOut();
  expect(() => profile.claim(OWN, 'race')).toThrow('on the streets');
  await expect(profile.workOn(ownCar().id, () => {})).rejects.toThrow('on the streets');

  await mara.send({ type: 'get-out' });
  await until(() => profile.away.size === 0);
  const claim = profile.claim(OWN, 'race');
  expect(await reach(mara)).toMatch('away at a race');
  await claim.release();
  expect(await reach(mara)).toBeNull();
  expect(host.open.garage.berths[OWN].car).toMatchObject({ x: -100, y: 40 });
});

test('a brief disconnect gives the seat back', async () => {
  await driveOut();
  host.cutOff();
  await until(() => mara.link === 'reconnecting');
  await until(() => mara.frame(performance.now(), IDLE));

  expect(mara.me.seat).toEqual({ place: OWN, role: 'driver' });
});

test('a restart parks every car in its bay, and undoes no damage', async () => {
  await driveOut();
  await crash();
  const { chassis } = ownCar().condition.ceiling;
  expect(ownCar().scars[0].cause).toBe('Roadworks, Ropewalk');

  await host.restart();
  await until(() => mara.link === 'online' && mara.me?.seat === null);
  expect(mara.sights.map((sight, place) => apart(sight, PLACES[place]) < 1e-3)).toEqual(PLACES.map(() => true));
  expect(chassis).toBeLessThan(0.95);
  expect(mara.sights[OWN].condition.ceiling.chassis).toBeCloseTo(chassis, 3);
});

test('a finished run is paid once, as promised, and the board gets new jobs', async () => {
  const [job] = mara.state.board;
  const before = profile.career.parts;
  const news = [];
  mara.onNews = (item) => news.push(item);
  await mara.send({ type: 'accept', job: job.kind });
  await driveOut();
  expect(await mara.send({ type: 'accept', job: 'express' })).toMatch('Finish the run');
  for (const [n, { x, y }] of job.stops.entries()) {
    await until(() => mara.state.run?.reached === n);
    moveCar({ x, y });
  }
  const { paid } = await until(() => news.find(({ type }) => type === 'paid'));

  expect(paid).toBeCloseTo(job.pay + job.bonus);
  expect(profile.career.parts).toBeCloseTo(before + paid);
  expect(ownCar().runs).toBe(1);
  expect(mara.state.run).toBeNull();
  expect(mara.state.board).not.toContainEqual(job);
});

test('signing out other browsers ends their visit, and not that of the one that asks', async () => {
  const signOutOthers = (kept) =>
    fetch(`${host.front.url}/api/career/commands`, {
      method: 'POST',
      headers: { authorization: `Bearer ${kept}` },
      body: JSON.stringify({ type: 'sign-out-others' }),
    });
  await signOutOthers(token);
  expect(await reach(mara)).toBeNull();

  await profile.database.transact([addToken(profile.id, 'laptop')]);
  await signOutOthers('laptop');

  expect(await until(() => mara.refusal)).toMatchObject({ message: expect.stringContaining('signed out') });
});
