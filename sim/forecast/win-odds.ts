// Each car's chance of winning: its expected time to the flag, raced many times over with luck added.
import { lapCost } from '../drivers/stints.ts';
import { random, seeded } from '../math/random.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { ODDS } from '../tuning/forecast.ts';
import { nextEntry, planToFlag } from './best-stop.ts';
import { briefingOf } from './briefing.ts';
import { racePace } from './pace.ts';
import { lossToCome } from './rejoin.ts';

interface Prospect {
  readonly index: number;
  /** Its result, s: lower wins. */
  readonly expected: number;
  readonly spread: number;
  readonly mishap: number;
}

/** Seconds that tires and stops will cost from here to the flag. */
function strategyCost(view: RaceView, car: CarView): number {
  const plan = briefingOf(view).plans[car.index];
  const toEntry = Math.min(nextEntry(view, car), view.setup.laps * view.track.length) - car.distance;
  const fresh = car.status === 'pit' && plan.fresh[view.setup.laps - Math.round(car.distance / view.track.length)];
  if (fresh) return lossToCome(view, car) + fresh.cost;
  return (
    (lapCost(plan, car.compound, car.tread, 0.5 + toEntry / view.track.length / 2) * toEntry) / view.track.length +
    planToFlag(view, car).cost
  );
}

function prospects(view: RaceView): Prospect[] {
  const pace = racePace(view);
  const { lapTime } = briefingOf(view).course;
  const { laps, session } = view.setup;
  const lapsLeftFor = (car: CarView): number => Math.max(0, laps - car.distance / view.track.length);
  const raceLeft = lapsLeftFor(view.order[0]);
  return view.order
    .filter((car) => car.status !== 'retired')
    .map((car, place) => {
      const { index } = car;
      const left = car.status === 'finished' ? 0 : lapsLeftFor(car);
      const doubt = lapTime * (ODDS.luck * Math.sqrt(left) + ODDS.paceDoubt * left);
      const spread = doubt * (car.entrant.human ? ODDS.personDoubt : 1);
      if (session !== 'race')
        return { index, expected: Math.min(car.bestLap ?? Infinity, left ? pace[index] : Infinity), spread, mishap: 0 };
      // A finished car's gap holds the difference in penalties already.
      if (car.status === 'finished') return { index, expected: car.gap + view.order[0].penalty, spread, mishap: 0 };
      const gap = view.safetyCar.state === 'out' ? Math.min(car.gap, place * ODDS.queueGap) : car.gap;
      const racing = (pace[index] - pace[view.order[0].index]) * raceLeft * ODDS.paceShare + place * ODDS.passCost;
      return {
        index,
        expected: gap + car.penalty + racing + strategyCost(view, car),
        spread,
        mishap: Math.min(ODDS.mostMishap, left * ODDS.mishap),
      };
    });
}

/** By entrant index. They add up to 1, unless nobody can finish. */
export function winOdds(view: RaceView): number[] {
  if (view.classification) {
    const [first] = view.classification;
    return view.cars.map(({ entrant }) => Number(first.finished && entrant.id === first.id));
  }
  const field = prospects(view).sort((a, b) => a.index - b.index);
  const wins = view.cars.map(() => 0);
  // The same luck every time, so that the odds move only when the race does.
  const dice = seeded(view.setup.seed);
  for (let trial = 0; trial < ODDS.trials && field.length > 0; trial++) {
    let winner = field[0].index;
    let best = Infinity;
    for (const { index, expected, spread, mishap } of field) {
      // Three dice make a bell curve with a spread of a half.
      const result = expected + spread * 2 * (random(dice) + random(dice) + random(dice) - 1.5);
      if (random(dice) < mishap || result >= best) continue;
      best = result;
      winner = index;
    }
    wins[winner]++;
  }
  return wins.map((count) => count / ODDS.trials);
}
