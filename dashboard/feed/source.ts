import type { EngineerCall } from '../../sim/protocol/messages.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import type { PitWallState, RoomStatus } from '../../sim/protocol/room.ts';
import type { Ending } from '../channel.ts';

/** Where a race comes from: a server or a file. */
export interface Source {
  /** Null until there is a race to show. */
  readonly playback: Playback | null;
  /** What the viewer should know about the feed, such as why there is none. */
  readonly notice: string | null;
  readonly ending: Ending | null;
  /** The rest come only from a server. */
  readonly status?: RoomStatus | null;
  readonly pitWall?: PitWallState | null;
  /** Resolves to null, or to what to tell the user. */
  call?(call: EngineerCall): Promise<string | null>;
  close?(): void;
}
