// Resets to the track, and retirements.
import { isWrecked } from '../car/condition.ts';
import { rotate } from '../car/handling.ts';
import { clamp, lerp, smoothstep, wrapSigned } from '../math/scalar.ts';
import { atan2 } from '../math/trig.ts';
import { vergeOn } from '../track/place.ts';
import { TICK } from '../tuning/clock.ts';
import { RECOVERY } from '../tuning/race-control.ts';
import { type CircuitCar, NO_LIMIT, placeCar } from './course.ts';
import type { RetirementCause } from './events.ts';
import { announce, type Race, voidLap } from './race.ts';
import { isRacing, type Racer, type Reset } from './racer.ts';
import { judgeExcursion } from './stewards.ts';

/** Hands a car to race control, which moves it as a ghost. */
export function takeOver(race: Race, racer: Racer, status: 'pit' | 'recovering'): void {
  const { car } = racer;
  racer.status = status;
  racer.ghost = true;
  racer.excursion = null;
  voidLap(race, racer);
  car.spin = car.steer = car.throttle = car.brake = car.slide = car.tow = 0;
  car.sinceBoost = Math.max(car.sinceBoost, 1);
  car.wallHit = -1;
  car.horn = car.drsOpen = false;
  car.surface = 'tarmac';
}

export function handBack(race: Race, racer: Racer): void {
  racer.pit = racer.reset = null;
  racer.ghost = race.setup.session !== 'race' || racer.status === 'retired';
  racer.car.limit = NO_LIMIT;
  racer.mind.lane = racer.mind.half = Math.sign(racer.car.offset);
  racer.mind.sinceProgress = 0;
  if (isRacing(racer)) racer.status = 'running';
}

/** Whether a car could become solid here without another being in it, or upon it within `seconds`. */
export function isClearAround(race: Race, car: CircuitCar, seconds: number): boolean {
  return race.racers.every(({ car: other, ghost }) => {
    if (ghost || Math.abs(other.offset - car.offset) > car.spec.length * 0.75) return true;
    const behind = wrapSigned(car.along - other.along, race.course.track.length);
    const room = 1.5 * car.spec.length;
    return behind < -room || behind > room + Math.max(0, other.speed - car.speed) * seconds;
  });
}

/** The car is put beside the road, away from the racing line and no further on than it was. */
export function startReset(race: Race, racer: Racer): void {
  const { track } = race.course;
  const { car } = racer;
  const side = track.line.offset[car.segment] > 0 ? -1 : 1;
  judgeExcursion(race, racer);
  takeOver(race, racer, 'recovering');
  car.vx = car.vy = car.speed = 0;
  const toOffset = side * (vergeOn(track, side).edge[car.segment] - RECOVERY.margin);
  racer.reset = { elapsed: 0, distance: car.distance, fromOffset: car.offset, toOffset };
  announce(race, { type: 'reset', car: racer.id });
}

export function guideReset(race: Race, racer: Racer, reset: Reset): void {
  const { track } = race.course;
  const { car } = racer;
  reset.elapsed += TICK;
  placeCar(
    track,
    car,
    reset.distance,
    lerp(reset.fromOffset, reset.toOffset, smoothstep(0, RECOVERY.reset * RECOVERY.slides, reset.elapsed)),
  );
  const roadX = track.dirX[car.segment];
  const roadY = track.dirY[car.segment];
  const askew = atan2(car.dirX * roadY - car.dirY * roadX, car.dirX * roadX + car.dirY * roadY);
  rotate(car, clamp(askew, -RECOVERY.turnRate * TICK, RECOVERY.turnRate * TICK));
  if (reset.elapsed < RECOVERY.reset) return;
  if (isClearAround(race, car, RECOVERY.clearBehind)) handBack(race, racer);
  // A car parked on the spot would keep it waiting for ever.
  else if (reset.elapsed > RECOVERY.patience * RECOVERY.reset)
    racer.reset = { ...reset, elapsed: 0, fromOffset: car.offset, toOffset: -reset.toOffset };
}

/** The car rolls to the side of the road as a ghost. */
export function retire(race: Race, racer: Racer, cause: RetirementCause): void {
  racer.status = 'retired';
  racer.ghost = true;
  racer.pitCall = racer.excursion = null;
  announce(race, { type: 'retirement', car: racer.id, cause });
}

export function watchForRetirement(race: Race, racer: Racer): void {
  const { condition } = racer.car;
  if (isWrecked(condition) && isRacing(racer)) retire(race, racer, condition.level.chassis <= 0 ? 'chassis' : 'engine');
}
