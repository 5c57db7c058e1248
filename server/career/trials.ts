// Time trials: equal new cars, timed by the server, and each player's best lap kept with its ghost.
import { PLAYER } from '../../sim/career/career.ts';
import { packLap, type Sighting } from '../../sim/career/ghost.ts';
import { personEntrant } from '../../sim/drivers/field.ts';
import type { Board, CareerCommand, GhostChoice, GhostLap } from '../../sim/protocol/career-messages.ts';
import { TRIAL } from '../../sim/tuning/career.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import { findGhost, offerLap } from '../store/laps.ts';
import type { Careers } from './careers.ts';
import { type Booking, bookingOf, openFixture, vacate } from './fixtures.ts';
import type { Profile } from './profile.ts';

interface TrialBooking extends Booking {
  readonly board: Board;
  readonly ghost: GhostChoice;
}

const trialIn = (room: Room): TrialBooking | undefined => bookingOf(room, 'trial');

export class Trials {
  constructor(
    private readonly paddock: Paddock,
    private readonly careers: Careers,
  ) {
    paddock.on('room', (room) => {
      const booking = trialIn(room);
      if (booking) this.time(room, booking);
    });
  }

  enter(profile: Profile, { board, ghost, color }: Extract<CareerCommand, { type: 'trial' }>, address: string): Room {
    for (const room of this.paddock.rooms.values()) {
      if (trialIn(room)?.profile === profile.id) vacate(room, 'You have started another time trial.');
    }
    const booking: TrialBooking = { profile: profile.id, board, ghost };
    const entrants = [personEntrant({ id: PLAYER, name: profile.career.name, color })];
    const card = { ...board, session: 'trial', laps: TRIAL.laps, difficulty: 'pro', damage: 'none', entrants } as const;
    return openFixture(this.paddock, 'trial', booking, card, address);
  }

  /** As it stands now, so a better lap becomes the ghost of the next. */
  async ghostFor(room: Room): Promise<GhostLap | null> {
    const booking = trialIn(room);
    if (!booking || booking.ghost === 'none') return null;
    return findGhost(this.careers.database, booking.board, booking.profile, booking.ghost);
  }

  private time(room: Room, { profile, board }: TrialBooking): void {
    let trace: Sighting[] = [];
    room.on('feed', () => {
      const race = room.session?.race;
      if (!race) return;
      const { x, y, dirX, dirY, distance } = race.racers[0].car;
      trace.push({ time: race.time, x, y, heading: Math.atan2(dirY, dirX), distance });
      if (race.time - trace[0].time > 2 * TRIAL.slowestLap) trace = trace.slice(trace.length / 2);
    });
    room.on('events', (events) => {
      for (const event of events) {
        if (event.type !== 'lap' || !event.valid || event.seconds > TRIAL.slowestLap) continue;
        const lap = offerLap(profile, board, event.seconds, packLap(trace, event.time - event.seconds, event.seconds));
        void this.careers
          .byId(profile)
          .then((driver) => driver.insist(() => driver.database.transact([lap])))
          .catch(() => {});
      }
    });
  }
}
