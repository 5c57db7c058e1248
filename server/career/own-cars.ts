// Online races in cars from the players' garages. They wear and scar like any other, and pay no prize.
import { isWrecked } from '../../sim/car/condition.ts';
import { buildCar, eligibleCars, entryOf } from '../../sim/career/cars.ts';
import { LOANER_SLOT } from '../../sim/career/models.ts';
import { logStart } from '../../sim/career/weekend.ts';
import { carWithId } from '../../sim/career/workbench.ts';
import { LONGEST_VENUE } from '../../sim/protocol/career-file.ts';
import type { Player } from '../../sim/protocol/messages.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { log } from '../log.ts';
import type { Member } from '../rooms/member.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import type { Careers } from './careers.ts';
import type { Claim } from './claim.ts';
import { followEntry, reclaim, type Settle } from './entry.ts';
import type { Profile } from './profile.ts';

interface Brought {
  readonly profile: Profile;
  readonly claim: Claim;
  readonly carClass: CarClass;
  /** Set while it is being followed through a session. */
  stop?: () => void;
}

function settlement(room: Room, member: Member, { profile, claim }: Brought): Settle {
  return async ({ setup }, classification) => {
    const own = classification.find(({ id }) => id === member.id);
    if (setup.session !== 'race') return;
    await profile.settle(`online/${room.code}/${setup.seed}/${claim.car.id}`, (career) => {
      const car = carWithId(career, claim.car.id);
      const place = own?.finished ? own.rank : null;
      logStart(car, place);
      const venue = setup.circuit.name.slice(0, LONGEST_VENUE);
      return { at: Date.now(), kind: 'online', venue, car: car.name, place, paid: 0 };
    });
  };
}

/** The cars that one room's members have out of their garages. */
class Transporter {
  private readonly owners = new WeakMap<Member, Profile | undefined>();
  private readonly brought = new Map<Member, Brought>();

  constructor(
    private readonly room: Room,
    private readonly careers: Careers,
  ) {
    room.on('change', () => {
      for (const member of room.data.members) this.owners.set(member, careers.held(member.player.pass));
    });
    room.on('race', () => this.brought.forEach((car, member) => this.follow(member, car)));
    room.on('unseat', (member) => this.brought.get(member)?.stop?.());
    for (const member of room.data.members) {
      this.restore(member).catch((error) => log.error(error, 'An owned car could not be resumed.'));
    }
  }

  /** Someone with no garage, or with every car out, borrows a loaner that nobody keeps a log for. */
  carFor(member: Member): ReturnType<typeof entryOf> {
    const { carClass } = this.room.data.programme.settings;
    const kept = this.brought.get(member);
    if (kept?.carClass === carClass && !isWrecked(kept.claim.car.condition)) return entryOf(kept.claim.car);
    kept?.stop?.();
    this.sendHome(member);
    const profile = this.owners.get(member);
    const car = profile && eligibleCars(profile.career, carClass).find((one) => profile.canLeave(one));
    if (!car) return { ...entryOf(buildCar(LOANER_SLOT, member.id)), color: member.player.color };
    this.brought.set(member, { profile, claim: profile.claim(car.slot, 'race'), carClass });
    this.sendHomeIfIdle(member);
    return entryOf(car);
  }

  private async restore(member: Member): Promise<void> {
    const { room } = this;
    const { session } = room;
    if (!member.player.pass) return;
    const profile = await this.careers.byId(member.player.pass);
    this.owners.set(member, profile);
    const drive = session?.drives.get(member.id);
    if (!session || !drive || session !== room.session || room.data.programme.settings.cars !== 'own') return;
    const { race } = session;
    if (race.phase === 'finished' || race.setup.entrants[drive.index].vehicle.id === member.id) return;
    const claim = reclaim(profile, race, race.racers[drive.index]);
    if (claim) this.follow(member, { profile, claim, carClass: race.setup.carClass });
  }

  private follow(member: Member, car: Brought): void {
    const { room } = this;
    const drive = room.session?.drives.get(member.id);
    if (!room.session || !drive || room.session.race.setup.entrants[drive.index].vehicle.id !== car.claim.car.id)
      return;
    const { race } = room.session;
    this.brought.set(member, car);
    car.stop = followEntry(room, race, race.racers[drive.index], car.claim, settlement(room, member, car), () => {
      car.stop = undefined;
      this.sendHomeIfIdle(member);
    });
  }

  /** A restart ends one session and begins the next in one go, and then the car stays out. */
  private sendHomeIfIdle(member: Member): void {
    queueMicrotask(() => this.brought.get(member)?.stop ?? this.sendHome(member));
  }

  private sendHome(member: Member): void {
    void this.brought.get(member)?.claim.release();
    this.brought.delete(member);
  }
}

export function admitOwnCars(paddock: Paddock, careers: Careers): void {
  const transporters = new WeakMap<Room, Transporter>();
  /** Keeps a profile in hand until its player is seated. */
  const vetted = new WeakMap<Player, Profile>();
  paddock.on('room', (room) => {
    if (!room.data.programme.fixture) transporters.set(room, new Transporter(room, careers));
  });
  // From here on a pass is a profile's id, so that no token reaches a room or its checkpoint.
  paddock.vet = async (player) => {
    const profile = player.pass === undefined ? undefined : await careers.findByToken(player.pass);
    if (profile) vetted.set(player, profile);
    player.pass = profile?.id;
  };
  paddock.ownCars = (member, room) => (transporters.get(room) as Transporter).carFor(member);
}
