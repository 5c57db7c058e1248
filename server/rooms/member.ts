import type { Condition } from '../../sim/car/condition.ts';
import type { Player } from '../../sim/protocol/messages.ts';
import type { Radio } from '../../sim/protocol/room.ts';
import { newSecret } from '../store/secrets.ts';
import { newPrivateCode } from './codes.ts';

/** Someone with a seat in a room. Plain data. */
export interface Member {
  /** Public: it is their entrant's id. */
  readonly id: string;
  readonly token: string;
  readonly engineerCode: string;
  player: Player;
  ready: boolean;
  /** Whether their next race is in the same car, and that car as their last session left it. */
  keepsCar: boolean;
  condition: Condition | null;
  radio: Radio | null;
  /** Seconds since that call was made. */
  radioAge: number;
  /** Seconds since their connection was lost, or null while they have one. */
  away: number | null;
  ping: number | null;
  engineers: number;
}

export const createMember = (player: Player, id = `player-${newSecret(6)}`): Member => ({
  id,
  token: newSecret(),
  engineerCode: newPrivateCode(),
  player,
  ready: false,
  keepsCar: true,
  condition: null,
  radio: null,
  radioAge: 0,
  away: 0,
  ping: null,
  engineers: 0,
});

export const isConnected = (member: Member): boolean => member.away === null;
