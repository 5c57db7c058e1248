// Kills a server again and again while a player races, repairs and buys, and audits their career after each restart.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSocket } from '../../game/net/open-socket.ts';
import { repairable, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { isCompetitive } from '../../sim/career/ageing.ts';
import { nextRound } from '../../sim/career/calendar.ts';
import { ownedAt } from '../../sim/career/cars.ts';
import { FIRST_SLOT, LOANER_SLOT, MODELS } from '../../sim/career/models.ts';
import { createCareer } from '../../sim/career/season.ts';
import { scrapValue } from '../../sim/career/workbench.ts';
import { between, seeded } from '../../sim/math/random.ts';
import { SERIES } from '../../sim/tuning/career.ts';
import { newOwner, ownerOf } from './careers.ts';
import { scratchFolder, until } from './server.ts';

const FORTUNE = 1000;
const SHOP_SLOT = 7;
/** So that the wall, which the audit counts, never overflows. */
const MOST_PURCHASES = 90;

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const everyCar = ({ cars, wall }) => [...cars, ...wall].filter(({ slot }) => slot !== LOANER_SLOT);
const roundsRun = ({ season }) => (season.number - 1) * SERIES.club.rounds + season.results.length;

async function start(data) {
  const script = join(import.meta.dirname, 'hurried-server.ts');
  const child = spawn(process.execPath, ['--import', 'tsx', script, data], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof url !== 'string') throw new Error('The server did not open its store.');
  return { url, kill: () => child.kill('SIGKILL') && exited };
}

/** What the player was shown or told before the kill, and the career no longer has. */
function losses({ career }, { shown, bought, retired, repairs }) {
  const cars = everyCar(career);
  const faults = [];
  if (roundsRun(career) < roundsRun(shown)) faults.push('a result');
  if (career.carsBuilt < bought) faults.push('a purchase');
  if (!retired.every((id) => career.wall.some((car) => car.id === id))) faults.push('a retirement');
  if (sum(cars, ({ spent }) => spent) < repairs - 1e-6) faults.push('a repair');
  for (const before of everyCar(shown)) {
    const car = cars.find(({ id }) => id === before.id);
    const rose = (part) => car.condition.ceiling[part] > before.condition.ceiling[part];
    if (!car || SUBSYSTEMS.some(rose) || car.scars.length < before.scars.length) faults.push(`damage to ${before.id}`);
  }
  return faults;
}

/** Every part must be accounted for, and every round paid exactly once. */
function discrepancies({ career, results }) {
  const cars = everyCar(career);
  const income =
    sum(results, ({ paid }) => paid) + sum(career.history, ({ bonus }) => bonus) + sum(career.wall, scrapValue);
  const outlay = sum(cars, ({ spent, slot }) => spent + MODELS[slot].price) - MODELS[FIRST_SLOT].price;
  const surplus = career.parts - (FORTUNE + income - outlay);
  return [
    Math.abs(surplus) > 1e-6 && `${surplus} parts are unaccounted for`,
    results.length !== roundsRun(career) && `${results.length} payments for ${roundsRun(career)} rounds`,
    sum(cars, ({ starts }) => starts) !== results.length && 'starts and results differ',
  ].filter(Boolean);
}

async function replace(owner, told, slot) {
  const career = await owner.career();
  const car = ownedAt(career, slot);
  if (car) {
    await owner.send('retire', { car: car.id });
    told.retired.push(car.id);
  } else {
    await owner.send('buy', { slot });
    told.bought = career.carsBuilt + 1;
  }
}

async function race(owner, told) {
  const career = await owner.career();
  const car = ownedAt(career, FIRST_SLOT);
  if (!nextRound(career)) return owner.send('sign-up', { carClass: 'club', difficulty: 'pro' });
  if (!car || !isCompetitive(car.condition)) return replace(owner, told, FIRST_SLOT);
  if (repairable(car.condition) > 0) {
    await owner.send('repair', { car: car.id });
    told.repairs = Math.max(
      told.repairs,
      sum(everyCar(await owner.career()), ({ spent }) => spent),
    );
  }
  await owner.send('enter', { car: car.id, session: 'race' });
}

export async function killDrill(kills) {
  const data = scratchFolder();
  const stream = seeded(kills);
  const career = { ...createCareer('Drill', 1), parts: FORTUNE };
  career.season.rivals.length = 1;
  const told = { shown: career, bought: 0, retired: [], repairs: 0 };
  const report = { lost: [], miscounted: [] };
  let token;
  for (let round = 0; round <= kills; round++) {
    const server = await start(data);
    token ??= (await newOwner(server.url, career)).token;
    const owner = ownerOf(server.url, token);
    const file = await owner.get('export');
    report.lost.push(...losses(file, told));
    report.miscounted.push(...discrepancies(file));
    Object.assign(report, {
      races: file.results.length,
      purchases: file.career.carsBuilt - 2,
      scars: sum(everyCar(file.career), ({ scars }) => scars.length),
      repairs: told.repairs,
    });

    const socket = openSocket(`${server.url}/career`, () => ({ owner: token })).on(
      'career',
      (view) => (told.shown = view.career),
    );
    let alive = round < kills;
    const keepAt = async (task) => {
      for (; ; await sleep(15))
        if (alive) await task().catch(() => {});
        else return;
    };
    const mayShop = () =>
      told.bought < (MOST_PURCHASES * (round + 1)) / kills - 10 * (round / kills) && Math.random() < 0.2;
    const busy = [keepAt(() => race(owner, told)), keepAt(async () => mayShop() && replace(owner, told, SHOP_SLOT))];
    // Every other life sees a payment and a repair first, so that a slow machine is audited on as much as a fast one.
    if (alive && round % 2 === 0)
      await until(() => roundsRun(told.shown) > file.results.length && told.repairs > report.repairs, 60).catch(() =>
        report.lost.push('the use of the car'),
      );
    if (alive) await sleep(between(stream, 0, 400));
    alive = false;
    await server.kill();
    socket.close();
    await Promise.all(busy);
  }
  rmSync(data, { recursive: true });
  return report;
}
