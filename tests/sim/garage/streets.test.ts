import { expect, test } from 'vitest';
import { newCondition, repairable } from '../../../sim/car/condition.ts';
import { district, surfaceAt } from '../../../sim/garage/district/district.ts';
import { DEPOTS } from '../../../sim/garage/district/plan.ts';
import { rounds, routeOf } from '../../../sim/garage/district/rounds.ts';
import { lengthOf, route } from '../../../sim/garage/district/routes.ts';
import { CLOSURES } from '../../../sim/garage/district/streets.ts';
import { createGarageCar, driveAbout } from '../../../sim/garage/driving.ts';
import { guide } from '../../../sim/garage/guidance.ts';
import { jobBoard } from '../../../sim/garage/jobs.ts';
import { acceptJob, jolt, payoutAt } from '../../../sim/garage/parts-run.ts';
import { apart, beside, facing, overlaps } from '../../../sim/garage/shape.ts';
import { recall } from '../../../sim/garage/stock.ts';
import { describeCrash } from '../../../sim/garage/whereabouts.ts';
import { COURIERS, JOB_KINDS } from '../../../sim/tuning/streets.ts';
import { driveRun, followRoute } from '../../support/courier.ts';
import { EAST, NORTH, newGarage, newStock, OWN, play, putCar, sit, THROTTLE, WEST } from '../../support/garage.ts';

const { spec } = newStock()[OWN];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const jobOf = (kind) => jobBoard(1)[JOB_KINDS.indexOf(kind)];

/** The owner in their car, in the yard and facing the gate, with a job taken. */
function setOff(job) {
  const { garage, mara } = newGarage();
  const path = routeOf(job.stops, 'road');
  sit(garage, mara, OWN);
  const car = putCar(garage, OWN, facing(path[0], path[1]));
  const steer = followRoute(path, car, COURIERS.careful);
  garage.run = acceptJob(job);
  return {
    garage,
    mara,
    car,
    drive: (seconds) => play(garage, seconds, { Mara: () => (garage.run ? steer(car) : undefined) }),
  };
}

test('past the gate a car runs at full speed, and wears', () => {
  const { garage, mara } = newGarage();
  sit(garage, mara, OWN);
  const car = putCar(garage, OWN, { x: -100, y: -240, ...NORTH });
  play(garage, 9, { Mara: THROTTLE });

  expect(car.speed).toBeGreaterThan(38);
  expect(1 - car.condition.level.engine).toBeCloseTo(9 * 1.5e-4, 4);
  expect(1 - car.condition.level.tires).toBeCloseTo((car.y + 240) * 2e-5 * spec.tireWear, 4);
});

test('a crash on the streets does full damage, and is named for the car’s log', () => {
  const { garage, mara } = newGarage();
  const { closure } = CLOSURES[0];
  sit(garage, mara, OWN);
  const car = putCar(garage, OWN, { ...beside(closure, -25, 0), speed: 85 / 3.6 });
  play(garage, 0.2, { Mara: THROTTLE });

  expect(car.condition.level.chassis).toBeCloseTo(0.2, 1);
  expect(describeCrash(car, false)).toBe('Roadworks, Ropewalk');
});

test('a car that is left outside takes no harm from the one that hits it', () => {
  const { garage, mara } = newGarage();
  sit(garage, mara, 9);
  const before = garage.berths[9].car.condition.level.chassis;
  const loaner = putCar(garage, 9, { x: -100, y: -90, ...NORTH, speed: 25 });
  const left = putCar(garage, OWN, { x: -100, y: -80, ...EAST });
  play(garage, 1, { Mara: THROTTLE });

  expect(loaner.condition.level.chassis).toBeLessThan(before - 0.1);
  expect(left.condition).toEqual(newCondition());
});

test('nothing but roadworks stands on a road', () => {
  const { solids, stretches } = district();
  const roads = stretches.all.filter(({ street }) => street.name !== 'The Workshop');
  const inTheWay = solids.all.filter((thing) => roads.some((road) => apart(road, thing) < 60 && overlaps(road, thing)));

  expect(new Set(inTheWay.map(({ kind }) => kind))).toEqual(new Set(['roadworks']));
});

test('every job is a round trip of about 2 km with a short cut to take, and between them they call at every depot', () => {
  const lengths = rounds().map((stops) => lengthOf(routeOf(stops, 'road')));
  const savings = rounds().map((stops, n) => lengths[n] - lengthOf(routeOf(stops, 'quick')));

  expect(rounds().length).toBeGreaterThan(40);
  expect(Math.min(...lengths)).toBeGreaterThan(1500);
  expect(Math.max(...lengths)).toBeLessThan(2500);
  expect(DEPOTS.filter(([name]) => !rounds().some((stops) => stops.some((stop) => stop.name === name)))).toEqual([]);
  expect(Math.min(...savings)).toBeGreaterThan(99);
});

test('a seed always gives the same board: four different trips, one of each kind', () => {
  expect(jobBoard(4)).toEqual(jobBoard(4));
  expect(jobBoard(4)).not.toEqual(jobBoard(5));
  expect(jobBoard(4).map(({ kind }) => kind)).toEqual(JOB_KINDS);
  expect(new Set(jobBoard(4).map(({ stops }) => stops)).size).toBe(4);
});

