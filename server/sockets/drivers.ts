// Members' sockets: taking a seat, and the messages each way.
import type { Socket } from 'socket.io';
import { AUTH_SCHEMAS, commandSchema } from '../../sim/protocol/messages.ts';
import type { Circuit } from '../../sim/track/track.ts';
import type { Front } from '../front/front.ts';
import { dismiss } from '../front/gate.ts';
import { checked } from '../refused.ts';
import { prepareTrack } from '../rooms/catalogue.ts';
import { obey, programmeWith } from '../rooms/commands.ts';
import type { Member } from '../rooms/member.ts';
import type { Paddock, Seat } from '../rooms/paddock.ts';
import { type Links, roomState } from '../rooms/reports.ts';
import { whileConnected } from './while-connected.ts';

/** ms. */
const LONGEST_PING = 9999;

/** Every room's packets then leave together, which costs the kernel less than a write after each room's step. */
function holdUntilTickEnds({ request: { socket: wire } }: Socket): void {
  wire.cork();
  process.nextTick(() => wire.uncork());
}

function tell(socket: Socket, { room, member }: Seat, links: Links): void {
  let circuit: Circuit | undefined;
  let knowsSpec = false;
  const sendState = (): void => {
    socket.emit('room', roomState(room, member, links));
    if (room.data.stage !== 'lobby' || circuit === room.data.programme.circuit) return;
    circuit = room.data.programme.circuit;
    socket.emit('circuit', circuit);
  };
  const sendOpening = (): void => {
    if (room.session) socket.emit('race', room.opening());
    knowsSpec = false;
  };
  const sendFeed = (packet: string): void => {
    const drive = room.session?.drives.get(member.id);
    holdUntilTickEnds(socket);
    if (drive) socket.emit('feed', packet, room.session?.ownCar(drive, !knowsSpec));
    else socket.emit('feed', packet);
    knowsSpec = true;
  };
  whileConnected(socket, { room, member }, { change: sendState, race: sendOpening, feed: sendFeed });
  sendState();
  sendOpening();
}

function hear(socket: Socket, { room, member }: Seat, front: Front, paddock: Paddock): void {
  const address = front.door.addressOf(socket.request);
  socket.on('controls', (tick: unknown, packed: unknown, sentAt: unknown) => {
    const { session } = room;
    session?.drives.get(member.id)?.controls.offer(session.race.tick, tick, packed, sentAt);
  });
  socket.on('probe', (ping: unknown, answer: unknown) => {
    if (typeof ping === 'number' && ping >= 0) member.ping = Math.min(Math.round(ping), LONGEST_PING);
    room.stale ||= room.data.members.length > 1;
    if (typeof answer === 'function') answer();
  });
  front.gate.answer(socket, 'command', async (message) => {
    const command = checked(commandSchema, message);
    const isWork = command.type === 'start' || (command.type === 'settings' && 'circuit' in command.settings);
    if (isWork) await front.door.spend('work', address);
    if (command.type === 'start') await prepareTrack(room.data.programme.circuit);
    if (command.type === 'settings') {
      const { circuit } = command.settings;
      // The room's own is not looked up again: the catalogue may have forgotten it.
      if (circuit !== undefined && circuit !== room.data.programme.settings.circuit) {
        command.settings.circuit = (await paddock.catalogue.preview(circuit)).id;
      }
    }
    if (command.type === 'player') await paddock.vet(command.player);
    obey(room, paddock.catalogue, member, command);
  });
}

export function admitDrivers(front: Front, paddock: Paddock): void {
  const { gate, door } = front;
  const sockets = new WeakMap<Member, Socket>();

  function connect(socket: Socket, seat: Seat): void {
    const { room, member } = seat;
    const before = sockets.get(member);
    sockets.set(member, socket);
    if (before) dismiss(before, { reason: 'replaced', message: 'This seat was taken up in another window.' });
    socket.once('disconnect', () => sockets.get(member) === socket && room.setConnected(member, false));
    room.setConnected(member, true);
    const shared = front.sharedUrl;
    tell(socket, seat, { origin: shared ?? front.url, reachable: shared !== undefined });
    hear(socket, seat, front, paddock);
  }

  gate.admit('create', async (value, address) => {
    const { player, settings, lobby } = checked(AUTH_SCHEMAS.create, value);
    await door.spend('work', address);
    const circuit = await paddock.catalogue.prepare(settings?.circuit ?? '');
    await paddock.vet(player);
    return (socket) => {
      const room = paddock.open(programmeWith(paddock.catalogue, { ...settings, circuit }), address);
      const member = room.seat(player);
      try {
        if (!lobby) room.start();
      } catch (error) {
        room.close();
        throw error;
      }
      connect(socket, { room, member });
    };
  });

  gate.admit('join', async (value, address) => {
    const { player, invite } = checked(AUTH_SCHEMAS.join, value);
    const unknown = 'That invitation is not for any race here. It may be over.';
    const room = await door.guess(address, () => paddock.byInvite(invite), unknown);
    await paddock.vet(player);
    return (socket) => connect(socket, { room, member: room.seat(player) });
  });

  gate.admit('resume', async (value, address) => {
    const token = checked(AUTH_SCHEMAS.resume, value);
    const find = (): Seat | undefined => paddock.findSeat((member) => member.token === token);
    const seat = await door.guess(address, find, 'That race is over, or your seat in it was given up.');
    return (socket) => connect(socket, seat);
  });
}
