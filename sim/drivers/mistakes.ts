// No two corners are driven alike, and now and then one goes wrong.
import { between, chance, random } from '../math/random.ts';
import { wrap } from '../math/scalar.ts';
import { NO_LIMIT } from '../race/course.ts';
import { announce, onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { MISTAKES } from '../tuning/ai.ts';
import { FRAME } from '../tuning/clock.ts';
import type { Intent } from './intent.ts';

/** On passing an apex, settles how the next corner will go. */
export function lookToNextCorner(race: Race, { car, mind }: Racer): void {
  if (car.distance < mind.apex) return;
  const { corners, length } = race.course.track;
  const passed = corners[mind.corner];
  mind.corner = (mind.corner + 1) % corners.length;
  mind.apex += wrap(corners[mind.corner].apex - passed.apex, length) || length;
  mind.defence = null;
  mind.form = 1 - between(race.random, 0, mind.skill.consistency * MISTAKES.wander);
  if (mind.erring > 0) return;
  const kind = random(race.random);
  const mistake = kind < MISTAKES.spin ? 'spin' : kind < MISTAKES.spin + MISTAKES.wide ? 'wide' : 'lock-up';
  mind.mistake = chance(race.random, mind.skill.consistency) ? mistake : null;
}

/** A driver with a car close by is paying attention. */
function isAlone(race: Race, racer: Racer, intent: Intent): boolean {
  const behind = onRoad(race, racer, -1);
  const room = racer.car.speed * (racer.mind.mistake === 'spin' ? MISTAKES.spinRoom : MISTAKES.room);
  return intent.half === 0 && racer.mind.target < 0 && (behind === racer || roadGap(race, behind, racer) > room);
}

/** Applies to the controls that the driver has just chosen, and to the effort of the next choice. */
export function makeMistake(race: Race, racer: Racer, intent: Intent): void {
  const { car, mind, controls } = racer;
  if (mind.mistake === null) return;
  if (mind.erring === 0) {
    const due =
      mind.mistake === 'lock-up'
        ? controls.brake > MISTAKES.lockUpBrake && Math.abs(car.steer) < MISTAKES.lockUpLock
        : Math.abs(car.steer) > MISTAKES.cornerLock;
    if (!due || car.limit !== NO_LIMIT || racer.status !== 'running' || !isAlone(race, racer, intent)) return;
    announce(race, { type: 'mistake', car: racer.id, kind: mind.mistake });
  }
  mind.erring += FRAME;
  if (mind.erring > MISTAKES.lasts[mind.mistake]) {
    mind.mistake = null;
    mind.erring = 0;
  } else if (mind.mistake === 'lock-up') controls.brake = 1;
  else {
    controls.throttle = 0;
    controls.handbrake = mind.mistake === 'spin';
    controls.steer = mind.mistake === 'spin' ? Math.sign(car.steer) : controls.steer * MISTAKES.wideSteer;
  }
}
