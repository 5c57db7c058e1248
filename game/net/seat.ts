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
export const savedSeat = (): SavedSeat | null => JSON.parse(sessionStorage.getItem(KEY) ?? 'null');

export function takeSeat(request: SeatRequest): DriverConnection {
  const connection = new DriverConnection(request, location.origin);
  connection.onChange(() => {
    const { room, link, refusal } = connection;
    const token = room?.you.token ?? ('resume' in request ? request.resume : undefined);
    if (link === 'closed') {
      if (refusal?.reason !== 'version' && savedSeat()?.token === token) sessionStorage.removeItem(KEY);
    } else if (room) sessionStorage.setItem(KEY, JSON.stringify({ token, invite: room.inviteUrl.split('/').pop() }));
  });
  return connection;
}
