import { readCircuit } from '../../server/files/circuit-file.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { generateCircuit } from '../../sim/track/generate.ts';
import { designFaults, gtLapSeconds, trackFaults } from '../sim/track/track-faults.ts';
import { circuitsFolder } from '../support/needs.ts';
import { filesIn, gainOverPublished } from '../support/real-circuits.ts';
import { atLeast, atMost, measured, quantile } from './figure.ts';
import { windingCsv } from './winding-csv.ts';

const SEEDS = 1000;

function timed(work) {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

export default async function* () {
  const seeds = Array.from({ length: SEEDS }, (_, seed) => {
    const { result: track, ms } = timed(() => buildTrack(generateCircuit(seed)));
    return { ms, lap: gtLapSeconds(track), isValid: trackFaults(track).length + designFaults(track).length === 0 };
  });
  const times = seeds.map(({ ms }) => ms);
  const laps = seeds.map(({ lap }) => lap);
  yield measured('circuit generated and built, first in a process', times[0], 'ms');
  yield atMost('circuit generated and built, median', quantile(times, 0.5), 'ms', 50);
  yield atMost('circuit generated and built, p99', quantile(times, 0.99), 'ms', 50);
  yield atLeast(`valid circuits in ${SEEDS} seeds`, seeds.filter(({ isValid }) => isValid).length, 'circuits', SEEDS);
  yield atLeast('shortest ideal GT lap', Math.min(...laps), 's', 35);
  yield atMost('longest ideal GT lap', Math.max(...laps), 's', 60);

  for (const km of [5, 25]) {
    const csv = windingCsv(km * 1000);
    const runs = Array.from({ length: 5 }, () => timed(() => buildTrack(readCircuit('winding.csv', csv))).ms);
    yield measured(`${km} km CSV circuit read and built`, quantile(runs, 0.5), 'ms');
  }

  const folder = circuitsFolder();
  if (!folder) return;
  const gains = await Promise.all(filesIn(folder, 'lines').map((file) => gainOverPublished(folder, file)));
  yield atLeast('racing line quicker than the published one, median', quantile(gains, 0.5), '%', 0);
  yield atLeast('racing line quicker than the published one, worst', Math.min(...gains), '%', -1);
}
