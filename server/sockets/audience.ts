import type { Socket } from 'socket.io';
import { AUTH_SCHEMAS } from '../../sim/protocol/messages.ts';
import type { Front } from '../front/front.ts';
import { checked } from '../refused.ts';
import type { Channel } from '../rooms/channel.ts';
import { Grandstand } from './grandstand.ts';

export const NO_SUCH_RACE = 'No race has that code. It may be over.';

/** Everybody who is watching anything here. It lets in `auth: { watch: CODE }`, and listens to nothing they send. */
export class Audience {
  private readonly front: Front;
  private readonly stands = new Map<Channel, Grandstand>();

  /** Make it after whatever steps the races, so that drivers come first in each tick. */
  constructor(front: Front, find: (code: string) => Channel | undefined | Promise<Channel | undefined>) {
    const { gate, door, clock, metrics } = front;
    this.front = front;
    gate.admit('watch', async (value, address) => {
      const code = checked(AUTH_SCHEMAS.watch, value);
      const channel = await door.guess(address, () => find(code), NO_SUCH_RACE);
      return (socket) => this.seat(socket, channel);
    });
    clock.onTick((tick) => {
      for (const stand of this.stands.values()) if (stand.size > 0) stand.tick(tick);
    });
    metrics.gauge('spectators', 'Spectators and engineers.', () =>
      [...this.stands.values()].reduce((sum, stand) => sum + stand.size, 0),
    );
  }

  seat(socket: Socket, channel: Channel): void {
    let stand = this.stands.get(channel);
    if (!stand) {
      stand = new Grandstand(this.front.gate.io, channel);
      this.stands.set(channel, stand);
      channel.on('close', () => this.stands.delete(channel));
    }
    stand.admit(socket);
  }
}
