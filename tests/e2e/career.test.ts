// One player's first race weekend and what follows it, in order, as one story.
import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PAD } from '../../game/input/pad.ts';
import { launchBrowser } from '../support/browser.ts';
import { hurry } from '../support/careers.ts';
import { chromePath } from '../support/needs.ts';
import { begin, focusOn, gaugesOf, holdKeys, openGame, press, racerOf, shows } from '../support/player.ts';
import { scratchFolder, startServer, until } from '../support/server.ts';

const chrome = chromePath();

describe.skipIf(!chrome)('a career', () => {
  const data = scratchFolder();
  let server;
  let browser;
  let page;
  let raced;
  let repaired;

  const parts = async () => Number(await page.locator('.hub > header .fact b').textContent());

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({ data }), launchBrowser(chrome)]);
    page = await openGame(browser, `${server.url}/garage#season`);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(data, { recursive: true });
  });

  test('begins without a sign-up, and a crash in its first race lowers the ceilings', async () => {
    await shows(page, '.hub', 'Round 1 of 6');
    expect((await gaugesOf(page, '.entry-card')).ceiling).toEqual({ engine: 100, tires: 100, chassis: 100 });
    const room = await begin(server, () => press(page, /From the back/));
    const { car } = racerOf(room);
    hurry(room, () => car.speed > 30);
    room.session.run++;
    Object.assign(car, { vx: -car.vy, vy: car.vx, dirX: -car.dirY, dirY: car.dirX });
    await holdKeys(page, ['KeyW']);
    await until(async () => (await gaugesOf(page)).ceiling.chassis < 99);
    await holdKeys(page, []);
    hurry(room);
    room.session.run++;
    await page.waitForSelector('.results');
    await press(page, 'Back to the garage');

    await shows(page, '.hub', 'Round 2 of 6');
    raced = await gaugesOf(page, '.entry-card');
    expect(raced.ceiling.chassis).toBeLessThan(99);
    expect(raced.level.chassis).toBeLessThan(raced.ceiling.chassis);
    expect(await parts()).toBeGreaterThan(60);
  });

  test('by keyboard, a repair costs what was quoted, and stops at the ceiling', async () => {
    const before = await parts();
    await focusOn(page, 'Workbench', () => page.keyboard.press('ArrowRight'));
    await page.keyboard.press('Enter');
    await shows(page, '.beside .scar', 'Harrowmere Park');
    await focusOn(page, 'tires', () => page.keyboard.press('ArrowUp'));
    const quoted = Number(await page.locator('.repair:focus b').last().textContent());
    await page.keyboard.press('Enter');
    await until(async () => (await gaugesOf(page, '.beside')).level.tires === raced.ceiling.tires);

    repaired = await gaugesOf(page, '.beside');
    expect(repaired).toEqual({ ...raced, level: { ...raced.level, tires: raced.ceiling.tires } });
    expect(await parts()).toBe(before - quoted);
  });

  test('a name is text, and after a restart of the server the same car is there', async () => {
    await press(page, 'Paint, name');
    await page.getByRole('textbox').fill('<i>Moth</i>');
    await page.keyboard.press('Enter');
    await shows(page, '.beside h1', '<i>Moth</i>');
    const port = Number(new URL(server.url).port);
    await page.goto('about:blank');
    await server.stop();
    server = await startServer({ data, port });
    await page.goto(`${server.url}/garage#season`);

    await shows(page, '.entry-card', '<i>Moth</i>');
    expect(await gaugesOf(page, '.entry-card')).toEqual(repaired);
  });

  test('a pad reaches the profile, and its sign-in link moves the career to a phone', async () => {
    await page.evaluate(() => {
      const pad = {
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      };
      navigator.getGamepads = () => [pad];
    });
    const tap = (button) => () =>
      page.evaluate(async (index) => {
        for (const pressed of [true, false]) {
          navigator.getGamepads()[0].buttons[index] = { pressed, value: Number(pressed) };
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }
      }, button);
    await focusOn(page, 'Season', tap(PAD.down));
    await focusOn(page, 'Profile', tap(PAD.right));
    await tap(PAD.a)();
    await press(page, 'Sign-in link');
    const link = await page.locator('.copy code').textContent();
    expect(page.problems).toEqual([]);
    await page.close();

    page = await openGame(browser, link, { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });
    await page.locator('.desk-strip .go').tap();
    await shows(page, '.entry-card', '<i>Moth</i>');
    expect(page.url()).toBe(`${server.url}/garage`);
  });

  test('a retired car hangs on the wall, and an earlier export imports beside that career', async () => {
    const tap = (name) => page.getByRole('button', { name }).last().tap();
    await tap('Profile');
    const [download] = await Promise.all([page.waitForEvent('download'), tap('Export')]);
    for (const name of ['Cars', 'Moth', 'Retire', 'Retire it']) await tap(name);
    await shows(page, '.beside', 'For sale');
    for (const name of ['Done', 'The wall']) await tap(name);
    await shows(page, '.plaque', 'Harrowmere Park');

    await tap('Profile');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap('Import')]);
    const file = await download.path();
    await Promise.all([page.waitForEvent('load'), chooser.setFiles(file)]);
    await tap('Season');
    expect(await gaugesOf(page, '.entry-card')).toEqual(repaired);
    for (const name of ['Profile', 'Switch career']) await tap(name);
    await until(async () => (await page.getByRole('button', { name: 'Clubman Cup' }).count()) === 2);
    expect(page.problems).toEqual([]);
  });
});
