import type { Socket } from 'socket.io';
import type { Refusal } from '../../sim/protocol/wire.ts';
import { dismiss } from '../front/gate.ts';
import type { Member } from '../rooms/member.ts';
import type { Seat } from '../rooms/paddock.ts';

interface Listeners {
  change(): void;
  race?(): void;
  feed?(packet: string): void;
}

/** Listens to a room for as long as a socket lasts, and ends the socket if the seat or the room goes first. */
export function whileConnected(socket: Socket, { room, member }: Seat, listeners: Listeners): void {
  const all = Object.entries({
    ...listeners,
    unseat: (gone: Member, why: Refusal) => gone === member && dismiss(socket, why),
    close: () => dismiss(socket, { reason: 'ended', message: 'The race is over.' }),
  }) as [event: 'change', listener: () => void][];
  for (const [event, listener] of all) room.on(event, listener);
  socket.prependOnceListener('disconnect', () => {
    for (const [event, listener] of all) room.off(event, listener);
  });
}
