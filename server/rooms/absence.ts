// What becomes of people who lose their connection.
import { isConnected } from './member.ts';
import type { Room } from './room.ts';

/** Seconds away: before hosting passes on, and before a seat with no car in a running race is freed. */
const HOST_GRACE = 10;
const SEAT_GRACE = 120;
/** Before a room that everybody has gone from is closed. */
const ROOM_GRACE = 600;

/** Seconds since anybody was connected. */
export const desertedFor = ({ data }: Room): number => Math.min(...data.members.map(({ away }) => away ?? 0));

/** Call it once a second. */
export function mindAbsences(room: Room): void {
  const { members } = room.data;
  for (const member of members) if (member.away !== null) member.away++;
  const present = members.find(isConnected);
  if (!present) {
    if (desertedFor(room) > ROOM_GRACE) room.abandon();
    return;
  }
  if ((members[0].away ?? 0) > HOST_GRACE) {
    members.unshift(...members.splice(members.indexOf(present), 1));
    room.changed();
  }
  for (const member of members.filter(({ id, away }) => (away ?? 0) > SEAT_GRACE && !room.session?.isDriving(id))) {
    room.unseat(member, { reason: 'ended', message: 'The driver has left the race.' });
  }
}
