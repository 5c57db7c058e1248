// A race engineer is a spectator who can also make calls to one driver.
import { AUTH_SCHEMAS, engineerCallSchema } from '../../sim/protocol/messages.ts';
import type { Front } from '../front/front.ts';
import { checked } from '../refused.ts';
import { canonical } from '../rooms/codes.ts';
import type { Paddock, Seat } from '../rooms/paddock.ts';
import { makeCall } from '../rooms/radio.ts';
import { pitWallState } from '../rooms/reports.ts';
import type { Audience } from './audience.ts';
import { whileConnected } from './while-connected.ts';

export function admitEngineers({ gate, door }: Front, paddock: Paddock, audience: Audience): void {
  gate.admit('engineer', async (value, address) => {
    const code = canonical(checked(AUTH_SCHEMAS.engineer, value));
    const find = (): Seat | undefined => paddock.findSeat(({ engineerCode }) => engineerCode === code);
    const seat = await door.guess(address, find, 'No driver has that engineer code. Their pause menu shows it.');
    const { room, member } = seat;
    const count = (change: number): void => {
      member.engineers += change;
      room.changed();
    };
    return (socket) => {
      whileConnected(socket, seat, { change: () => socket.emit('pit-wall', pitWallState(member)) });
      gate.answer(socket, 'call', (call) => makeCall(room, member, checked(engineerCallSchema, call)));
      audience.seat(socket, room);
      socket.once('disconnect', () => count(-1));
      count(1);
    };
  });
}
