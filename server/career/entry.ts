// An owned car in one session of a room: its damage is saved as it happens, and its result when the session ends.
import { crashCause } from '../../sim/career/crash-cause.ts';
import { keepLower } from '../../sim/career/outing.ts';
import { withdraw } from '../../sim/race/calls.ts';
import { classify } from '../../sim/race/classification.ts';
import type { Classified } from '../../sim/race/events.ts';
import type { Race } from '../../sim/race/race.ts';
import { isRacing, type Racer } from '../../sim/race/racer.ts';
import { log } from '../log.ts';
import type { Room } from '../rooms/room.ts';
import type { Claim } from './claim.ts';
import type { Profile } from './profile.ts';

export type Settle = (race: Race, classification: readonly Classified[]) => Promise<unknown>;

/** Follows a claimed car until the room's present session is over. Returns a function that stops it sooner. */
export function followEntry(
  room: Room,
  race: Race,
  racer: Racer,
  claim: Claim,
  settle: Settle,
  done: () => void,
): () => void {
  let { time } = race;
  let racing = true;
  const follow = (): void => {
    if (racing) claim.follow(racer.car, () => crashCause(race, racer), race.time - time);
    racing = isRacing(racer);
    time = race.time;
  };
  const stop = (): void => {
    room.off('feed', follow).off('finish', finish).off('session-end', stop);
    follow();
    done();
  };
  const finish = (classification: readonly Classified[]): void => {
    follow();
    claim.insist(() => settle(race, classification)).catch((error) => log.warn(error, 'A result was not stored.'));
    stop();
  };
  room.on('feed', follow).on('finish', finish).on('session-end', stop);
  if (race.phase === 'finished') finish(classify(race));
  return stop;
}

/**
 * After a restart, takes the car of a restored race out of its garage again, with the lower of its stored and its
 * checkpointed condition. One that is no longer there to take is withdrawn.
 */
export function reclaim(profile: Profile, race: Race, racer: Racer): Claim | undefined {
  const { id } = race.setup.entrants[racer.index].vehicle;
  const car = profile.career.cars.find((owned) => owned.id === id);
  if (!car || !profile.isAtHome(car)) return void withdraw(race, racer.index);
  keepLower(racer.car.condition, car.condition);
  return profile.takeOut(car, 'race');
}
