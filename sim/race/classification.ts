import type { Classified } from './events.ts';
import { gapBetween } from './gaps.ts';
import { finishTime } from './order.ts';
import { leaderOf, type Race } from './race.ts';
import type { Racer } from './racer.ts';

/** Times are kept to the millisecond, so that what is shown adds up. */
export const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** What a car is classified by, if it has earned it: its race time with penalties, or its best lap in a timed session. */
export function resultTime(race: Race, racer: Racer): number | null {
  if (race.setup.session !== 'race') return racer.timing.bestLap;
  return racer.status === 'finished' ? toMillisecond(finishTime(racer)) : null;
}

/** The order as it stands, leader first. */
export function classify(race: Race): Classified[] {
  return race.order.map((index, place) => {
    const racer = race.racers[index];
    const { id, code, name } = race.setup.entrants[index];
    const time = resultTime(race, racer);
    const behind = (ahead: Racer): number | null =>
      time === null ? null : toMillisecond(gapBetween(race, ahead, racer));
    return {
      id,
      code,
      name,
      rank: place + 1,
      finished: racer.status === 'finished',
      finishTime: time,
      lapsCompleted: racer.timing.lapEnds.length,
      gapSeconds: behind(leaderOf(race)),
      intervalSeconds: behind(race.racers[race.order[Math.max(0, place - 1)]]),
      penaltySeconds: racer.penalty,
      bestLap: racer.timing.bestLap,
    };
  });
}
