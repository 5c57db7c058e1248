// A driver in a browser, and a friend in a terminal as their race engineer.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { chromePath, tmuxPath } from '../support/needs.ts';
import { begin, fastForward, openGame, press, racerOf, shows } from '../support/player.ts';
import { startServer, until } from '../support/server.ts';
import { openDashboard } from '../support/terminal.ts';

const [chrome, tmux] = [chromePath(), tmuxPath()];

describe.skipIf(!chrome || !tmux)('a race engineer', () => {
  let server, browser, page, terminal, room;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({ track: 'solanta' }), launchBrowser(chrome)]);
    page = await openGame(browser, server.url);
  });
  afterAll(async () => {
    terminal?.close();
    await Promise.all([browser?.close(), server?.stop()]);
  });

  test('runs the command that the lobby shows, and the driver sees them arrive', async () => {
    await press(page, 'Race with friends');
    const command = await page.locator('.copy code', { hasText: '--engineer' }).textContent();
    terminal = openDashboard(tmux, command.split(' ').slice(1));

    await shows(page, '.lobby', 'and your engineer');
    room = await begin(server, () => press(page, /^Start/));
    await terminal.until(/GREEN/);
  });

  test('a call shows on the HUD, changes nothing until E accepts it, and is the stop that is made', async () => {
    terminal.type('c++b');
    const [, compound] = /SENT +Box this lap, (soft|medium|hard)/.exec(await terminal.until(/SENT +Box/));
    await shows(page, '.radio.calling', new RegExp(`Box this lap, ${compound}`));
    expect(racerOf(room).pitCall).toBeNull();

    await page.keyboard.press('e');
    await terminal.until(/ACCEPTED/);
    await shows(page, '.pit-board', new RegExp(`${compound} tires.*Repairs 2 s`));
    await until(() => racerOf(room).pitCall);
    fastForward(room, () => racerOf(room).pitCall === null && racerOf(room).status === 'running');

    expect(racerOf(room).car.compound).toBe(compound);
    expect(page.problems).toEqual([]);
  });
});
