// Damages an exported career at random. Whatever the reader accepts must then be playable.

import { racesLeft } from '../../sim/career/ageing.ts';
import { nextRound } from '../../sim/career/calendar.ts';
import { eligibleCars, garageCars } from '../../sim/career/cars.ts';
import { standingsOf } from '../../sim/career/standings.ts';
import { lineUp } from '../../sim/career/weekend.ts';
import { InputError } from '../../sim/input-error.ts';
import { pick, random } from '../../sim/math/random.ts';
import { readCareerFile } from '../../sim/protocol/career-file.ts';
import { finishRound } from './seasons.ts';

const ODDITIES = [
  null,
  undefined,
  true,
  -1,
  0,
  0.5,
  9,
  1e308,
  '',
  'you',
  'formula',
  '__proto__',
  'x'.repeat(500),
  [],
  {},
  [[]],
];

export function mangled(text, stream) {
  const at = Math.floor(random(stream) * text.length);
  const how = random(stream);
  if (how < 0.1) return text.slice(0, at);
  if (how < 0.25) return text.slice(0, at) + pick(stream, [...'"{}[],:09-e\\\u0000é']) + text.slice(at + 1);
  const file = JSON.parse(text);
  let [holder, key] = [file, pick(stream, ['career', 'career', 'career', ...Object.keys(file)])];
  while (Object.keys(Object(holder[key])).length > 0 && typeof holder[key] === 'object' && random(stream) < 0.9) {
    [holder, key] = [holder[key], pick(stream, Object.keys(holder[key]))];
  }
  holder[key] = how < 0.4 ? holder[pick(stream, Object.keys(holder))] : pick(stream, ODDITIES);
  return JSON.stringify(file);
}

/** Whether it was accepted. It throws for any fault other than a clear refusal. */
export function readAndPlay(text) {
  let career;
  try {
    ({ career } = readCareerFile(text));
  } catch (error) {
    if (error instanceof InputError && error.message.length < 200) return false;
    throw error;
  }
  for (const { condition } of garageCars(career)) racesLeft(condition);
  standingsOf(career.season);
  if (nextRound(career)) {
    lineUp(career, eligibleCars(career, career.season.carClass)[0], 'race');
    finishRound(career, 1);
  }
  if (!Number.isFinite(career.parts)) throw new Error('Its parts are not a number.');
  return true;
}
