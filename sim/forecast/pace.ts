// How quick each car is, apart from its tires: from its ratings at first, and then from its laps.
import { limitsOf } from '../drivers/pace.ts';
import { skillOf, specOf } from '../drivers/ratings.ts';
import { lapCost } from '../drivers/stints.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import type { RaceSetup } from '../race/setup.ts';
import { lapSeconds, lapSpeeds } from '../track/speed-profile.ts';
import { ODDS } from '../tuning/forecast.ts';
import { briefingOf } from './briefing.ts';
import { damageCost } from './damage.ts';

const ratedLaps = new WeakMap<RaceSetup, number[]>();

function ratedLapsOf({ setup, track: { line } }: RaceView): number[] {
  const laps =
    ratedLaps.get(setup) ??
    setup.entrants.map(({ ratings, vehicle }) => {
      const { pace, riskTolerance } = skillOf(ratings);
      return lapSeconds(
        line,
        lapSpeeds(line, limitsOf(specOf(setup.carClass, vehicle.ratings, vehicle.id), pace, riskTolerance)),
      );
    });
  ratedLaps.set(setup, laps);
  return laps;
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

/** By how much each recent clean lap was slower than the car's ratings and tires explain, s. */
function surprises(view: RaceView, car: CarView, rated: number): number[] {
  const plan = briefingOf(view).plans[car.index];
  return car.laps
    .filter(({ lap, valid }) => valid && lap > 1)
    .slice(-ODDS.recentLaps)
    .map(({ seconds, compound, stintLaps }) => seconds - rated - lapCost(plan, compound, 1, stintLaps));
}

/** Seconds a lap on a medium set that never wears, by entrant index. Only the differences mean anything. */
export function racePace(view: RaceView): number[] {
  const rated = ratedLapsOf(view);
  const seen = view.cars.map((car) => surprises(view, car, rated[car.index]));
  const usual = median(seen.flat());
  return view.cars.map(({ index, entrant, condition }) => {
    const laps = seen[index].length;
    const trust = laps && (entrant.human ? 1 : laps / (laps + ODDS.ratingLaps));
    return rated[index] + trust * (median(seen[index]) - usual) + (1 - trust) * damageCost(view, condition.level);
  });
}
