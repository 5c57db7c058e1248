// Taking a seat from a page. The tab remembers it, so that a reload can take it again.
import type { SeatRequest } from '../../sim/protocol/messages.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import { DriverConnection } from './driver-connection.ts';

const KEY = 'attrition.seat.1';
const INVITATION = '/race/';

interface SavedSeat {
  /** For `takeSeat({ resume })`. */
  readonly token: string;
  /** The last part of the room's `/race/INVITE` link. */
  readonly invite: string;
}

/** The seat that this tab held when it was last loaded, unless it was given up. */
export function savedSeat(): SavedSeat | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

function saveSeat(seat: SavedSeat | null): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(seat));
  } catch {
    // Storage is blocked, so the seat lasts as long as the page.
  }
}

function remember({ you, inviteUrl }: RoomState): void {
  const { pathname } = new URL(inviteUrl);
  saveSeat({ token: you.token, invite: pathname.slice(INVITATION.length) });
  // An invitation can be renewed, and a reload must still find this seat under the address.
  const isStale = location.pathname.startsWith(INVITATION) && location.pathname !== pathname;
  if (isStale) history.replaceState(null, '', pathname);
}

export function takeSeat(request: SeatRequest): DriverConnection {
  const connection = new DriverConnection(request, location.origin);
  connection.onChange(() => {
    const { room, link, refusal } = connection;
    if (link !== 'closed') return room && remember(room);
    const token = room?.you.token ?? ('resume' in request ? request.resume : undefined);
    const stillTheirs = refusal?.reason === 'version' || refusal?.reason === 'limit';
    if (!stillTheirs && savedSeat()?.token === token) saveSeat(null);
  });
  return connection;
}
