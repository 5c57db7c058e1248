import { EventEmitter } from 'node:events';
import { Backlog } from '../../sim/protocol/feed/backlog.ts';
import type { Opening } from '../../sim/protocol/feed/records.ts';
import type { RoomStatus } from '../../sim/protocol/room.ts';
import type { Channel } from '../rooms/channel.ts';
import type { RaceNews } from './messages.ts';

/** A room on a race server, for as long as its news reaches this relay unbroken. */
export class RelayedRace extends EventEmitter implements Channel {
  viewers = 0;
  /** Seconds for which nobody here has watched it. */
  idle = 0;
  private backlog: Backlog | null;

  constructor(
    private latest: RoomStatus,
    opening: Opening | null,
  ) {
    super();
    this.backlog = opening && new Backlog(opening);
  }

  status(): RoomStatus {
    return this.latest;
  }

  opening(): Opening | null {
    return this.backlog?.opening() ?? null;
  }

  setViewers(count: number): void {
    this.viewers = count;
    this.idle = 0;
  }

  hear(news: RaceNews): void {
    if (news.type === 'feed') {
      this.backlog?.push(news.packet);
      this.emit('feed', news.packet);
    } else if (news.type === 'race') {
      this.backlog = news.opening && new Backlog(news.opening);
      this.emit('race');
    } else if (news.type === 'status') {
      this.latest = news.status;
      if (news.status.stage === 'lobby') this.backlog = null;
      this.emit('change');
    }
  }
}
