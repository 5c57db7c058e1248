import type { Stage } from '../../sim/protocol/room.ts';
import { newPrivateCode, newWatchCode } from './codes.ts';
import type { Programme } from './line-up.ts';
import type { SavedSession } from './live-session.ts';
import type { Member } from './member.ts';

/** All that outlives a restart, apart from the session. Plain data, and it holds the room's secrets. */
export interface RoomData {
  readonly code: string;
  /** Renewed whenever the host removes someone. */
  invite: string;
  /** Of whoever opened it, for their limit. */
  readonly address: string;
  programme: Programme;
  /** The first is the host. */
  readonly members: Member[];
  stage: Stage;
  paused: boolean;
  /** When its latest session began, or else when it was opened, ms since 1970. */
  startedAt: number;
  /** The id of this session's recording. Every session with a person in it has one. */
  replay: string | null;
}

export interface SavedRoom {
  readonly data: RoomData;
  readonly session: SavedSession | null;
}

export const createRoomData = (programme: Programme, address = '', code = newWatchCode()): RoomData => ({
  code,
  invite: newPrivateCode(),
  address,
  programme,
  members: [],
  stage: 'lobby',
  paused: false,
  startedAt: Date.now(),
  replay: null,
});
