// How fast a 20-car race simulates with every rule on, as a multiple of PaddockJS 0.1.0.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { stepRace } from '../../sim/race/step.ts';
import { raceOf } from '../support/races.ts';
import { atLeast, measured, quantile } from './figure.ts';

/** Times real time. Set PEER_SPEED to its speed on this machine, if that has been measured. */
const PEER = Number(process.env.PEER_SPEED ?? 26);
const COMMAND = join(import.meta.dirname, '../../dist/attrition.js');
const SEEDS = [21, 22, 23, 24, 25];

function medianSpeed(simulate) {
  const speeds = SEEDS.map((seed) => {
    const start = performance.now();
    return simulate(seed) / ((performance.now() - start) / 1000);
  });
  return quantile(speeds, 0.5);
}

function inProcess(seed) {
  const race = raceOf({ track: seed, seed, laps: 10 });
  while (race.phase !== 'finished') stepRace(race);
  return race.time;
}

/** From starting Node to its exit. */
const throughCommand = (laps) => (seed) => {
  const args = [COMMAND, 'simulate', '--seed', seed, '--laps', laps, '--json'].map(String);
  return JSON.parse(execFileSync(process.execPath, args, { maxBuffer: 1e9 })).simulatedSeconds;
};

export default async function* () {
  yield measured('simulate: PaddockJS', PEER, 'x real time');
  yield atLeast('simulate: 10 laps, in a running process', medianSpeed(inProcess) / PEER, 'x PaddockJS', 20);
  for (const laps of [3, 10, 20, 50]) {
    yield atLeast(
      `simulate: ${laps} laps, the whole command`,
      medianSpeed(throughCommand(laps)) / PEER,
      'x PaddockJS',
      40,
    );
  }
}
