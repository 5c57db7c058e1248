// Each page in Chromium, from its address or a press until it shows what was asked for.
import { launchBrowser } from '../../support/browser.ts';
import { ownerOf } from '../../support/careers.ts';
import { chromePath } from '../../support/needs.ts';
import { openGame, press } from '../../support/player.ts';
import { measured } from '../figure.ts';
import { timed } from '../timed.ts';
import { REPLAY, serverFor } from './inputs.ts';

/** Runs in the page at every frame. Playwright's own waits look less and less often. */
const isShown = ([selector, text]) => document.querySelector(selector)?.textContent.includes(text);

export async function* pages(inputs) {
  const chrome = chromePath();
  if (!chrome) return;
  const [server, browser] = await Promise.all([serverFor(inputs, 'pages')(), launchBrowser(chrome)]);
  try {
    const { link } = await ownerOf(server.url, inputs.token).send('sign-in-link');
    const page = await openGame(browser, 'about:blank');
    const visit = (path) => () => page.goto(new URL(path, server.url).href);
    const tab = (name) => () => page.getByRole('button', { name }).last().dispatchEvent('click');
    const steps = [
      ['the title, over its race', visit('/'), '.world.ready'],
      ['from Enter to the HUD', () => page.keyboard.press('Enter'), '.dash .gauge'],
      ['/watch', visit('/watch'), 'body', 'Old'],
      ['/watch/CODE', visit(`/watch/${inputs.code}`), '.tower .row'],
      ['/watch?replay=ID', visit(`/watch?replay=${REPLAY}`), '.tower .row'],
      ['/garage', visit(link), '.desk-strip .go'],
      ['career: season', () => press(page, /^Race$/), '.hub'],
      ['career: rivals', tab('Rivals'), '.hub'],
      ['career: cars', tab('Cars'), '.hub'],
      ['career: the wall', tab('The wall'), '.hub'],
      ['career: time trial', tab('Time trial'), '.venues'],
      ['career: leaderboard', tab('Kesh'), '.leaderboard .row.mine'],
      ['career: profile and logbook', tab('Profile'), '.hub', 'Pipit Sprint'],
    ];
    for (const [name, act, selector, text = ''] of steps) {
      const ms = await timed(async () => {
        await act();
        await page.waitForFunction(isShown, [selector, text]);
      });
      yield measured(name, ms, 'ms');
    }
    if (page.problems.length > 0) throw new Error(page.problems.join('\n'));
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
