import { TIMING } from '../tuning/race-control.ts';
import { classify } from './classification.ts';
import { sortOrder } from './order.ts';
import { announce, type Race } from './race.ts';
import { isRacing, type Racer } from './racer.ts';
import { retire } from './recovery.ts';
import { startCoolDown } from './safety-car.ts';
import { judgeExcursion } from './stewards.ts';

function showFlag(race: Race, time: number): void {
  if (race.phase !== 'racing') return;
  race.phase = 'finishing';
  race.flagTime = time;
  if (race.setup.session === 'race') startCoolDown(race);
}

export function takeFlag(race: Race, racer: Racer, time: number): void {
  showFlag(race, time);
  judgeExcursion(race, racer);
  racer.status = 'finished';
  racer.pitCall = null;
}

/** Ends the race once every car is in, or has had its time. A car that is not in keeps its place and gets no time. */
export function closeRace(race: Race): void {
  const { lapTime } = race.course;
  if (race.phase === 'finished') return;
  if (race.time > TIMING.patience + TIMING.patienceLaps * lapTime * race.setup.laps) showFlag(race, race.time);
  const late =
    race.phase === 'finishing' && race.time - race.flagTime > Math.max(TIMING.lastLeast, TIMING.lastLaps * lapTime);
  if (!late && race.racers.some(isRacing)) return;
  for (const racer of race.racers.filter(isRacing)) retire(race, racer, 'time');
  sortOrder(race);
  race.phase = 'finished';
  announce(race, { type: 'race-finish', classification: classify(race) });
}
