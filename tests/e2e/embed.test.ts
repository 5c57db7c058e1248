import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.ts';
import { createHostApp } from '../support/host-app.ts';
import { chromePath } from '../support/needs.ts';
import { startServer, until } from '../support/server.ts';

const chrome = chromePath();

describe.skipIf(!chrome)('the embed', () => {
  let app;
  let browser;
  let page;

  beforeAll(async () => {
    [app, browser] = await Promise.all([createHostApp(), launchBrowser(chrome, ['--js-flags=--expose-gc'])]);
  });
  afterEach(async () => {
    const { problems } = page;
    await page.context().close();
    expect(problems).toEqual([]);
  });
  afterAll(() => Promise.all([app?.close(), browser?.close()]));

  async function visit(name, width = 420) {
    page = await openPage(browser, `${app.url}/${name}`, { viewport: { width, height: 700 } });
    page.setDefaultTimeout(60_000);
  }

  /** A page with `mount(options, root)`. It counts frames, and each lasts `frameMs` whatever the machine's speed. */
  async function openHarness(width?) {
    await visit('harness', width);
    await page.evaluate(() => {
      const drivers = ['Ada', 'Bo', 'Cy'].map((name, i) => ({ id: name, name, color: `#${i}8f`, extra: i }));
      const request = requestAnimationFrame;
      Object.assign(window, { drivers, heard: [], frames: 0, frameMs: 400 });
      let [real, now] = [0, 0];
      window.requestAnimationFrame = (draw) =>
        request((time) => {
          if (time !== real) [real, now] = [time, now + window.frameMs];
          window.frames++;
          draw(now);
        });
      window.idle = (count) => new Promise((done) => request(() => done(count > 1 && window.idle(count - 1))));
      window.mount = (options = {}, root = '#race') =>
        embed.mountRace(document.querySelector(root), { drivers, seed: 1, theme: { viewHeight: 200 }, ...options });
    });
  }

  const panelsShown = async () => {
    const names = await page.locator('section:visible').evaluateAll((all) => all.map((each) => each.ariaLabel));
    return names.sort().join(', ');
  };

  /** How many different colours a sample of the picture holds. */
  const coloursIn = async (picture) => {
    const png = (await picture.screenshot()).toString('base64');
    return page.evaluate(async (data) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const context = new OffscreenCanvas(32, 32).getContext('2d');
      context.drawImage(image, 0, image.height * 0.35, image.width, image.height * 0.2, 0, 0, 32, 32);
      return new Set(new Uint32Array(context.getImageData(0, 0, 32, 32).data.buffer)).size;
    }, png);
  };

  test('each preset shows its panels, and `ui` and `theme` merge over it', async () => {
    await openHarness(900);
    await page.evaluate(async () => Object.assign(window, { frameMs: 1, race: await mount() }));
    const restart = (options) => page.evaluate((changes) => race.restart(changes), options);
    const inCanvas = (panel) => page.locator(`.screen ${panel}`).count();

    expect(await panelsShown()).toBe('Cameras, Driver, Map and events, Race controls, Telemetry, Timing tower');
    expect([await inCanvas('.tower'), await inCanvas('.cameras')]).toEqual([0, 1]);
    await restart({ preset: 'timing-overlay' });
    expect(await panelsShown()).toBe('Cameras, Driver, Race controls, Timing tower');
    expect([await inCanvas('.tower'), await inCanvas('.cameras')]).toEqual([1, 0]);
    await restart({ preset: 'compact-race' });
    expect(await panelsShown()).toBe('Cameras, Driver');
    await restart({ preset: 'full-dashboard' });
    expect(await panelsShown()).toBe('Cameras, Driver, Race controls, Ratings, Telemetry, Timing tower');

    await restart({ ui: { showTelemetry: false, banners: ['radio'] }, theme: { accentColor: 'rgb(1, 2, 3)' } });
    await restart({ ui: { cameraControls: 'off' }, title: '<b>Mine</b>' });
    expect(await panelsShown()).toBe('Driver, Race controls, Ratings, Timing tower');
    expect([await inCanvas('.card'), await inCanvas('[data-banner=radio]')]).toEqual([0, 1]);
    expect(await page.textContent('.masthead h1')).toBe('<b>Mine</b>');
    expect(await page.$eval('.row.mine', (row) => getComputedStyle(row).backgroundColor)).toBe('rgb(1, 2, 3)');
  });

  test('a long tower scrolls or grows the view, beside the canvas or over it, and a short one never shrinks it', async () => {
    await openHarness(760);
    await page.evaluate(async () =>
      Object.assign(window, { frameMs: 1, race: await mount({ theme: { viewHeight: 300 } }) }),
    );
    const fit = async (cars, layout, towerFit) => {
      await page.evaluate((options) => race.restart(options), { cars, ui: { layout, towerFit, showTelemetry: false } });
      const scrolls = await page.$eval('.tower .rows', (rows) => rows.scrollHeight > rows.clientHeight);
      return { scrolls, grown: Math.sign(await page.$eval('.view', (view) => view.offsetHeight - 300)) };
    };

    for (const layout of ['standard', 'overlay']) {
      expect(await fit(20, layout, 'scroll')).toEqual({ scrolls: true, grown: 0 });
      expect(await fit(20, layout, 'grow')).toEqual({ scrolls: false, grown: 1 });
      expect(await fit(3, layout, 'grow')).toEqual({ scrolls: false, grown: 0 });
    }
  });

  test('a race calls back from loading to the finish, and goes on past a callback that throws', async () => {
    await openHarness();
    await page.evaluate(async () => {
      const note = (...words) => heard.push(words.join(' '));
      window.race = await mount({
        preset: 'compact-race',
        circuit: 'bramblecombe',
        carClass: 'formula',
        totalLaps: 2,
        initialCameraMode: 'overview',
        onLoadingChange: ({ loading, phase }) => note(phase, loading),
        onReady: ({ snapshot }) => note('on', snapshot.raceControl.mode),
        onRaceEvent: (event) => event.type === 'start-lights-out' && nonsense(),
        onError: (error, { callback }) => note(callback, error.name),
        onLapChange: (change) => note('lap', change.previousLeaderLap, change.leaderLap, change.leader.rank),
        onRaceFinish: ({ winner, classification }) => note('finish', winner.rank, classification.length),
      });
    });
    await page.waitForSelector('.classification .row');

    expect(await page.evaluate(() => heard)).toEqual([
      'assets true',
      'ready false',
      'on pre-start',
      'onRaceEvent ReferenceError',
      'lap 1 2 1',
      'finish 1 3',
    ]);
    const { raceControl } = await page.evaluate(() => race.getSnapshot());
    expect(await page.textContent('.classification .row .name')).toBe(raceControl.winner.name);
  });

  test('composed panels wait for the start, and then they and the controller act on one race', async () => {
    await openHarness();
    await page.evaluate(async () => {
      window.race = embed.createRaceViewer({
        drivers,
        theme: { viewHeight: 120 },
        onDriverSelect: (driver, snapshot) => heard.push([driver.id, Object.isFrozen(snapshot.cars[0].team)]),
        onDriverOpen: (driver) => heard.push(drivers.indexOf(driver)),
      });
      for (const name of Object.keys(race)) {
        if (name.startsWith('mount') && name !== 'mountRaceCanvas') race[name](document.querySelector('#side'));
      }
      heard.push(await race.start().catch((error) => error.message));
      race.mountRaceCanvas(document.querySelector('#race'));
    });
    expect(await page.locator('[aria-busy=true]', { hasText: 'Loading' }).count()).toBe(8);

    await page.evaluate(() => race.start());
    expect(await panelsShown()).toBe('Cameras, Driver, Race controls, Ratings, Telemetry, Timing tower');
    await page.evaluate(() => race.selectDriver('Cy'));
    expect(await page.getAttribute('.tower .mine', 'data-car')).toBe('Cy');
    await page.click('.tower [data-car=Bo]');
    await page.click('.card .open');
    expect(await page.evaluate(() => heard)).toEqual([
      'Call mountRaceCanvas before start.',
      ['Cy', true],
      ['Bo', true],
      1,
    ]);

    await page.locator('.key.safety-car').last().click();
    await page.waitForFunction(() => race.getSnapshot().safetyCar.deployed);
    const states = await page.evaluate(() =>
      ['clearSafetyCar', 'toggleSafetyCar'].map((call) => race[call]() ?? race.getSnapshot().safetyCar.state),
    );
    expect(states).toEqual(['ending', 'out']);
    expect(await page.textContent('.banner h1')).toBe('Safety car');
  });

  test('two run side by side, keep to themselves, and rest off screen', async () => {
    await openHarness();
    const hostState = () =>
      page.evaluate(() => ({
        globals: Object.getOwnPropertyNames(window).length,
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        own: [...document.querySelector('p').computedStyleMap()].filter(([name]) => !/size|origin/.test(name)).join(),
        page: document.documentElement.attributes.length + document.body.attributes.length,
        focus: document.activeElement.tagName,
        stored: localStorage.length,
        fonts: [...document.fonts].filter(({ family }) => !family.includes('Attrition')).length,
      }));
    await page.evaluate(() => {
      window.races = [];
      addEventListener('keydown', (event) => setTimeout(() => heard.push(event.defaultPrevented)));
    });
    const before = await hostState();
    await page.evaluate(async () => {
      const options = { preset: 'compact-race', initialCameraMode: 'overview', ui: { showRaceDataPanel: false } };
      races.push(...(await Promise.all([mount(options), mount({ ...options, trackSeed: 2 }, '#side')])));
    });
    for (const root of ['#race', '#side'])
      await until(async () => (await coloursIn(page.locator(`${root} .picture`))) > 100, 60);

    expect(await hostState()).toEqual(before);
    expect(await page.$eval('.key', (key) => getComputedStyle(key).fontStyle)).toBe('normal');
    for (const key of ['2', 'ArrowLeft']) await page.keyboard.press(key);
    await page.waitForFunction(() => heard.length === 2);
    expect(await page.evaluate(() => heard)).toEqual([false, false]);
    expect(await page.locator('.cameras [aria-pressed=true]').allTextContents()).toEqual(['Overview', 'Overview']);

    await page.waitForFunction(() => races[0].getSnapshot().time > 0);
    const moved = await page.evaluate(async () => {
      document.querySelector('#side').style.marginTop = '2000px';
      await idle(4);
      const times = races.map((race) => race.getSnapshot().time);
      await idle(4);
      return races.map((race, i) => race.getSnapshot().time > times[i]);
    });
    expect(moved).toEqual([true, false]);
    await page.evaluate(() => {
      races[0].destroy();
      document.querySelector('#side').style.marginTop = '';
    });
    await until(async () => (await coloursIn(page.locator('#side .picture'))) > 100, 60);
  });

  test('twenty rounds of mounting and destroying leave nothing behind', async () => {
    await openHarness();
    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(() => {
      const { createTexture, deleteTexture } = WebGLRenderingContext.prototype;
      window.textures = new Set();
      WebGLRenderingContext.prototype.createTexture = function () {
        return [...textures.add(createTexture.call(this))].at(-1);
      };
      WebGLRenderingContext.prototype.deleteTexture = function (texture) {
        textures.delete(texture);
        deleteTexture.call(this, texture);
      };
    });
    const afterRounds = async (rounds) => {
      const counts = await page.evaluate(async (count) => {
        for (let round = 0; round < count; round++) {
          const race = await mount({ preset: 'full-dashboard' });
          for (const last = frames + 3; frames < last;) await idle(1);
          race.destroy();
        }
        const drawn = frames;
        await idle(3);
        await gc({ type: 'major', execution: 'async' });
        return { textures: textures.size, drawing: frames - drawn, fonts: document.fonts.size };
      }, rounds);
      await until(() => page.workers().length === 0);
      await devtools.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return { ...counts, nodes, jsEventListeners, bytes: usedSize + backingStorageSize };
    };
    const warm = await afterRounds(3);
    const later = await afterRounds(20);

    for (const count of ['textures', 'fonts', 'nodes', 'jsEventListeners']) {
      expect(later[count], count).toBeLessThanOrEqual(warm[count]);
    }
    expect(later.drawing).toBe(0);
    // Compiled code grows for a while.
    expect(later.bytes - warm.bytes).toBeLessThan(1.5e6);
    expect(await page.innerHTML('#race')).toBe('');
  });

  test('bad options name the field and leave the page alone, and a missing picture is only reported', async () => {
    await openHarness();
    const refusals = await page.evaluate(() => {
      const mistakes = [
        { drivers: undefined },
        { preset: 'grand' },
        { ui: { showTower: true } },
        { theme: { viewHeight: 'tall' } },
        { backLink: { href: 'javascript:void 0' } },
        { onReady: 'soon' },
        { watch: 'https://example.com/race/invite' },
      ];
      const mounts = [...mistakes.map((options) => mount(options)), mount({}, '#nowhere')];
      return Promise.all(mounts.map((mounting) => mounting.catch(({ message }) => message.split(' ')[0])));
    });
    expect(refusals.join(' ')).toBe(
      'options.drivers options.preset options.ui.showTower options.theme.viewHeight options.backLink.href options.onReady options.watch root',
    );
    expect(await page.innerHTML('#race')).toBe('');

    const afterBadRestart = await page.evaluate(async () => {
      const square = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>`;
      const assets = { logo: square, car: square, helmet: 'data:image/png,nothing' };
      const race = await mount({ assets, totalLaps: 4, onError: (_error, context) => heard.push(context) });
      try {
        race.restart({ totalLaps: 0 });
      } catch ({ message }) {
        return [message.split(' ')[0], race.getSnapshot().rules.laps, ...heard];
      }
    });
    expect(afterBadRestart).toEqual(['options.totalLaps', 4, { phase: 'assets', asset: 'helmet' }]);
    expect(await page.isVisible('.masthead img.logo')).toBe(true);
  });

  test('the manual’s pages run', async () => {
    await visit('composed');
    await page.waitForSelector('#race .card[data-car=atlas]');
    await page.goto(`${app.url}/portfolio`);
    await page.click('.tower [data-car=pantry]');
    await page.route('**/pantry', (route) => route.fulfill({ body: 'Pantry' }));
    await Promise.all([page.waitForURL('**/pantry'), page.click('.card .open')]);
  });

  test('it shows the race of a server that allows the page, and says what is wrong otherwise', async ({
    onTestFinished,
  }) => {
    const [open, closed] = await Promise.all([startServer({ allowOrigin: [app.url] }), startServer()]);
    onTestFinished(() => Promise.all([open.stop(), closed.stop()]));
    const script = join(app.folder, 'live.js');
    writeFileSync(script, readFileSync(script, 'utf8').replace('http://localhost:7373', open.url));
    await visit('live');
    await page.waitForSelector('.on-air[data-live=true]');
    expect(await page.locator('.tower .row').count()).toBe(20);
    expect(await page.locator('.key.safety-car').count()).toBe(0);

    await page.clock.install();
    await page.goto(`${app.url}/harness`);
    const refusal = (watch) =>
      page.evaluate((link) => embed.mountRace(document.body, { watch: link }).catch(({ message }) => message), watch);
    expect(await refusal(`${open.url}/watch/NOSUCH`)).toMatch(/^options\.watch: /);
    const turnedAway = refusal(`${closed.url}/watch/house`);
    await until(() => page.problems.length);
    await page.clock.fastForward(10_000);
    expect(await turnedAway).toContain(`--allow-origin ${app.url}`);
    page.problems = page.problems.filter((problem) => !problem.includes('WebSocket'));
  });
});
