// Follows a room from one session to the next over a socket that the caller opens, in a browser or a terminal.
import { buildTrack } from '../track/build-track.ts';
import type { Opening } from './feed/records.ts';
import { type ClientSocket, Linked } from './link.ts';
import type { EngineerCall } from './messages.ts';
import { Playback } from './playback.ts';
import type { PitWallState, RoomStatus } from './room.ts';
import { Timeline } from './timeline.ts';

export class Spectator extends Linked {
  status: RoomStatus | null = null;
  /** Null until the room's first session. Each new session, and each reconnection, brings a new one, which keeps
   * what there was to rewind of the same session. */
  playback: Playback | null = null;
  /** Null unless the socket connected with an engineer's code. */
  pitWall: PitWallState | null = null;

  constructor(socket: ClientSocket) {
    super(socket);
    socket.on('race', (opening: Opening) => {
      this.read(() => {
        const earlier = this.playback;
        this.playback = new Playback(new Timeline(opening, buildTrack(opening.setup.circuit)), 'live');
        if (earlier) this.playback.inherit(earlier);
      });
      this.changed();
    });
    socket.on('feed', (packet: string) => this.read(() => this.playback?.timeline.push(packet)));
    socket.on('status', (status: RoomStatus) => {
      this.status = status;
      this.changed();
    });
    socket.on('pit-wall', (state: PitWallState) => {
      this.pitWall = state;
      this.changed();
    });
  }

  /** An engineer's call to their driver. Resolves to null, or to what to tell the user. */
  call(call: EngineerCall): Promise<string | null> {
    return this.ask('call', call);
  }

  private read(feed: () => void): void {
    try {
      feed();
    } catch (error) {
      this.refuse({ reason: 'invalid', message: `The race cannot be read. ${(error as Error).message}` });
    }
  }
}
