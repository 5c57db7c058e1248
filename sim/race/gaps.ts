// A gap is the time between two cars at the same point of the race.
import { clamp, lerp } from '../math/scalar.ts';
import { TIMING } from '../tuning/race-control.ts';
import type { Race } from './race.ts';
import type { Racer } from './racer.ts';

/** The race distance that counts for a car: it stops at the flag. */
export const countedDistance = (race: Race, { status, timing, car }: Racer): number =>
  status === 'finished' ? timing.lapEnds.length * race.course.track.length : car.distance;

/** When a car reached a race distance that it has covered. */
export function timeAt(race: Race, racer: Racer, distance: number): number {
  const { marks, firstMark, lapEnds } = racer.timing;
  const place = Math.max(0, distance / TIMING.markEvery - firstMark);
  const mark = Math.floor(place);
  if (mark + 1 < marks.length) return lerp(marks[mark], marks[mark + 1], place - mark) / 1000;
  const lastMark = (firstMark + marks.length - 1) * TIMING.markEvery;
  const beyond = countedDistance(race, racer) - lastMark;
  const now = racer.status === 'finished' ? lapEnds[lapEnds.length - 1] : race.time;
  return lerp(marks[marks.length - 1] / 1000, now, beyond > 0 ? clamp((distance - lastMark) / beyond, 0, 1) : 1);
}

/** Seconds from `ahead` to `racer`. Once both have finished, penalties count. */
export function gapBetween(race: Race, ahead: Racer, racer: Racer): number {
  const { lapEnds, bestLap } = racer.timing;
  if (race.setup.session !== 'race') return bestLap === null ? 0 : bestLap - (ahead.timing.bestLap ?? bestLap);
  if (ahead === racer || racer.status === 'retired') return 0;
  if (racer.status !== 'finished') return Math.max(0, race.time - timeAt(race, ahead, racer.car.distance));
  const lap = lapEnds.length - 1;
  const penalties = ahead.status === 'finished' ? racer.penalty - ahead.penalty : 0;
  return Math.max(0, lapEnds[lap] - (ahead.timing.lapEnds[lap] ?? lapEnds[lap]) + penalties);
}

export function lapsBetween(race: Race, ahead: Racer, racer: Racer): number {
  if (race.setup.session !== 'race') return 0;
  if (racer.status === 'finished') return Math.max(0, ahead.timing.lapEnds.length - racer.timing.lapEnds.length);
  return Math.max(0, Math.floor((countedDistance(race, ahead) - racer.car.distance) / race.course.track.length));
}
