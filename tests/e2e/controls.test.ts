// Every way to drive, judged by what reaches the car on the server.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { begin, focusOn, holdKeys, openGame, press, racerOf, SMALL, shows } from '../support/player.ts';
import { put } from '../support/races.ts';
import { startServer, until } from '../support/server.ts';

const chrome = chromePath();
const PAD = { a: 0, b: 1, leftBumper: 4, rightTrigger: 7, menu: 9, down: 13 };

describe.skipIf(!chrome)('the controls', () => {
  let server;
  let browser;
  let page;
  let devtools;
  let room;
  let car;

  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const setButton = (button, value) =>
    page.evaluate(
      ([index, to]) => void (window.pad.buttons[index] = { value: to, pressed: to > 0.1 }),
      [button, value],
    );
  const setAxes = (...axes) => page.evaluate((to) => void (window.pad.axes = to), axes);
  async function tapButton(button) {
    // Let go inside the page, so that a slow machine cannot turn a tap into a repeat.
    await page.evaluate(async (index) => {
      window.pad.buttons[index] = { value: 1, pressed: true };
      await new Promise(requestAnimationFrame);
      window.pad.buttons[index] = { value: 0, pressed: false };
    }, button);
    await frames();
  }
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const heading = () => Math.atan2(car.dirY, car.dirX);

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({ track: 'solanta' }), launchBrowser(chrome)]);
    page = await openGame(browser, server.url, { hasTouch: true });
    devtools = await page.context().newCDPSession(page);
    await page.waitForSelector('.title');
    room = await begin(server, () => page.keyboard.press('Enter'));
    car = racerOf(room).car;
  });
  // Behind the field, on a main straight that runs east.
  beforeEach(() => put(room.session.race, racerOf(room), { distance: -120 }));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('arrows drive as WASD does', async () => {
    await holdKeys(page, ['ArrowUp', 'ArrowLeft', 'ShiftLeft', 'KeyH']);
    await until(() => car.throttle === 1 && car.steer === 1 && car.horn && car.heat > 0);
    await holdKeys(page, ['ArrowDown', 'ArrowRight']);
    await until(() => car.brake === 1 && car.steer === -1);
    await holdKeys(page, []);
  });

  test('on AZERTY the key marked Z is the throttle, and the help calls it Z', async () => {
    const z = (type) =>
      devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyW', key: 'z', windowsVirtualKeyCode: 90 });
    await z('keyDown');
    await until(() => car.throttle === 1);
    await z('keyUp');
    await page.keyboard.press('?');

    expect(await page.getByLabel('Throttle, key 1').textContent()).toBe('z');
  });

  test('a key can be rebound, and stays so after a reload, which takes the same seat', async () => {
    await page.getByLabel('Throttle, key 1').click();
    await page.keyboard.press('KeyI');
    await page.reload();
    await press(page, 'Resume');

    await holdKeys(page, ['KeyW', 'KeyH']);
    await until(() => car.horn);
    expect(car.throttle).toBe(0);
    await holdKeys(page, ['KeyI']);
    await until(() => car.throttle === 1);
  });

  test('losing the focus pauses the race, and no key sticks', async () => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await until(() => room.status().hold === 'paused');
    await press(page, 'Resume');

    await until(() => room.status().hold === null && car.throttle === 0);
    await holdKeys(page, []);
  });

  test('the pit key calls a stop, whose compound and repairs can be changed, and calls it off', async () => {
    const racer = racerOf(room);
    car.condition.level.chassis = 0.6;
    await page.keyboard.press('KeyP');
    await shows(page, '.pit-board', /Box this lap.*soft tires.*No repairs/);
    await page.keyboard.press('KeyC');
    await page.keyboard.press('KeyV');

    await shows(page, '.pit-board', /medium tires.*Repairs 3 s: \+18/);
    await expect.poll(() => racer.pitCall).toEqual({ compound: 'medium', repairSeconds: 3 });
    await page.keyboard.press('KeyP');
    await until(() => racer.pitCall === null);
  });

  test("an engineer with the pause menu's code calls a stop, and one key accepts it", async () => {
    await page.keyboard.press('Escape');
    const [, code] = /--engineer (\w+)/.exec(await page.locator('.copy code', { hasText: '--engineer' }).textContent());
    await page.keyboard.press('Escape');
    const engineer = server.socket({ engineer: code });
    await engineer.emitWithAck('call', { kind: 'message', text: '<b>Box</b> soon' });
    await shows(page, '.radio', '<b>Box</b> soon');
    await engineer.emitWithAck('call', { kind: 'box', compound: 'hard', repairSeconds: 4 });
    await shows(page, '.radio', /Engineer.*Box this lap, hards/);
    expect(racerOf(room).pitCall).toBeNull();

    await page.keyboard.press('KeyE');
    await shows(page, '.pit-board', /hard tires.*Repairs 4 s/);
    expect(racerOf(room).pitCall).toEqual({ compound: 'hard', repairSeconds: 4 });
    await page.keyboard.press('KeyP');
  });

  test('the nose chases a held mouse, and the right button brakes', async () => {
    await page.mouse.move(SMALL.width / 2, 130);
    await page.mouse.down();
    await until(() => car.throttle === 1 && heading() > 0.7);
    await page.mouse.down({ button: 'right' });
    await until(() => car.brake === 1 && car.throttle === 0);
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    await until(() => car.brake === 0 && car.throttle === 0);
  });

  test('a thumb drives the way that it is dragged, while another works the brake', async () => {
    const thumb = { id: 1, x: 200, y: 260 };
    await touch('touchStart', { ...thumb, y: 200 });
    await touch('touchMove', thumb);
    await until(() => car.throttle === 1 && heading() < -0.7);
    const { x, y } = await page.getByRole('button', { name: 'Brake' }).boundingBox();
    await touch('touchStart', thumb, { id: 2, x: x + 40, y: y + 40 });
    await until(() => car.brake === 1);
    await touch('touchEnd');
    await until(() => car.brake === 0 && car.throttle === 0);
  });

  test("a pad's trigger is analog, and its stick steers only beyond the dead zone", async () => {
    await page.evaluate(() => {
      window.pad = {
        index: 0,
        axes: [0.1, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
      };
      navigator.getGamepads = () => [null, window.pad];
    });
    await setButton(PAD.rightTrigger, 0.5);
    await until(() => car.speed > 3);
    expect(car.throttle).toBeCloseTo(0.48, 1);
    expect(car.steer).toBe(0);

    await setAxes(0.7, 0, 0, 0);
    await until(() => car.steer < -0.3);
    expect(car.steer).toBeGreaterThan(-0.7);
    await setAxes(0, 0, 0, -1);
    await until(() => car.steer > 0.5);
    await setAxes(0, 0, 0, 0);
    await setButton(PAD.rightTrigger, 0);
  });

  test('a pad works the menus', async () => {
    await tapButton(PAD.menu);
    await until(() => room.status().hold === 'paused');
    await focusOn(page, 'Settings', () => tapButton(PAD.down));
    await tapButton(PAD.a);
    await shows(page, 'h1', 'Settings');
    await page.getByRole('spinbutton', { name: 'Speed' }).focus();
    await tapButton(PAD.a);
    await tapButton(PAD.b);
    await tapButton(PAD.b);

    await until(() => room.status().hold === null);
    await shows(page, '.speed', 'mph');
  });

  test('facing backward brings the wrong-way warning, and a reset puts the car right', async () => {
    put(room.session.race, racerOf(room), { distance: 60, speed: 20, angle: Math.PI });
    await shows(page, '.banner', 'Wrong way');
    await page.keyboard.press('KeyR');

    await shows(page, '.banner', 'Reset');
    expect(page.problems).toEqual([]);
  });
});
