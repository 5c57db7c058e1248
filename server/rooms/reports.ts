// A room as it is told to its members, to an engineer, and to the public.
import type { PitWallState, RaceListing, RoomState } from '../../sim/protocol/room.ts';
import { leaderOf } from '../../sim/race/race.ts';
import { firstSession } from './line-up.ts';
import { isConnected, type Member } from './member.ts';
import type { Room } from './room.ts';

/** Where links point, and whether anybody else can open them. */
export interface Links {
  readonly origin: string;
  readonly reachable: boolean;
}

export function roomState(room: Room, you: Member, { origin, reachable }: Links): RoomState {
  const { programme, members, invite, code } = room.data;
  const { id, token, engineerCode, engineers, radio, condition } = you;
  return {
    ...room.status(),
    settings: programme.settings,
    fixture: programme.fixture?.kind ?? null,
    next: room.next,
    members: members.map((member, place) => ({
      id: member.id,
      name: member.player.name,
      color: member.player.color,
      host: place === 0,
      ready: member.ready,
      connected: isConnected(member),
      entered: room.session?.drives.has(member.id) ?? false,
      ping: member.ping,
    })),
    inviteUrl: `${origin}/race/${invite}`,
    watchUrl: `${origin}/watch/${code}`,
    reachable,
    you: { id, token, engineerCode, engineers, radio, condition },
  };
}

export const pitWallState = ({ id, player, radio }: Member): PitWallState => ({ driver: id, name: player.name, radio });

export function listingOf(room: Room): RaceListing {
  const { programme, members, startedAt } = room.data;
  const { settings } = programme;
  const race = room.session?.race;
  const leader = race && leaderOf(race);
  const laps = race?.setup.laps ?? settings.laps;
  return {
    ...room.status(),
    phase: race?.phase ?? 'lobby',
    session: race?.setup.session ?? firstSession(programme),
    circuit: programme.circuit.name,
    carClass: settings.carClass,
    cars: race?.racers.length ?? Math.max(settings.field, members.length),
    lap: leader ? Math.min(laps, leader.timing.lapEnds.length + 1) : 0,
    laps,
    leader: race && leader ? race.setup.entrants[leader.index].name : null,
    drivers: members.map(({ player }) => player.name),
    startedAt,
  };
}
