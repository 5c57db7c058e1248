// A season's qualifying and races, each run as a room of its own.
import { PLAYER } from '../../sim/career/career.ts';
import {
  lineUp,
  roundToRun,
  sessionKey,
  settleQualifying,
  settleRace,
  type WeekendSession,
} from '../../sim/career/weekend.ts';
import { carWithId } from '../../sim/career/workbench.ts';
import { InputError } from '../../sim/input-error.ts';
import type { Race } from '../../sim/race/race.ts';
import type { Racer } from '../../sim/race/racer.ts';
import { log } from '../log.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import type { Careers } from './careers.ts';
import type { Claim } from './claim.ts';
import { followEntry, reclaim, type Settle } from './entry.ts';
import { type Booking, bookingOf, openFixture } from './fixtures.ts';
import type { Profile } from './profile.ts';

interface SeasonBooking extends Booking {
  readonly session: WeekendSession;
  readonly key: string;
}

const playerIn = ({ racers }: Race): Racer => racers.find(({ id }) => id === PLAYER) as Racer;

const isDue = ({ career }: Profile, { session, key }: SeasonBooking): boolean =>
  sessionKey(career, session) === key && (session === 'race' || career.season.grid === null);

function settlement(profile: Profile, booking: SeasonBooking, carId: string): Settle {
  return async (race, classification) => {
    if (!isDue(profile, booking)) return;
    const outcome = { classification, conditions: new Map(race.racers.map(({ id, car }) => [id, car.condition])) };
    if (booking.session === 'qualifying') return profile.change((career) => settleQualifying(career, outcome));
    return profile.settle(booking.key, (career) => {
      const car = carWithId(career, carId);
      const own = classification.find(({ id }) => id === PLAYER);
      const paid = settleRace(career, car, outcome);
      const place = own?.finished ? own.rank : null;
      return { at: Date.now(), kind: 'race', venue: race.setup.circuit.name, car: car.name, place, paid };
    });
  };
}

export class SeasonRaces {
  /** The session that each profile has under way, until its result is stored. */
  private readonly rooms = new WeakMap<Profile, Room>();

  constructor(
    private readonly paddock: Paddock,
    private readonly careers: Careers,
  ) {
    paddock.on('room', (room) => {
      const booking = bookingOf<SeasonBooking>(room, 'season');
      if (!booking || !room.session) return;
      this.resume(room, booking).catch((error) => {
        log.error(error, "A season's race could not be resumed.");
        room.close();
      });
    });
  }

  underway(profile: Profile): Room | undefined {
    return this.rooms.get(profile);
  }

  refuseIfUnderway(profile: Profile): void {
    if (this.underway(profile)) throw new InputError('You have a session under way. Go back to it, or give it up.');
  }

  /** Call it in the profile's turn, so that the round cannot change under it. */
  enter(profile: Profile, carId: string, session: WeekendSession, address: string): Room {
    this.refuseIfUnderway(profile);
    const { career } = profile;
    const car = carWithId(career, carId);
    const card = { ...lineUp(career, car, session), circuit: roundToRun(career).circuit };
    const booking: SeasonBooking = { profile: profile.id, session, key: sessionKey(career, session) };
    const claim = profile.claim(car.slot, 'race');
    try {
      const room = openFixture(this.paddock, 'season', booking, card, address);
      this.attend(room, profile, booking, claim);
      return room;
    } catch (error) {
      void claim.release();
      throw error;
    }
  }

  private async resume(room: Room, booking: SeasonBooking): Promise<void> {
    const profile = await this.careers.byId(booking.profile);
    const race = room.session?.race;
    if (!race || !isDue(profile, booking)) return;
    const claim = this.underway(profile) ? undefined : reclaim(profile, race, playerIn(race));
    if (claim) this.attend(room, profile, booking, claim);
    else room.close();
  }

  private attend(room: Room, profile: Profile, booking: SeasonBooking, claim: Claim): void {
    const race = room.session?.race as Race;
    this.rooms.set(profile, room);
    followEntry(room, race, playerIn(race), claim, settlement(profile, booking, claim.car.id), async () => {
      await claim.release();
      this.rooms.delete(profile);
      profile.changed();
    });
    room.on('unseat', () => profile.changed());
    profile.changed();
  }
}