test.each(CLOSURES)('at the $sign, leaving the road is quicker, and going round is kinder to the car', ({ bypass }) => {
  const ends = [bypass.line[0], bypass.line.at(-1)];
  const [from, to] = ends.map((end, n) => route(end, ends[1 - n], 'road').find((point) => apart(point, end) > 20));
  const drive = (way) => {
    const path = route(from, to, way);
    const car = { ...createGarageCar(spec, facing(path[0], path[1]), newCondition()), cleared: true };
    const steer = followRoute(path, car, COURIERS.brisk);
    let [ticks, rough] = [0, 0];
    for (; apart(car, to) > 8 && ticks < 6000; ticks++) {
      driveAbout(car, steer(car));
      rough += Number(surfaceAt(car) === 'rough');
    }
    return { seconds: ticks / 60, wear: repairable(car.condition), rough, chassis: car.condition.level.chassis };
  };
  const [road, quick] = [drive('road'), drive('quick')];

  expect([road.rough, road.chassis, quick.chassis]).toEqual([0, 1, 1]);
  expect(quick.seconds).toBeLessThan(road.seconds - 4);
  expect(quick.wear).toBeGreaterThan(road.wear);
});

test('a clean parts run costs about 0.06 of condition and pays about 0.3 parts, and hurrying pays more', () => {
  const jobs = [1, 2, 3, 4].flatMap(jobBoard);
  const [careful, brisk] = ['careful', 'brisk'].map((style) =>
    jobs.map((job) => driveRun(spec, newCondition(), job, style)),
  );

  expect([...careful, ...brisk].every(({ delivered, condition }) => delivered && condition.level.chassis === 1)).toBe(
    true,
  );
  expect(Math.abs(mean(careful.map(({ cost }) => cost)) - 0.06)).toBeLessThan(0.012);
  expect(mean(careful.map(({ pay }) => pay))).toBeCloseTo(0.3, 1);
  expect(mean(brisk.map(({ pay }) => pay))).toBeGreaterThan(mean(careful.map(({ pay }) => pay)) + 0.04);
});

test('a run’s clock starts at the gate, its stops count in order, and it is delivered once', () => {
  const { garage, drive } = setOff(jobOf('regular'));
  play(garage, 20);
  const events = drive(150);

  expect(events.map(({ type }) => type)).toEqual([
    'run-start',
    ...jobOf('regular')
      .stops.slice(1)
      .map(() => 'checkpoint'),
    'delivery',
  ]);
  expect(events.at(-1).run.start.tick).toBeGreaterThan(20 * 60);
  expect(events.at(-1).payout.pay).toBe(jobOf('regular').pay);
  expect(garage.run).toBeNull();
});

test('skipping a stop, coming home early or being towed pays nothing', () => {
  const job = jobOf('regular');
  const { garage, mara, drive } = setOff(job);
  drive(4);
  for (const stop of job.stops.slice(1)) {
    putCar(garage, OWN, { x: stop.x, y: stop.y, ...WEST });
    expect(play(garage, 0.1)).toEqual([]);
  }

  garage.run.reached = job.stops.length - 1;
  putCar(garage, OWN, { x: -100, y: 60, ...NORTH });
  recall(garage, mara);
  expect(play(garage, 1)).toEqual([]);
  expect(garage.run).toBeNull();
});

test('the bonus is whole up to its time, drains to nothing, and leaves the pay alone', () => {
  const job = jobOf('express');
  const run = { ...acceptJob(job), start: { place: OWN, carClass: 'club', tick: 0 } };
  const [whole, gone] = job.times.club;
  const at = (seconds) => payoutAt(run, seconds * 60);

  expect([at(whole).bonus, at(gone).bonus, at(999).pay]).toEqual([job.bonus, 0, job.pay]);
  expect(at((whole + gone) / 2).bonus).toBeCloseTo(job.bonus / 2, 1);
});

test('a knock breaks some of a fragile load, and none of any other', () => {
  const [fragile, regular] = ['fragile', 'regular'].map((kind) => ({ ...acceptJob(jobOf(kind)), reached: 1 }));
  for (const run of [fragile, regular]) jolt(run, 9);

  expect(payoutAt(fragile, 0).pay).toBeLessThan(fragile.job.pay * 0.85);
  expect(payoutAt(regular, 0).pay).toBe(regular.job.pay);
});

test('guidance goes round a roadblock and offers the short cut, until the driver turns toward it', () => {
  const stop = { name: 'Beyond', x: 120, y: -115 };
  const run = acceptJob({ ...jobOf('regular'), stops: [stop] });
  const undecided = guide({ x: -100, y: -50, heading: -Math.PI / 2 }, run);
  const committed = guide({ x: -60, y: -110, heading: 0 }, run);

  expect(undecided.path.some(({ rough }) => rough)).toBe(false);
  expect(undecided.turn).toMatchObject({ way: 'left', onto: 'The Quay' });
  expect(undecided.shortCut.saves).toBeGreaterThan(200);
  expect(committed.path.some(({ rough }) => rough)).toBe(true);
  expect(guide({ x: -100, y: -50, heading: Math.PI / 2 }, run).turn.way).toBe('round');
});
