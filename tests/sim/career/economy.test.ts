// The bold outcomes of a career, through real races. The economy bench plays whole careers with full fields.
import { expect, test } from 'vitest';
import { harm, newCondition, repairable } from '../../../sim/car/condition.ts';
import { lapLoss, racesLeft } from '../../../sim/career/ageing.ts';
import { eligibleCars, ownedAt } from '../../../sim/career/cars.ts';
import { LOANER_SLOT } from '../../../sim/career/models.ts';
import { createCareer } from '../../../sim/career/season.ts';
import { retireCar } from '../../../sim/career/workbench.ts';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { lapAt, mend, raceToTheEnd, runErrand, runSession, runWeekend, STYLES } from '../../support/career-driver.ts';

function careerWith(rivals) {
  const career = createCareer('Mara', 3);
  career.season.rivals.length = rivals;
  return { career, car: career.cars[0] };
}

/** 0.5 of repairable condition, shared out as a crash is. */
function crashBadly({ condition }) {
  harm(condition, ...[1.6, 2.5, 5].map((share) => (0.5 / 0.7) * (share / 9.1)));
  expect(repairable(condition)).toBeCloseTo(0.5);
}

const dawdler = { ...STYLES.careful, throttle: 0.6 };

test.each([
  ['parts runs', (career, car, seed) => runErrand(career, car, seed)],
  ['races, even in last place,', (career, car) => runWeekend(career, car, dawdler)],
])('two clean %s pay for one bad crash, and for their own wear', (_, outing) => {
  const { career, car } = careerWith(2);
  career.parts = 0;
  crashBadly(car);
  for (const seed of [1, 2]) {
    outing(career, car, seed);
    mend(career, car);
  }

  expect(repairable(car.condition)).toBeLessThan(0.005);
  expect(career.season.results.every(({ order }) => order.at(-1) === 'you')).toBe(true);
});

test('a race costs and pays more than a parts run', () => {
  const { career, car } = careerWith(2);
  const errand = runErrand(career, car, 1);
  const weekend = runWeekend(career, car, dawdler);

  expect(weekend.cost).toBeGreaterThan(errand.cost);
  expect(weekend.prize).toBeGreaterThan(errand.paid);
});

test('a car driven well stays competitive for 20 to 30 races, much as its sheet foretold', () => {
  const { career, car } = careerWith(1);
  const foretold = racesLeft(car.condition);
  const races = raceToTheEnd(career, STYLES.careful).length;

  expect(races).toBeGreaterThanOrEqual(20);
  expect(races).toBeLessThanOrEqual(30);
  expect(Math.abs(races - foretold)).toBeLessThanOrEqual(4);
});

test('a car driven badly stays competitive for under 10 races, and its scars say where it was hurt', () => {
  const { career, car } = careerWith(1);

  expect(raceToTheEnd(career, STYLES.reckless).length).toBeLessThan(10);
  expect(car.scars.map(({ cause }) => cause)).toContainEqual(expect.stringMatching(/^Wall at .+, .+/));
});

test('the pace that a sheet says is lost is what the stopwatch finds', () => {
  const worn = { engine: 0.72, tires: 0.62, chassis: 0.8 };
  const timed = lapAt(worn) / lapAt(newCondition().level) - 1;

  expect(Math.abs(timed - lapLoss(worn))).toBeLessThan(0.01);
});

test('there is no dead end: with no parts and no car, a worn loaner of any class still earns', () => {
  const { career, car } = careerWith(1);
  retireCar(career, car);
  harm(ownedAt(career, LOANER_SLOT).condition, 1, 1, 1);
  career.parts = 0;
  retireCar(career, ownedAt(career, LOANER_SLOT));

  for (const carClass of CAR_CLASSES)
    expect(eligibleCars(career, carClass)).toMatchObject([{ slot: LOANER_SLOT, carClass }]);
  expect(ownedAt(career, LOANER_SLOT).condition.ceiling.chassis).toBeLessThan(0.7);
  expect(runSession(career, ownedAt(career, LOANER_SLOT), 'race', STYLES.careful).finished).toBe(true);
  expect(career.parts).toBeGreaterThan(0.2);
});
