// Runs a race, noting what the pit wall forecast beside what happened.
import { nextEntry } from '../../sim/forecast/best-stop.ts';
import { rejoinAfterStop } from '../../sim/forecast/rejoin.ts';
import { winOdds } from '../../sim/forecast/win-odds.ts';
import { viewsOf } from './recorded-race.ts';

/** The last forecast is made within this distance of the pit entry, m. */
const LAST_CALL = 30;

/** Each stop has the places forecast at the entry and a quarter of a lap before it, and its `rank` at the exit. */
export function judgeForecasts(race) {
  const forecasts = race.racers.map(() => ({}));
  const stops = [];
  let halfway;
  let last;
  for (const { view, events } of viewsOf(race)) {
    last = view;
    for (const event of events.filter(({ type }) => type === 'pit-exit')) {
      const { index, rank } = view.byId.get(event.car);
      stops.push({ ...forecasts[index], rank });
    }
    for (const car of view.cars) {
      const forecast = forecasts[car.index];
      const toEntry = nextEntry(view, car) - car.distance;
      const when = toEntry < LAST_CALL ? 'atEntry' : toEntry < view.track.length / 4 ? 'early' : null;
      // The car's own team knows how long it will stay for repairs.
      const repairs = race.racers[car.index].pitCall?.repairSeconds;
      if (when && when !== forecast.when && car.status !== 'pit')
        forecast[when] = rejoinAfterStop(view, car, repairs)?.rank;
      forecast.when = when;
    }
    const [leader] = view.order;
    if (leader.distance >= (view.setup.laps * view.track.length) / 2) halfway ??= { odds: winOdds(view), leader };
  }
  const brier = (odds) =>
    odds.reduce((sum, chance, index) => sum + (chance - Number(last.cars[index].rank === 1)) ** 2, 0);
  return {
    stops,
    oddsBrier: brier(halfway.odds),
    leaderBrier: brier(last.cars.map((car) => Number(car === halfway.leader))),
  };
}
