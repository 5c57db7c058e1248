import { expect, test } from 'vitest';
import { aiControls } from '../../../sim/drivers/ai.ts';
import { convert } from '../../../sim/drivers/ratings.ts';
import { classify } from '../../../sim/race/classification.ts';
import { DRIVER_RATINGS, VEHICLE_RATINGS } from '../../../sim/tuning/ratings.ts';
import { ofType, raceOf, robot, run } from '../../support/races.ts';

test('50 is neutral, and the scale is reversed where less is better', () => {
  expect([0, 50, 100].map((rating) => convert(VEHICLE_RATINGS.power, rating))).toEqual([0.94, 1, 1.06]);
  expect(convert(VEHICLE_RATINGS.dragEfficiency, 100)).toBeLessThan(1);
  expect(convert(VEHICLE_RATINGS.weightControl, 100)).toBeLessThan(1);
  expect(Object.keys({ ...DRIVER_RATINGS, ...VEHICLE_RATINGS })).toHaveLength(13);
});

function alone(ratings, laps = 2) {
  const race = raceOf({ entrants: [robot('solo', { consistency: 100, ...ratings }, { compound: 'medium' })], laps });
  const { car } = race.racers[0];
  let topSpeed = 0;
  const events = run(race, { each: () => (topSpeed = Math.max(topSpeed, car.speed)) });
  return { time: classify(race)[0].finishTime, topSpeed, tread: car.tread, events };
}

test.each(['pace', 'riskTolerance', 'power', 'braking', 'aero', 'dragEfficiency', 'mechanicalGrip', 'weightControl'])(
  'more %s makes a quicker race',
  (name) => {
    expect(alone({ [name]: 100 }).time).toBeLessThan(alone({ [name]: 0 }).time - 0.15);
  },
);

test.each(['power', 'dragEfficiency'])('more %s gives a higher top speed', (name) => {
  expect(alone({ [name]: 100 }).topSpeed).toBeGreaterThan(alone({ [name]: 0 }).topSpeed + 0.5);
});

test('more tireCare leaves more tread', () => {
  expect(alone({ tireCare: 100 }).tread).toBeGreaterThan(alone({ tireCare: 0 }).tread + 0.1);
});

test('more consistency makes fewer mistakes', () => {
  const mistakes = (consistency) => ofType(alone({ consistency }, 60).events, 'mistake').length;
  expect(mistakes(0)).toBeGreaterThan(2 * mistakes(100) + 3);
});

/** Sums a measure over the high-rated and the low-rated halves of several mixed grids. */
function inTraffic(name, measure) {
  const totals = { 0: 0, 100: 0 };
  for (let seed = 1; seed <= 6; seed++) {
    const rating = (index) => ((index + seed) % 2) * 100;
    const entrants = Array.from({ length: 12 }, (_, index) => robot(`car${index}`, { [name]: rating(index) }));
    const race = raceOf({ track: 1 + (seed % 3), seed, entrants });
    const before = race.racers.map(({ mind }) => ({ ...mind }));
    const each = () => {
      for (const racer of race.racers) {
        totals[rating(racer.index)] += measure(racer, before[racer.index], race);
        before[racer.index].target = racer.mind.target;
        before[racer.index].defence = racer.mind.defence;
      }
    };
    run(race, { each });
  }
  return totals;
}

test('more racecraft finishes higher in traffic', () => {
  const ranks = inTraffic('racecraft', (racer, _, race) => (race.phase === 'finished' ? racer.rank : 0));
  expect(ranks[100]).toBeLessThan(0.85 * ranks[0]);
});

test('more aggression defends more corners', () => {
  const defences = inTraffic('aggression', ({ mind }, before) => Number(Boolean(mind.defence) && !before.defence));
  expect(defences[100]).toBeGreaterThan(defences[0] + 10);
});

test('more patience waits longer, and tries fewer moves', () => {
  const moves = inTraffic('patience', ({ mind }, before) => Number(mind.target >= 0 && before.target < 0));
  expect(moves[100]).toBeLessThan(0.85 * moves[0]);
});

test.each(['club', 'gt', 'formula'])("the built-in roster's %s lap times span 2 to 4%", (carClass) => {
  for (const track of [1, 2, 3]) {
    const race = raceOf({ session: 'qualifying', carClass, track });
    run(race);
    const times = classify(race).map((car) => car.bestLap);
    expect(times.at(-1) / times[0]).toBeGreaterThan(1.02);
    expect(times.at(-1) / times[0]).toBeLessThan(1.04);
  }
});

test.each(['club', 'gt', 'formula'])(
  'in a %s race, timed boosting beats both never boosting and boosting whenever possible',
  (carClass) => {
    const time = (boost) => {
      const race = raceOf({ entrants: [robot('solo', { consistency: 100 })], carClass });
      const solo = (racer) => {
        const controls = aiControls(race, racer);
        return { ...controls, boost: boost ?? controls.boost };
      };
      run(race, { until: () => race.phase === 'racing' });
      run(race, { drivers: { solo } });
      return classify(race)[0].finishTime;
    };
    expect(time(undefined)).toBeLessThan(time(false) - 0.5);
    expect(time(undefined)).toBeLessThan(time(true) - 0.5);
  },
);
