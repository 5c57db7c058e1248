// Whole careers, played through the real races by careful, average and reckless drivers.
import { newCondition } from '../../sim/car/condition.ts';
import { createCareer } from '../../sim/career/season.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import { lapAt, mend, playCareer, raceToTheEnd, runErrand, STYLES } from '../support/career-driver.ts';
import { atLeast, atMost, mean, measured, quantile } from './figure.ts';

const SEEDS = [1, 2, 3];
const MOST_SEASONS = 6;
/** The repairs of one bad crash, parts. */
const BAD_CRASH = 0.5;

const fresh = (seed) => createCareer('Bench', seed);

function* errands() {
  const runs = SEEDS.map((seed) => {
    const career = fresh(seed);
    const run = runErrand(career, career.cars[0], seed);
    mend(career, career.cars[0]);
    return run;
  });
  const [cost, pay] = [mean(runs.map((run) => run.cost)), mean(runs.map((run) => run.paid))];
  yield measured('a clean parts run: condition lost', cost, 'summed');
  yield measured('a clean parts run: pay', pay, 'parts');
  yield atLeast(
    'two clean parts runs, less their repairs',
    2 * (pay - cost * (1 - CONDITION.ceilingShare)),
    'parts',
    BAD_CRASH,
  );
  return { cost, pay };
}

function* lives(name, errand) {
  const careers = SEEDS.map(fresh);
  const all = careers.map((career) => raceToTheEnd(career, STYLES[name]));
  const races = all.map((weekends) => weekends.length);
  const title = `${name}: races that a car stays competitive`;
  if (name === 'average') yield measured(`${title}, median`, quantile(races, 0.5), 'races');
  if (name === 'reckless') yield atMost(`${title}, most`, Math.max(...races), 'races', 9);
  if (name !== 'careful') return;
  yield atLeast(`${title}, fewest`, Math.min(...races), 'races', 20);
  yield atMost(`${title}, most`, Math.max(...races), 'races', 30);
  const loss =
    mean(careers.map(({ cars }) => lapAt(cars[0].condition.ceiling, 'club'))) / lapAt(newCondition().level, 'club') - 1;
  yield measured('lap time lost by then, fully repaired', loss * 100, '%');
  const clean = all.flat().filter((weekend) => weekend.clean && weekend.finished);
  yield atLeast(
    'a clean race weekend: condition lost',
    mean(clean.map(({ cost }) => cost)),
    'summed',
    Number(errand.cost.toFixed(3)),
  );
  yield atLeast(
    'a clean race weekend: least prize',
    Math.min(...clean.map(({ prize }) => prize)),
    'parts',
    Number(errand.pay.toFixed(3)),
  );
  yield atLeast(
    'two clean races, less their repairs, at worst',
    2 * Math.min(...clean.map(({ prize, owed }) => prize - owed)),
    'parts',
    BAD_CRASH,
  );
}

function* wholeCareer(name) {
  const career = fresh(7);
  const weekends = playCareer(career, STYLES[name], MOST_SEASONS);
  const classes = new Set(career.history.map(({ carClass }) => carClass)).size;
  const title = `${name}: classes raced within ${MOST_SEASONS} seasons`;
  yield name === 'careful' ? atLeast(title, classes, 'classes', 3) : measured(title, classes, 'classes');
  yield atLeast(`${name}: seasons played out, with no dead end`, career.history.length, 'seasons', 3);
  yield measured(`${name}: races`, weekends.length, 'races');
  yield measured(`${name}: races in the loaner`, weekends.filter(({ loaner }) => loaner).length, 'races');
  yield measured(`${name}: cars retired`, career.wall.length, 'cars');
  yield measured(`${name}: parts at the end`, career.parts, 'parts');
}

export default async function* () {
  const errand = yield* errands();
  for (const name of Object.keys(STYLES)) {
    yield* lives(name, errand);
    yield* wholeCareer(name);
  }
}
