// Taking a seat from a page. The tab remembers it, so that a reload can take it again.
import type { SeatRequest } from '../../sim/protocol/messages.ts';
import { DriverConnection } from './driver-connection.ts';

const KEY = 'attrition.seat.1';

export interface SavedSeat {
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

export function takeSeat(request: SeatRequest): DriverConnection {
  const connection = new DriverConnection(request, location.origin);
  connection.onChange(() => {
    const { room, link, refusal } = connection;
    if (link !== 'closed') {
      if (room) saveSeat({ token: room.you.token, invite: room.inviteUrl.slice(room.inviteUrl.lastIndexOf('/') + 1) });
      return;
    }
    const token = room?.you.token ?? ('resume' in request ? request.resume : undefined);
    const stillTheirs = refusal?.reason === 'version' || refusal?.reason === 'limit';
    if (!stillTheirs && savedSeat()?.token === token) saveSeat(null);
  });
  return connection;
}
