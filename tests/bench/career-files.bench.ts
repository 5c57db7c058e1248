// The career file reader, on damaged files.
import { createCareer } from '../../sim/career/season.ts';
import { seeded } from '../../sim/math/random.ts';
import { writeCareerFile } from '../../sim/protocol/career-file.ts';
import { mangled, readAndPlay } from '../support/career-fuzz.ts';
import { finishSeason } from '../support/seasons.ts';
import { atMost } from './figure.ts';
import { timed } from './timed.ts';

const FUZZED = 20_000;

export default async function* () {
  const text = writeCareerFile({ career: finishSeason(createCareer('Mara', 1), 2), results: [] });
  const stream = seeded(2);
  let slowest = 0;
  for (let n = 0; n < FUZZED; n++) slowest = Math.max(slowest, await timed(() => readAndPlay(mangled(text, stream))));
  yield atMost(`slowest of ${FUZZED} damaged career files, each refused or played`, slowest, 'ms', 250);
}
