// A person at the game's page, with real key presses, against a server in this process.
import { setTimeout as sleep } from 'node:timers/promises';
import { wrapSigned } from '../../sim/math/scalar.ts';

import { poseAt, valueAt } from '../../sim/track/place.ts';
import { openPage } from './browser.ts';
import { until } from './server.ts';

/** Software WebGL is limited by pixels, so tests play in a small window. */
export const SMALL = { width: 720, height: 400 };

export async function openGame(browser, url, options = {}) {
  const page = await openPage(browser, url, { viewport: SMALL, ...options });
  page.setDefaultTimeout(60_000);
  return page;
}

export const press = (page, name) => page.getByRole('button', { name }).click();

export const newestRoom = (server) => [...server.paddock.rooms.values()].at(-1);

/** The nth person's racer, as the server has it. */
export const racerOf = (room, nth = 0) => room.session.race.racers.find(({ id }) => id === room.data.members[nth].id);

export const lightsOut = (room) => until(() => room.session?.race.phase === 'racing', 60);

/** Does something that begins a session, and resolves to its room once the lights, cut short, have gone out. */
export async function begin(server, act) {
  const before = newestRoom(server)?.session;
  await act();
  const { race } = await until(() => newestRoom(server)?.session !== before && newestRoom(server)?.session);
  await until(() => race.tick > 0, 60);
  race.startTick = 0;
  await lightsOut(newestRoom(server));
  return newestRoom(server);
}

/** Runs the session on at once, with the AI at every wheel, until a condition holds. */
export function fastForward(room, done) {
  while (!done(room.session.race)) room.advance(room.session, 1);
  room.session.run++;
}

/** Holds exactly these keys. */
export async function holdKeys(page, keys) {
  const held = page.heldKeys ?? [];
  page.heldKeys = keys;
  await Promise.all([
    ...held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key)),
    ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
  ]);
}

/** Follows the racing line by keyboard until a condition holds. */
export async function driveUntil(page, room, done, pace = 0.86) {
  const { course } = room.session.race;
  const { car } = racerOf(room);
  while (!(await done())) {
    const ahead = car.distance + 10 + car.speed * 0.55;
    const target = poseAt(course.track, ahead, valueAt(course.track, course.track.line.offset, ahead) * 0.6);
    const heading = Math.atan2(car.dirY, car.dirX) + car.spin * 0.2;
    const off = wrapSigned(Math.atan2(target.y - car.y, target.x - car.x) - heading, 2 * Math.PI);
    const limit =
      pace * Math.min(...[0, 0.3, 0.6].map((s) => valueAt(course.track, course.speeds, car.distance + car.speed * s)));
    const pedal = car.speed > limit + 2 ? ['KeyS'] : ['KeyW'];
    await holdKeys(page, [...pedal, ...(off > 0.04 ? ['KeyA'] : off < -0.04 ? ['KeyD'] : [])]);
    await sleep(25);
  }
  await holdKeys(page, []);
}

/** The HUD's gauges, as `{ level, ceiling }` in whole points. */
export async function gaugesOf(page, within = '.dash') {
  const readings = await page.locator(`${within} .gauge b`).allTextContents();
  const column = (at) =>
    Object.fromEntries(['engine', 'tires', 'chassis'].map((part, i) => [part, Number(readings[i].split('/')[at])]));
  return { level: column(0), ceiling: column(1) };
}

/** Waits until an element shows some text. */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** Presses an arrow key, or does anything else that moves the focus, until it is on a button or a field. */
export async function focusOn(page, name, move = () => page.keyboard.press('ArrowDown')) {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (let moves = 0; !(await focused()).includes(name); moves++) {
    if (moves > 30) throw new Error(`The focus never reached "${name}".`);
    await move();
  }
}
