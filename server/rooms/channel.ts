import type { Opening } from '../../sim/protocol/feed/records.ts';
import type { RoomStatus } from '../../sim/protocol/room.ts';

/** Something that can be watched: a room here, or one that is relayed from elsewhere. */
export interface Channel {
  status(): RoomStatus;
  /** Its session from the latest keyframe up to the last packet, or null before its first. */
  opening(): Opening | null;
  setViewers(count: number): void;
  on(event: 'feed', listener: (packet: string) => void): unknown;
  /** `race`: a session has begun. `change`: its status may have changed. `close`: it is gone for good. */
  on(event: 'race' | 'change' | 'close', listener: () => void): unknown;
}
