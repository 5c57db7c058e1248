import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { formatGap } from '../../sim/protocol/format.ts';
import { readReplay } from '../../sim/protocol/replay.ts';
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { fastForward, newestRoom, openGame } from '../support/player.ts';
import { raceOf } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';
import { keepDriving, startServer, until } from '../support/server.ts';

const chrome = chromePath();

describe.skipIf(!chrome)('the watch page', () => {
  const text = replayOf(raceOf({ track: 2, seed: 2, cars: 8, laps: 2 }));
  const { timeline } = readReplay(text, 'race');
  let server;
  let browser;
  let page;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser(chrome)]);
  });
  afterEach(async () => {
    const { problems } = page;
    await page.context().close();
    expect(problems).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function visit(path, options?) {
    page = await openGame(browser, server.url + path, options);
  }

  const drop = (name, contents) =>
    page.evaluate(
      ([fileName, body]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([body], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, contents],
    );

  const seek = (tick) => page.fill('.scrubber input', String(tick));
  const playhead = async () => Number(await page.inputValue('.scrubber input'));
  const shows = (selector, words) => page.locator(selector, { hasText: words }).waitFor();

  test('a dropped replay scrubs, jumps between events and changes speed, and the tower keeps up', async () => {
    await visit('/watch');
    await drop('race.attrition', text);
    await page.getByRole('button', { name: 'Pause' }).click();
    for (const [tick, to] of [
      [4500, 'ahead'],
      [1800, 'leader'],
    ]) {
      await seek(tick);
      const view = timeline.viewAt(tick);
      expect(await page.locator('.tower .name').allTextContents()).toEqual(view.order.map((car) => car.entrant.code));
      expect(await page.locator('.tower .gap').allTextContents()).toEqual(
        view.order.map((car) => formatGap(view, car, to)),
      );
      await page.keyboard.press('g');
    }

    await page.keyboard.press('.');
    const landed = (await playhead()) + 180;
    const cars = timeline.moments.filter(({ tick }) => tick === landed).map(({ event }) => event.car);
    expect(cars).toContain(await page.getAttribute('.card', 'data-car'));
    await page.keyboard.press(',');
    expect(await playhead()).toBeLessThan(landed - 180);

    await page.click('.tower .row:nth-child(5)');
    await page.keyboard.press('ArrowUp');
    expect(await page.textContent('.card > strong')).toBe('4');
    expect(await page.textContent('.cameras [aria-pressed=true]')).toContain('Follow');

    await seek(timeline.lastTick - 300);
    for (const key of [']', ']', ']', ']', 'Space']) await page.keyboard.press(key);
    expect(await page.getByLabel('Speed').inputValue()).toBe('8');
    await shows('.classification .row.mine', timeline.latest().classification[0].name);
  });

  test('a cut-off file plays as far as it goes and says so, and a wrong file changes nothing', async () => {
    await visit('/watch/NOSUCH');
    await shows('[role=dialog]', 'Off air');
    await drop('half.attrition', text.slice(0, text.length / 2));
    await shows('.toast', 'cut off');
    await seek(await page.getAttribute('.scrubber input', 'max'));
    await shows('.banner', 'Cut off');

    await drop('notes.txt', 'Milk, eggs\n');
    await shows('.toast', 'notes.txt cannot be played');
    expect(await page.locator('.tower .row').count()).toBe(8);
  });

  test('a live race is listed, rewinds and catches up, and its recording is kept, downloaded and played', async () => {
    const driver = server.seat({
      create: { player: { name: '<i>Ada', color: '#ffb21e' }, settings: { laps: 1, field: 4 }, lobby: false },
    });
    keepDriving(driver);
    await visit('/watch');
    await page.locator('.programme', { hasText: '<i>Ada' }).click();
    await shows('.card', '<i>Ada');
    await shows('.on-air', /Live1Watching/);

    await page.waitForFunction(() => {
      const { min, max } = document.querySelector('.scrubber input');
      return max - min > 120;
    });
    await page.keyboard.press('ArrowLeft');
    expect(await page.getAttribute('.on-air', 'data-live')).toBe('false');
    await page.getByLabel('Speed').selectOption('8');
    await page.waitForSelector('.on-air[data-live=true]');
    expect(await page.getByLabel('Speed').inputValue()).toBe('1');

    fastForward(newestRoom(server), (race) => race.phase === 'finished');
    await page.getByRole('button', { name: 'Keep the replay' }).click();
    await page.getByRole('button', { name: 'This replay is kept' }).waitFor();
    await page.goto(`${server.url}/watch`);
    await page.locator('.programme', { hasText: 'Kept' }).click();
    await shows('.on-air', 'Replay');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    expect(readReplay(readFileSync(await download.path(), 'utf8'), 'download').cutOff).toBeNull();
  });

  test('on a phone, either way up, every control is in reach and none covers another', async () => {
    await visit('/watch/house', { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });
    await page.getByRole('button', { name: 'Ratings' }).tap();
    await shows('.ratings', 'mechanical grip');
    await page.getByRole('button', { name: 'Timing' }).tap();
    const outOfReach = () =>
      page.locator('.key:visible, .scrubber input, .tower .row:first-child').evaluateAll((controls) =>
        controls.flatMap((control) => {
          const { x, y, width, height, right } = control.getBoundingClientRect();
          const touched = document.elementFromPoint(x + width / 2, y + height / 2);
          return control.contains(touched) && right <= innerWidth ? [] : control.ariaLabel || control.textContent;
        }),
      );

    expect(await outOfReach()).toEqual([]);
    await page.setViewportSize({ width: 667, height: 340 });
    await until(() => page.isHidden('.timing-tab'));
    expect(await outOfReach()).toEqual([]);
  });
});
