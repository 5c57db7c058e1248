// One scripted race with a person's weaving, a stop and a safety car, for Node and Chromium to run alike.
import { callPit, callSafetyCar } from '../../sim/race/calls.ts';
import { restoreRace, saveRace } from '../../sim/race/saved-race.ts';
import { hashRace } from '../support/hash-race.ts';
import { person, raceOf, run } from '../support/races.ts';

const CALLS = {
  30: (race) => callPit(race, 2, {}),
  70: (race) => callSafetyCar(race, true),
  90: (race) => callSafetyCar(race, false),
};

/** Plays to `until` seconds after the race's creation, from the start or from a save. */
export function play(until, saved) {
  const race = saved ? restoreRace(saved) : raceOf({ track: 11, seed: 5, laps: 4, people: [person()] });
  const weave = () => (race.time > 12 ? undefined : { throttle: 1, assist: true, steer: race.tick % 90 < 20 ? 1 : 0 });
  while (race.tick < until * 60 && race.phase !== 'finished') {
    CALLS[race.tick / 60]?.(race);
    run(race, { seconds: 10, drivers: { you: weave } });
  }
  return { hash: hashRace(race), saved: saveRace(race), phase: race.phase };
}
