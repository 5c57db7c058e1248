// How often the pit wall's forecasts come true, on AI races that they were not tuned on.
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { judgeForecasts } from '../support/forecast-judge.ts';
import { raceOf } from '../support/races.ts';
import { atLeast, atMost, mean, measured } from './figure.ts';

const RACES = 60;
const FIRST_SEED = 9001;

export default async function* () {
  const races = Array.from({ length: RACES }, (_, n) =>
    judgeForecasts(
      raceOf({ track: FIRST_SEED + n, seed: FIRST_SEED + n, laps: 8 + (n % 7), carClass: CAR_CLASSES[n % 3] }),
    ),
  );
  const stops = races.flatMap((race) => race.stops);
  const share = (when, places) => 100 * mean(stops.map((stop) => Number(Math.abs(stop[when] - stop.rank) <= places)));
  yield atLeast('forecast.stops', stops.length, 'stops', 200);
  yield atLeast('forecast.rejoin-exact', share('atEntry', 0), '%', 80);
  yield atLeast('forecast.rejoin-within-one', share('atEntry', 1), '%', 95);
  yield measured('forecast.rejoin-exact-a-quarter-lap-early', share('early', 0), '%');
  yield measured('forecast.rejoin-within-one-a-quarter-lap-early', share('early', 1), '%');

  const leaderWins = mean(races.map((race) => race.leaderBrier));
  yield measured('forecast.brier-leader-wins', leaderWins, 'Brier score');
  yield atMost('forecast.brier-win-odds', mean(races.map((race) => race.oddsBrier)), 'Brier score', leaderWins);
}
