// What members may ask of their room, and when. Each refusal is an `InputError` for them to read.
import { InputError } from '../../sim/input-error.ts';
import type { Command, Settings } from '../../sim/protocol/messages.ts';
import { DEFAULT_SETTINGS } from '../../sim/protocol/room.ts';
import { callPit, callReset, callSafetyCar, withdraw } from '../../sim/race/calls.ts';
import type { Race } from '../../sim/race/race.ts';
import type { Catalogue } from './catalogue.ts';
import { newPrivateCode } from './codes.ts';
import type { Programme } from './line-up.ts';
import { isConnected, type Member } from './member.ts';
import { acceptCall } from './radio.ts';
import type { Room } from './room.ts';

const HOST_ONLY: readonly Command['type'][] = ['settings', 'start', 'lobby', 'safety-car', 'remove'];
const NOT_IN_A_FIXTURE: readonly Command['type'][] = ['player', 'settings', 'lobby', 'safety-car'];

const namesOf = (members: readonly Member[]): string => members.map(({ player }) => player.name).join(', ');

/** A programme with some of its settings changed. */
export function programmeWith(catalogue: Catalogue, changes: Partial<Settings> = {}, before?: Programme): Programme {
  const asked = { ...DEFAULT_SETTINGS, ...before?.settings, ...changes };
  const { id, circuit } =
    asked.circuit === before?.settings.circuit
      ? { id: asked.circuit, circuit: before.circuit }
      : catalogue.circuit(asked.circuit);
  const roster = asked.roster === before?.settings.roster ? before.roster : catalogue.roster(asked.roster);
  return { settings: { ...asked, circuit: id, damage: asked.cars === 'own' ? 'full' : asked.damage }, circuit, roster };
}

function carOf({ session }: Room, { id }: Member): [race: Race, index: number] {
  const drive = session?.drives.get(id);
  if (!session?.isDriving(id) || !drive) throw new InputError('You are not driving.');
  return [session.race, drive.index];
}

/** A session may be ended early, but not under someone who is still driving in it. */
function checkNobodyElseDrives({ data, session }: Room, asker: Member, counts = isConnected): void {
  const driving = data.members.filter((other) => other !== asker && counts(other) && session?.isDriving(other.id));
  if (driving.length > 0) throw new InputError(`Still racing: ${namesOf(driving)}.`);
}

function changeSettings(room: Room, catalogue: Catalogue, host: Member, changes: Partial<Settings>): void {
  const { data } = room;
  if (data.stage === 'racing') checkNobodyElseDrives(room, host);
  const before = data.programme;
  const programme = programmeWith(catalogue, changes, before);
  if (data.stage !== 'lobby') room.returnToLobby();
  data.programme = programme;
  if (programme.settings.carClass === before.settings.carClass) return;
  for (const member of data.members) member.condition = null;
}

function start(room: Room, host: Member, { car, force }: Extract<Command, { type: 'start' }>): void {
  if (!force) {
    checkNobodyElseDrives(room, host);
    const unready = room.data.members.filter((other) => other !== host && isConnected(other) && !other.ready);
    if (unready.length > 0) throw new InputError(`Not ready yet: ${namesOf(unready)}.`);
  }
  if (car && !room.data.programme.fixture) host.keepsCar = car === 'keep';
  room.start();
}

/** Only the host's word takes a car from someone who may yet reconnect. */
function skip(room: Room, member: Member): void {
  if (room.data.stage !== 'racing') throw new InputError('There is nothing to skip.');
  checkNobodyElseDrives(room, member, room.data.members[0] === member ? isConnected : () => true);
  room.skip();
}

function carryOut(room: Room, catalogue: Catalogue, member: Member, command: Command): unknown {
  switch (command.type) {
    case 'player':
      return Object.assign(member.player, command.player);
    case 'ready':
      return Object.assign(member, { ready: command.ready }, command.car && { keepsCar: command.car === 'keep' });
    case 'pause':
      if (room.soloDriver === member) return Object.assign(room.data, { paused: command.paused });
      if (command.paused) throw new InputError('Only a race with one driver in it can be paused.');
      return;
    case 'pit':
      return callPit(...carOf(room, member), command.call);
    case 'reset':
      return callReset(...carOf(room, member));
    case 'retire':
      return withdraw(...carOf(room, member));
    case 'accept':
      return acceptCall(member, ...carOf(room, member));
    case 'leave':
      return room.unseat(member, { reason: 'ended', message: 'You have left the race.' });
    case 'settings':
      return changeSettings(room, catalogue, member, command.settings);
    case 'start':
      return start(room, member, command);
    case 'skip':
      return skip(room, member);
    case 'lobby':
      checkNobodyElseDrives(room, member);
      return room.returnToLobby();
    case 'safety-car':
      if (room.session?.race.phase !== 'racing' || room.session.race.setup.session !== 'race') {
        throw new InputError('The safety car can be called only during a race.');
      }
      return callSafetyCar(room.session.race, command.deployed);
    case 'remove': {
      const removed = room.data.members.find((other) => other.id === command.member && other !== member);
      if (!removed) throw new InputError('That player is not here.');
      room.data.invite = newPrivateCode();
      return room.unseat(removed, { reason: 'removed', message: 'The host removed you from the race.' });
    }
  }
}

export function obey(room: Room, catalogue: Catalogue, member: Member, command: Command): void {
  const { members, programme } = room.data;
  if (!members.includes(member)) throw new InputError('You are no longer in this race.');
  if (HOST_ONLY.includes(command.type) && members[0] !== member) throw new InputError('Only the host can do that.');
  if (NOT_IN_A_FIXTURE.includes(command.type) && programme.fixture)
    throw new InputError('That is fixed for this race.');
  carryOut(room, catalogue, member, command);
  room.changed();
}
