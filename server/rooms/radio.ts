// An engineer proposes, and only the driver's own key acts on it.
import { InputError } from '../../sim/input-error.ts';
import type { EngineerCall } from '../../sim/protocol/messages.ts';
import { callPit } from '../../sim/race/calls.ts';
import type { Race } from '../../sim/race/race.ts';
import type { Member } from './member.ts';
import type { Room } from './room.ts';

/** Seconds of racing for which a call can be accepted. */
const CALL_LASTS = 20;

/** It replaces any call that is still waiting. */
export function makeCall(room: Room, driver: Member, call: EngineerCall): void {
  const { session } = room;
  if (!session?.isDriving(driver.id)) throw new InputError(`${driver.player.name} is not driving now.`);
  if (call.kind === 'box' && session.race.setup.session !== 'race') throw new InputError('The pits are closed.');
  driver.radio = { id: (driver.radio?.id ?? 0) + 1, call, state: 'pending' };
  driver.radioAge = 0;
  room.changed();
}

export function acceptCall(driver: Member, race: Race, index: number): void {
  const { radio } = driver;
  if (radio?.state !== 'pending') throw new InputError('There is no call to accept.');
  const { call } = radio;
  if (call.kind === 'box' || call.kind === 'stay-out') callPit(race, index, call.kind === 'box' ? call : null);
  driver.radio = { ...radio, state: 'accepted' };
}

/** Call it once a second. */
export function ageCalls(room: Room): void {
  if (room.status().hold) return;
  for (const member of room.data.members) {
    if (member.radio?.state !== 'pending' || ++member.radioAge < CALL_LASTS) continue;
    member.radio = { ...member.radio, state: 'lapsed' };
    room.stale = true;
  }
}
