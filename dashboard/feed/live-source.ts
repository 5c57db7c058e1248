// A race on a server, which may not be up yet and may go away.

import type { EngineerCall } from '../../sim/protocol/messages.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import type { PitWallState, RoomStatus } from '../../sim/protocol/room.ts';
import { Spectator } from '../../sim/protocol/spectator.ts';
import type { Ending } from '../channel.ts';
import { openSocket } from './open-socket.ts';
import { listRaces, raceToFollow } from './race-list.ts';
import type { Source } from './source.ts';

/** `newest` moves to each new race that has a person in it. */
type Wanted = { readonly watch: string } | { readonly engineer: string } | 'newest';

/** How often to ask for the server's races while waiting for it, and once following, ms. */
const WAITING_MS = 500;
const FOLLOWING_MS = 1500;

export class LiveSource implements Source {
  private spectator: Spectator | null = null;
  private code: string | null = null;
  private wrongAddress: string | null = null;
  private isDown = false;
  private isClosed = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly origin: string,
    private readonly wanted: Wanted,
  ) {
    void this.look();
  }

  get playback(): Playback | null {
    return this.spectator?.playback ?? null;
  }

  get status(): RoomStatus | null {
    return this.spectator?.status ?? null;
  }

  get pitWall(): PitWallState | null {
    return this.spectator?.pitWall ?? null;
  }

  get ending(): Ending | null {
    if (this.wrongAddress) return { message: this.wrongAddress, kind: 'refused' };
    const refusal = this.spectator?.refusal;
    if (!refusal || (this.wanted === 'newest' && (refusal.reason === 'ended' || refusal.reason === 'unknown')))
      return null;
    return { message: refusal.message, kind: !this.status ? 'refused' : refusal.reason === 'ended' ? 'over' : 'lost' };
  }

  get notice(): string | null {
    const { spectator, status, origin } = this;
    if (!spectator) return this.isDown ? `Waiting for a server at ${origin}. "npm start" runs one.` : null;
    if (spectator.refusal) return spectator.refusal.message;
    if (spectator.link === 'reconnecting') return `Lost ${origin}. Reconnecting`;
    if (status?.stage === 'lobby') return 'The drivers are in the lobby';
    if (status?.countdown) return `The race resumes in ${status.countdown} s`;
    if (status?.hold) return status.hold === 'paused' ? 'The driver has paused the race' : 'Waiting for a driver';
    return null;
  }

  async call(call: EngineerCall): Promise<string | null> {
    return this.spectator ? this.spectator.call(call) : 'The server cannot be reached.';
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.spectator?.close();
  }

  /** The list also tells a wrong address from a server that is not up, which a socket cannot. */
  private async look(): Promise<void> {
    const races = await listRaces(this.origin).catch((error: Error) => {
      if (!this.spectator) this.wrongAddress = error.message;
      return null;
    });
    if (this.isClosed || this.ending) return;
    this.isDown = !races;
    if (races && this.wanted !== 'newest') {
      this.connect(this.wanted);
      return;
    }
    const code = races && raceToFollow(races, this.code);
    if (code && (code !== this.code || this.spectator?.link === 'closed')) {
      this.code = code;
      this.connect({ watch: code });
    }
    this.timer = setTimeout(() => this.look(), races ? FOLLOWING_MS : WAITING_MS);
  }

  private connect(auth: Exclude<Wanted, 'newest'>): void {
    this.spectator?.close();
    this.spectator = new Spectator(openSocket(this.origin, auth));
  }
}
