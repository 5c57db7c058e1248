// Takes the README's pictures of the game and the dashboard from one real race, with the AI driving the player's car.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LiveSession } from '../server/rooms/live-session.ts';
import { harm } from '../sim/car/condition.ts';
import { between, seeded } from '../sim/math/random.ts';
import { stepRace } from '../sim/race/step.ts';
import { valueAt } from '../sim/track/place.ts';
import { TICKS_PER_SECOND } from '../sim/tuning/clock.ts';
import { launchBrowser, openPage } from '../tests/support/browser.ts';
import { chromePath, tmuxPath } from '../tests/support/needs.ts';
import { fastForward, newestRoom, openGame, shows } from '../tests/support/player.ts';
import { raceOf, racerOf } from '../tests/support/races.ts';
import { startServer, until } from '../tests/support/server.ts';
import { openDashboard } from '../tests/support/terminal.ts';
import { terminalPicture } from './terminal-picture.ts';

const { values: options } = parseArgs({
  options: { circuit: { type: 'string', default: 'harrowmere' }, out: { type: 'string', default: 'docs/images' } },
});
const WINDOW = { width: 1280, height: 720 };
const TERMINAL = { columns: 160, rows: 44 };
const SETTINGS = { name: 'Mara Voss', tips: false, quality: 'high' };
/** Races looked through for the best moment. */
const SEEDS = 10;
/** The last seconds before the picture run in slow motion, so that any machine draws their smoke and skid marks. */
const RUN_UP = 2;
/** Painting a window of scenery in software can take this long, ms. */
const PATIENCE = 300_000;

/** A race between cars that have all seen some racing. */
function veterans(circuit, person, seed) {
  const race = raceOf({ track: circuit, seed, laps: 12, people: [{ ...person, human: false }] });
  const stream = seeded(seed);
  for (const { car } of race.racers) {
    harm(car.condition, between(stream, 0.15, 0.4), between(stream, 0.2, 0.3), between(stream, 0.3, 0.5));
  }
  // It was entered as an AI car so as to be driven at full pace, and is shown as the person's.
  race.setup.entrants[racerOf(race, person.id).index].human = true;
  return race;
}

/** When, in its second or third lap, a car is in the thickest traffic in a corner. */
function bestMoment(race, id) {
  const { track } = race.course;
  const racer = racerOf(race, id);
  const { car } = racer;
  let best = { tick: 0, score: -Infinity };
  while (car.distance < 3 * track.length && race.phase !== 'finished') {
    stepRace(race);
    const lap = car.distance / track.length;
    if (lap < 1 || lap % 1 < 0.35 || Math.abs(valueAt(track, track.curvature, car.distance)) < 1 / 60) continue;
    const company = race.racers.filter((other) => Math.hypot(other.car.x - car.x, other.car.y - car.y) < 32);
    const score = company.reduce((sum, other) => sum + 1 + other.car.slide, -Math.abs(racer.rank - 5) / 3);
    if (score > best.score) best = { tick: race.tick, score };
  }
  return best;
}

/** Puts the best of the races in the room, where it moves only when this script moves it. Returns the moment's tick. */
function stage(room) {
  const { circuit, entrants } = room.session.race.setup;
  const person = entrants.find(({ human }) => human);
  const [{ seed, tick }] = Array.from({ length: SEEDS }, (_, seed) => ({
    seed,
    ...bestMoment(veterans(circuit, person, seed), person.id),
  })).sort((a, b) => b.score - a.score);
  room.session = new LiveSession(veterans(circuit, person, seed));
  room.reasonToHold = () => 'waiting';
  Object.assign(room.session.drives.get(person.id).controls, { take: () => undefined, hasLapsed: () => true });
  room.emit('race', room.session);
  return tick;
}

async function photographGame(server, page, room, moment) {
  const { race } = room.session;
  async function playTo(tick, ticksAFrame) {
    while (race.tick < tick) {
      const next = Math.min(tick, race.tick + ticksAFrame);
      fastForward(room, () => race.tick >= next);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  await playTo(moment - RUN_UP * TICKS_PER_SECOND, TICKS_PER_SECOND);
  await page.setViewportSize(WINDOW);
  room.tick = () => {};
  room.reasonToHold = () => null;
  room.changed();
  await playTo(moment, 6);
  room.reasonToHold = () => 'waiting';
  room.changed();
  await page.waitForSelector('.world.sharp');

  const { id, engineerCode } = room.data.members[0];
  const ahead = race.setup.entrants[race.order[Math.max(0, racerOf(race, id).rank - 2)]].timingName;
  const text = `${ahead} is struggling. Stay tight and pass on the exit.`;
  await server.socket({ engineer: engineerCode }).emitWithAck('call', { kind: 'message', text });
  await shows(page, '.radio', text);
  // The ping of a machine that is drawing in software says nothing about the game.
  await page.locator('.ping').evaluate((ping) => ping.remove());
  await page.screenshot({ path: `${options.out}/race.jpg`, quality: 86, animations: 'disabled' });
}

async function photographDashboard(server, browser, room) {
  fastForward(room, (race) => race.firstAcross.length >= 7 && race.time - race.firstAcross[6] > 33);
  room.reasonToHold = () => null;
  room.changed();
  const dashboard = openDashboard(tmuxPath(), [server.url, '--race', room.code], TERMINAL);
  try {
    await dashboard.until(/LAP 8/);
    const page = await openPage(browser, 'about:blank');
    await page.setContent(terminalPicture(dashboard.capture(), TERMINAL.columns, TERMINAL.rows));
    await page.locator('svg').screenshot({ path: `${options.out}/dashboard.png` });
  } finally {
    dashboard.close();
  }
}

const [server, browser] = await Promise.all([startServer({ track: options.circuit }), launchBrowser(chromePath())]);
try {
  mkdirSync(options.out, { recursive: true });
  const page = await openGame(browser, 'about:blank', {
    viewport: { width: 320, height: 180 },
    deviceScaleFactor: 1.25,
  });
  await page.addInitScript((text) => localStorage.setItem('attrition.settings.1', text), JSON.stringify(SETTINGS));
  page.setDefaultTimeout(PATIENCE);
  await page.goto(server.url);
  await page.waitForSelector('.title');
  await page.keyboard.press('Enter');
  const room = await until(() => newestRoom(server)?.session && newestRoom(server));
  await photographGame(server, page, room, stage(room));
  await page.close();
  await photographDashboard(server, browser, room);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
