// Rooms that a career opens for its one player.
import type { Settings } from '../../sim/protocol/messages.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { programmeWith } from '../rooms/commands.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';

/** What every such room's `fixture.data` holds. */
export interface Booking {
  readonly profile: string;
}

type Card = Omit<RaceSetup, 'circuit' | 'seed'> & Pick<Settings, 'circuit'>;

/** Opens the room, seats the person among the entrants, and puts the cars on the grid. */
export function openFixture(paddock: Paddock, kind: string, data: Booking, card: Card, address: string): Room {
  const { session, entrants, circuit, carClass, laps, difficulty, damage } = card;
  const settings = { circuit, carClass, laps, difficulty, damage, field: entrants.length, listed: false };
  const programme = programmeWith(paddock.catalogue, settings);
  const room = paddock.open({ ...programme, fixture: { kind, data, session, entrants } }, address);
  for (const { id, name, color } of entrants.filter(({ human }) => human)) room.seat({ name, color }, id);
  room.start();
  return room;
}

export function bookingOf<Kind extends Booking>({ data }: Room, kind: string): Kind | undefined {
  const { fixture } = data.programme;
  return fixture?.kind === kind ? (fixture.data as Kind) : undefined;
}

/** The path that takes the player's seat, unless they have left it. */
export const seatLink = ({ data }: Room): string | null => (data.members[0] ? `/#seat=${data.members[0].token}` : null);

/** Takes the player out, which runs a session that has started to its end. */
export function vacate(room: Room, message: string): void {
  for (const member of room.data.members.slice()) room.unseat(member, { reason: 'ended', message });
}
