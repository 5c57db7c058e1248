// Penalties, and the track limits that earn most of them.
import { CONTACT } from '../tuning/contact.ts';
import { STEWARDS, TIMING } from '../tuning/race-control.ts';
import { referenceTime } from './course.ts';
import type { PenaltyReason } from './events.ts';
import { announce, type Race, voidLap } from './race.ts';
import type { Excursion, Racer } from './racer.ts';
import { pastEdge } from './trackside.ts';

export function penalise(race: Race, racer: Racer, reason: PenaltyReason, seconds: number): void {
  racer.penalty += seconds;
  announce(race, { type: 'penalty', car: racer.id, reason, seconds });
}

export function reportWallHit(race: Race, { car, id }: Racer): void {
  const counted = car.wallHit > CONTACT.graze && car.sinceHit < CONTACT.grazeEvery / 10;
  if (counted) announce(race, { type: 'wall', car: id, speed: Math.round(car.wallHit * 10) / 10 });
}

/** Passing a car that has spun or stopped is no gain. */
function gainedPlace(race: Race, racer: Racer, { behind }: Excursion): boolean {
  return behind.some((index) => {
    const other = race.racers[index];
    const racing = other.status === 'running' && other.excursion === null && other.car.speed > TIMING.passedSpeed;
    return racing && other.car.distance < racer.car.distance;
  });
}

/** Rules on the car's spell off the road, if it is having one. */
export function judgeExcursion(race: Race, racer: Racer): void {
  const { excursion, car } = racer;
  racer.excursion = null;
  if (!excursion || race.setup.session !== 'race') return;
  const gained =
    referenceTime(race.course, car.distance) -
    referenceTime(race.course, excursion.distance) -
    (race.time - excursion.time);
  const hitSomething = car.sinceHit < race.time - excursion.time;
  const droveBack = !hitSomething && pastEdge(race.course.track, car) < STEWARDS.offTrack;
  if (gained > STEWARDS.gained || gainedPlace(race, racer, excursion)) {
    penalise(race, racer, 'cutting', STEWARDS.penalty + Math.round(Math.max(0, gained)));
  } else if (droveBack && -gained < STEWARDS.lost && excursion.time - racer.lastTouch > STEWARDS.pushedOff) {
    racer.warnings = (racer.warnings + 1) % (STEWARDS.warnings + 1);
    if (racer.warnings === 0) penalise(race, racer, 'track-limits', STEWARDS.penalty);
    else announce(race, { type: 'track-limits', car: racer.id, warnings: racer.warnings });
  }
}

export function watchTrackLimits(race: Race, racer: Racer): void {
  const past = pastEdge(race.course.track, racer.car);
  if (racer.excursion) {
    voidLap(race, racer);
    if (past < STEWARDS.offTrack / 2) judgeExcursion(race, racer);
  } else if (past > STEWARDS.offTrack && racer.status === 'running') {
    racer.excursion = { time: race.time, distance: racer.car.distance, behind: race.order.slice(0, racer.rank - 1) };
  }
}
