// Every room on this server.
import { EventEmitter } from 'node:events';
import { InputError } from '../../sim/input-error.ts';
import type { Player } from '../../sim/protocol/messages.ts';
import { HOUSE } from '../../sim/protocol/room.ts';
import type { Clock } from '../clock.ts';
import { LIMITS } from '../front/limits.ts';
import { log } from '../log.ts';
import { Refused } from '../refused.ts';
import { desertedFor, mindAbsences } from './absence.ts';
import type { Catalogue } from './catalogue.ts';
import { canonical } from './codes.ts';
import { House } from './house.ts';
import type { OwnCars, Programme } from './line-up.ts';
import type { Member } from './member.ts';
import { ageCalls } from './radio.ts';
import { Room } from './room.ts';
import { createRoomData, type SavedRoom } from './room-data.ts';

export interface Seat {
  readonly room: Room;
  readonly member: Member;
}

/** `room`: one has been opened or restored. The house is there from the start, and is not announced. */
export class Paddock extends EventEmitter<{ room: [room: Room] }> {
  readonly catalogue: Catalogue;
  readonly house: House;
  /** By watch code, without the house. */
  readonly rooms = new Map<string, Room>();
  /** Set by whoever keeps the garages. It is asked for each member as a session of own cars is lined up. */
  ownCars: (member: Member, room: Room) => ReturnType<OwnCars> = () => {
    throw new InputError('This server keeps no garages, so it can race only equal cars.');
  };
  /** Also theirs. It is awaited whenever a player presents themselves, and may refuse them with an `InputError`. */
  vet: (player: Player) => Promise<void> = async () => {};
  private readonly maxPerAddress: number;

  constructor(catalogue: Catalogue, clock: Clock, maxPerAddress: number) {
    super();
    this.catalogue = catalogue;
    this.maxPerAddress = maxPerAddress;
    this.house = new House(catalogue);
    clock.onTick(() => {
      let skippers = 0;
      for (const { skipping } of this.rooms.values()) if (skipping) skippers++;
      this.forEachRoom((room) => room.tick(skippers));
    });
    clock.onTick(() => this.house.tick());
    clock.every(1, () => {
      this.forEachRoom(mindAbsences);
      this.forEachRoom(ageCalls);
    });
    clock.every(2, () => {
      for (const room of [this.house.room, ...this.rooms.values()]) if (room.stale) room.changed();
    });
  }

  /** An empty room in its lobby. Seat someone in it straight away. `address` is who asked, for their limit. */
  open(programme: Programme, address: string): Room {
    const all = [...this.rooms.values()];
    const theirs = all.filter(({ data }) => data.address === address);
    if (theirs.length >= this.maxPerAddress) this.evict(theirs, 'limit', 'This address has too many races open.');
    else if (all.length >= LIMITS.rooms) this.evict(all, 'full', 'The server is full. Try again in a few minutes.');
    return this.restore({ data: createRoomData(programme, address), session: null });
  }

  /** A race that was running goes on after a countdown, and its members' tokens take their seats again. */
  restore(saved: SavedRoom): Room {
    const room = new Room(saved, (...asked) => this.ownCars(...asked));
    this.rooms.set(room.code, room);
    room.on('close', () => this.rooms.delete(room.code));
    this.emit('room', room);
    return room;
  }

  byCode(typed: string): Room | undefined {
    const code = canonical(typed);
    return code === HOUSE ? this.house.room : this.rooms.get(code);
  }

  byInvite(typed: string): Room | undefined {
    const invite = canonical(typed);
    return [...this.rooms.values()].find(({ data }) => data.invite === invite && !data.programme.fixture);
  }

  findSeat(matches: (member: Member) => boolean): Seat | undefined {
    for (const room of this.rooms.values()) {
      const member = room.data.members.find(matches);
      if (member) return { room, member };
    }
    return undefined;
  }

  /** Makes space by closing the room that has been deserted longest, or refuses. */
  private evict(rooms: Room[], reason: 'limit' | 'full', message: string): void {
    const [stalest] = rooms.sort((a, b) => desertedFor(b) - desertedFor(a));
    if (desertedFor(stalest) === 0) throw new Refused(reason, message);
    stalest.abandon();
  }

  /** A fault in one room ends that room and no other. */
  private forEachRoom(act: (room: Room) => void): void {
    for (const room of this.rooms.values()) {
      try {
        act(room);
      } catch (error) {
        log.error(error, 'A room failed, and was closed.');
        this.rooms.delete(room.code);
        room.close();
      }
    }
  }
}
