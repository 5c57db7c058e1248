// Marks, sectors and laps. Each counts once, the first time that a car's race distance reaches it.
import { TICK } from '../tuning/clock.ts';
import { TIMING } from '../tuning/race-control.ts';
import { DRS } from '../tuning/slipstream.ts';
import { resultTime, toMillisecond } from './classification.ts';
import { takeFlag } from './finish.ts';
import { sortOrder } from './order.ts';
import { announce, type Race } from './race.ts';
import { isRacing, type Racer } from './racer.ts';

/** When, inside this tick, a car that began it at `before` reached `distance`. */
function crossing(race: Race, { car }: Racer, before: number, distance: number): number {
  const moved = car.distance - before;
  return race.time - (moved > 0 ? TICK * Math.min(1, (car.distance - distance) / moved) : 0);
}

function announceNewLap(race: Race, lap: number, time: number): void {
  if (race.setup.session !== 'race' || lap > race.setup.laps) return;
  if (lap === DRS.fromLap && race.course.track.drsZones.length > 0) announce(race, { type: 'drs-enabled' }, time);
  if (lap === race.setup.laps) announce(race, { type: 'final-lap' }, time);
}

function completeLap(race: Race, racer: Racer, time: number): void {
  const { timing, id: car } = racer;
  const { sectors, stintLaps } = timing;
  const seconds = toMillisecond(sectors[0] + sectors[1] + sectors[2]);
  const valid = timing.lapValid && racer.excursion === null;
  const lap = timing.lapEnds.push(time);
  if (lap > race.firstAcross.length) {
    race.firstAcross.push(time);
    announceNewLap(race, lap + 1, time);
  }
  if (valid) timing.bestLap = Math.min(timing.bestLap ?? seconds, seconds);
  const last = lap === race.setup.laps || (race.setup.session === 'race' && race.phase === 'finishing');
  if (last) takeFlag(race, racer, time);
  sortOrder(race);
  const gap = race.setup.session === 'race' ? toMillisecond(Math.max(0, time - race.firstAcross[lap - 1])) : 0;
  announce(
    race,
    {
      type: 'lap',
      car,
      lap,
      seconds,
      sectors,
      valid,
      rank: racer.rank,
      gap,
      compound: timing.removed ?? racer.car.compound,
      stintLaps,
    },
    time,
  );
  if (valid && (race.fastestLap === null || seconds < race.fastestLap)) {
    race.fastestLap = seconds;
    announce(race, { type: 'fastest-lap', car, lap, seconds }, time);
  }
  timing.sectors = [];
  timing.lapValid = racer.status === 'running';
  timing.stintLaps = timing.removed ? 1 : stintLaps + 1;
  timing.removed = null;
  if (last) announce(race, { type: 'car-finish', car, rank: racer.rank, seconds: resultTime(race, racer) ?? 0 }, time);
}

function passSplit(race: Race, racer: Racer, time: number): void {
  const { timing, id: car } = racer;
  const { length, sectors } = race.course.track;
  const seconds = toMillisecond(time - timing.lastSplitTime);
  timing.lastSplitTime = time;
  const splits = ++timing.splits;
  timing.nextSplit = Math.floor(splits / 3) * length + (splits % 3 === 2 ? length : sectors[splits % 3]);
  if (splits === 0) {
    timing.lapValid = true;
    announce(race, { type: 'lap-start', car }, time);
    return;
  }
  announce(race, { type: 'sector', car, sector: timing.sectors.push(seconds), seconds }, time);
  if (splits % 3 === 0) completeLap(race, racer, time);
}

/** `before` is the car's race distance at the start of this tick. */
export function timeCar(race: Race, racer: Racer, before: number): void {
  const { timing, car } = racer;
  if (!isRacing(racer)) return;
  for (
    let mark = (timing.firstMark + timing.marks.length) * TIMING.markEvery;
    mark <= car.distance;
    mark += TIMING.markEvery
  ) {
    timing.marks.push(Math.round(crossing(race, racer, before, mark) * 1000));
  }
  if (car.distance < timing.nextSplit) return;
  passSplit(race, racer, toMillisecond(crossing(race, racer, before, timing.nextSplit)));
  forgetMarks(race, racer);
}

/** No gap can need a mark that every car still racing is well past. */
function forgetMarks(race: Race, { timing }: Racer): void {
  let last = Infinity;
  for (const other of race.racers) if (isRacing(other)) last = Math.min(last, other.car.distance);
  const needed = Math.floor((last - race.course.track.length / 2) / TIMING.markEvery);
  const stale = Math.min(needed - timing.firstMark, timing.marks.length - 1);
  if (stale <= 0) return;
  timing.marks.splice(0, stale);
  timing.firstMark += stale;
}
