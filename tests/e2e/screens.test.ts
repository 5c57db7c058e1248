import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import {
  begin,
  fastForward,
  focusOn,
  holdKeys,
  newestRoom,
  openGame,
  press,
  racerOf,
  SMALL,
  shows,
} from '../support/player.ts';
import { spawnServer, startServer, until } from '../support/server.ts';

const chrome = chromePath();

const OVAL = Array.from({ length: 120 }, (_, i) => {
  const angle = (i / 120) * 2 * Math.PI;
  return `${(420 * Math.cos(angle)).toFixed(2)},${(160 * Math.sin(angle)).toFixed(2)},8,8`;
}).join('\n');
const ROSTER = 'id,name,color\nada,Ada Quill,#ff0000\nbo,<i>Bo</i> Marsh,#00ff00\n';

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('.setup', 'drop', { dataTransfer });
}

/** The HUD's panels, and the size on the screen of its smallest text, px. */
const measureHud = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('.hud *')].filter(
      (el) => el.checkVisibility() && el.firstChild?.nodeValue,
    );
    return {
      boxes: [...document.querySelectorAll('.standings, .clock, .map, .dash')].map((el) =>
        el.getBoundingClientRect().toJSON(),
      ),
      smallest: Math.min(...texts.map((el) => Number.parseFloat(getComputedStyle(el).fontSize) * el.currentCSSZoom)),
    };
  });

describe.skipIf(!chrome)('the screens', () => {
  let server;
  let browser;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser(chrome)]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('a race is set up by keyboard with dropped files, and qualifying sets its grid', async () => {
    const page = await openGame(browser, server.url);
    await page.waitForSelector('.title');
    await focusOn(page, 'Set up a race');
    await page.keyboard.press('Enter');
    await page.waitForSelector('.circuit-preview svg');

    await drop(page, 'broken.csv', OVAL.replace(/^(.*\n.*\n)[^,]*/, '$1oops'));
    await shows(page, '.problem', /broken\.csv.*row 3/i);
    await drop(page, 'bowl.csv', OVAL);
    await shows(page, '.circuit-preview h1', /bowl/i);
    await drop(page, 'friends.csv', ROSTER);
    await shows(page, '.field', /friends.*\(2\)/i);
    await page.getByRole('spinbutton', { name: 'Class' }).focus();
    const moves = [
      'Right',
      'Down',
      'Left',
      'Down',
      ...Array(16).fill('Left'),
      'Down',
      'Left',
      'Left',
      'Down',
      'Right',
      'Down',
      'Right',
    ];
    for (const move of moves) await page.keyboard.press(`Arrow${move}`);
    const room = await begin(server, () => press(page, /^Race$/));

    const { setup } = room.session.race;
    expect(setup).toMatchObject({ session: 'qualifying', carClass: 'formula', damage: 'full' });
    expect(setup.circuit.name).toMatch(/bowl/i);
    expect(setup.entrants).toHaveLength(4);
    await shows(page, '.banner', 'Qualifying');

    fastForward(room, (race) => race.phase === 'finished');
    await shows(page, '.classification', '<i>Bo</i> Marsh');
    const qualified = await page.locator('.classification .row:not(.head) .name').allTextContents();
    await press(page, 'To the grid');
    await until(() => room.session.race.setup.session === 'race');
    expect(room.session.race.setup.entrants.map(({ name }) => name)).toEqual(qualified);
    expect(room.session.race.setup.laps).toBe(2);
    expect(page.problems.filter((problem) => !problem.includes('status of 400'))).toEqual([]);
  });

  test('two friends meet in a lobby and race, and the host can remove a guest', async () => {
    const host = await openGame(browser, server.url);
    await press(host, 'Race with friends');
    const invite = await host.locator('.copy code', { hasText: '/race/' }).textContent();
    const room = newestRoom(server);
    expect(host.url()).toBe(invite);
    await shows(host, '.copy code', `/watch/${room.code}`);

    const guest = await openGame(browser, invite);
    await shows(host, '.member', 'Newcomer 2');
    expect(new Set(room.data.members.map(({ player }) => player.color)).size).toBe(2);
    await guest.getByLabel('Name').fill('<Mara>');
    await guest.getByTitle('Violet').click();
    await shows(host, '.member', /<Mara>.*\d+ ms.*Not ready/);
    await press(guest, 'Ready');
    await begin(server, () => press(host, /^Start$/));
    expect(room.session.race.setup.entrants[racerOf(room, 1).index]).toMatchObject({
      name: '<Mara>',
      color: '#8a55f5',
    });

    await holdKeys(guest, ['KeyW']);
    await shows(guest, '.ping', /Ping \d+ ms/);
    await shows(host, '.clock', /0:(0[1-9]|[1-5])/);
    await host.keyboard.press('Escape');
    await shows(host, 'h1', 'The race goes on');
    await until(() => racerOf(room, 1).car.speed > 10);
    await press(host, 'Call the safety car');
    await shows(guest, '.banner', 'Safety car');

    await host.keyboard.press('Escape');
    await press(host, 'Remove');
    await shows(guest, '.sheet', 'The host removed you');
    await press(guest, 'Back to the title');
    await guest.waitForSelector('.title');
    expect([...host.problems, ...guest.problems]).toEqual([]);
  });

  test('the HUD fits from a phone to 4K, covers under 18%, and has no text under 12 px', async () => {
    const page = await openGame(browser, server.url, { reducedMotion: 'reduce' });
    await press(page, 'Quick race');
    await shows(page, '.position', '/20');
    await page.waitForSelector('.ui.still');
    // Only the panels are measured, and software WebGL would take seconds over each large frame.
    await page.evaluate(() =>
      Object.assign(document.querySelector('.world').style, { width: '200px', height: '100px' }),
    );

    for (const [width, height] of [
      [844, 390],
      [1280, 720],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(
        (zoom) => document.querySelector('.hud').currentCSSZoom === zoom,
        Math.max(1, height / 720),
      );
      const { boxes, smallest } = await measureHud(page);

      expect(boxes.reduce((area, box) => area + box.width * box.height, 0) / (width * height)).toBeLessThan(0.18);
      expect(boxes.every((box) => box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height)).toBe(
        true,
      );
      expect(smallest).toBeGreaterThanOrEqual(12 * Math.max(1, height / 720));
    }
  });

  test('a link to a race that is over says so', async () => {
    const page = await openGame(browser, `${server.url}/race/NOSUCHRACE`);

    await shows(page, '.sheet', 'No seat');
    await press(page, 'Back to the title');
    expect(page.url()).toBe(`${server.url}/`);
  });

  test('a browser without WebGL gets a plain message', async () => {
    const page = await (await browser.newContext({ viewport: SMALL })).newPage();
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
      };
    });
    await page.goto(server.url);

    await shows(page, '.sheet p', 'WebGL');
  });

  test('a lost server gets a plain message', async () => {
    const doomed = await spawnServer();
    const page = await openGame(browser, doomed.url);
    try {
      await press(page, 'Quick race');
      await page.waitForSelector('.gantry');
    } finally {
      await doomed.stop('SIGKILL');
    }

    await shows(page, '.sheet', /Connection lost.*The server cannot be reached/);
  });
});
