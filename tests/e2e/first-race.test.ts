// A newcomer's first two races, in order, as one story.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SUBSYSTEMS } from '../../sim/car/condition.ts';
import { wrapSigned } from '../../sim/math/scalar.ts';
import { points } from '../../sim/protocol/format.ts';
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import {
  begin,
  fastForward,
  gaugesOf,
  holdKeys,
  lightsOut,
  newestRoom,
  openGame,
  press,
  racerOf,
  shows,
} from '../support/player.ts';
import { startServer, until } from '../support/server.ts';
import { DASH } from '../support/terminal.ts';

const chrome = chromePath();
const NEW = { engine: 100, tires: 100, chassis: 100 };

const inPoints = (levels) => Object.fromEntries(SUBSYSTEMS.map((part) => [part, points(levels[part])]));
const asGauges = ({ level, ceiling }) => ({ level: inPoints(level), ceiling: inPoints(ceiling) });
const rowsOf = (page, selector) => page.locator(selector).evaluateAll((rows) => rows.map((row) => row.dataset.car));

async function dashboardSnapshot(url) {
  const dashboard = spawn(process.execPath, [DASH, url, '--json']);
  const [line] = await once(createInterface(dashboard.stdout), 'line');
  dashboard.kill();
  return JSON.parse(line);
}

describe.skipIf(!chrome)('a first visit', () => {
  let server;
  let browser;
  let page;
  let room;
  let afterFirstRace;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({ track: 'solanta' }), launchBrowser(chrome)]);
    page = await openGame(browser, server.url);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('the title stands over a live race, and Enter puts you mid-grid among 19 AI cars for three laps', async () => {
    await page.waitForSelector('.world.ready canvas');
    await shows(page, '.now-racing', /P\d+ · Lap 1/i);
    await page.keyboard.press('Enter');
    room = await until(() => newestRoom(server)?.session && newestRoom(server));

    const { entrants, laps } = room.session.race.setup;
    expect([entrants.length, entrants.filter(({ human }) => human).length, laps]).toEqual([20, 1, 3]);
    await shows(page, '.position', /^1[01]\/20$/);
  });

  test('the grid teaches the keys and the rule of the lights, and all five light up', async () => {
    await shows(page, '.coach', /throttle.*brake.*steer/);
    await shows(page, '.gantry', 'No throttle until the lights go out');
    await page.waitForFunction(() => document.querySelectorAll('.start-lights .on').length === 5);
    await lightsOut(room);

    expect(racerOf(room).car.speed).toBeLessThan(1);
  });

  test('the car moves under the throttle key', async () => {
    await holdKeys(page, ['KeyW']);
    await until(() => racerOf(room).car.speed > 26);

    await expect.poll(async () => Number(await page.textContent('.speed b')), { timeout: 20_000 }).toBeGreaterThan(60);
  });

  test('a wall hit lowers a level and its ceiling, and the pit wall says what is gone for good', async () => {
    const { race } = room.session;
    const { car } = racerOf(room);
    const { dirX, dirY, pit } = race.course.track;
    const crashed = () =>
      room.session
        .view()
        .events.some((event) => event.type === 'wall' && event.car === racerOf(room).id && event.speed > 12);
    await until(async () => {
      const wall = Math.atan2(dirY[car.segment], dirX[car.segment]) - (pit.side * Math.PI) / 2;
      const off = wrapSigned(wall - Math.atan2(car.dirY, car.dirX), 2 * Math.PI);
      await holdKeys(page, ['KeyW', ...(Math.abs(off) < 0.3 ? [] : [off > 0 ? 'KeyA' : 'KeyD'])]);
      return crashed();
    });
    await holdKeys(page, []);

    await shows(page, '.radio', /That hit cost \d+ condition/);
    const { level, ceiling } = await gaugesOf(page);
    expect(ceiling.chassis).toBeLessThan(100);
    expect(level.chassis).toBeLessThan(ceiling.chassis);
  });

  test('Esc pauses the race, and the dashboard and a spectator report the order and condition of the HUD', async () => {
    await page.keyboard.press('Escape');
    await until(() => room.status().hold === 'paused');
    const { tick } = room.session.race;
    const { id } = racerOf(room);
    const [snapshot, spectator] = await Promise.all([
      dashboardSnapshot(server.url),
      openGame(browser, `${server.url}/watch/${room.code}`),
    ]);
    const order = snapshot.cars.map((car) => car.id);
    const mine = snapshot.cars.find((car) => car.id === id);
    const patiently = { timeout: 30_000 };

    await expect.poll(() => gaugesOf(page), patiently).toEqual(asGauges(mine.condition));
    await expect.poll(() => page.textContent('.position'), patiently).toBe(`${mine.rank}/20`);
    const near = await rowsOf(page, '.standings .row');
    expect(order.slice(order.indexOf(near[0])).slice(0, 5)).toEqual(near);

    await expect.poll(() => rowsOf(spectator, '.tower .row'), patiently).toEqual(order);
    await spectator.click(`.tower [data-car="${id}"]`);
    await expect.poll(() => gaugesOf(spectator, '.card'), patiently).toEqual(asGauges(mine.condition));
    await spectator.context().close();

    expect(room.session.race.tick).toBe(tick);
    await page.keyboard.press('Escape');
    await until(() => room.session.race.tick > tick);
  });

  test('the results show what the race cost the car, and what part of that is forever', async () => {
    fastForward(room, (race) => race.phase === 'finished');
    await page.waitForSelector('.results');
    afterFirstRace = await gaugesOf(page, '.results');
    const lostForever = 300 - Object.values(afterFirstRace.ceiling).reduce((sum, ceiling) => sum + ceiling);

    expect(await page.locator('.classification .row:not(.head)').count()).toBe(20);
    expect(await page.getByRole('link', { name: 'Replay' }).getAttribute('href')).toMatch(/^\/watch\?replay=\w+/);
    expect(lostForever).toBeGreaterThan(2);
    expect(await page.textContent('.cost .forever b')).toBe(`−${lostForever}`);
  });

  test('racing again keeps the car, repaired up to its ceilings and no further', async () => {
    await begin(server, () => page.keyboard.press('Enter'));

    expect(await gaugesOf(page)).toEqual({ level: afterFirstRace.ceiling, ceiling: afterFirstRace.ceiling });
  });

  test('a new car is whole, and moving it under the lights is penalised', async () => {
    fastForward(room, (race) => race.phase === 'finished');
    await press(page, 'New car');
    await page.waitForSelector('.gantry');
    await expect.poll(() => gaugesOf(page)).toEqual({ level: NEW, ceiling: NEW });

    await holdKeys(page, ['KeyW']);
    await shows(page, '.stewards', /\+\d s penalty/);
    expect(page.problems).toEqual([]);
  });
});
