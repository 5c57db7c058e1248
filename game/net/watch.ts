import { Spectator } from '../../sim/protocol/spectator.ts';
import { openSocket } from './open-socket.ts';

/** A browser is not told why a websocket was refused, so this asks the server whether its site is the reason. */
class PageSpectator extends Spectator {
  constructor(code: string, origin: string) {
    super(openSocket(origin, () => ({ watch: code })));
    this.socket.on('connect_error', async () => {
      const site = globalThis.location?.origin ?? origin;
      if (site === origin || this.link !== 'connecting') return;
      const answer = await fetch(`${origin}/api/admission`)
        .then((response) => response.json())
        .catch(() => undefined);
      const message = `${origin} does not let this site watch. Start it with --allow-origin ${site}`;
      if (answer?.mayWatch === false) this.refuse({ reason: 'forbidden', message });
    });
  }
}

/** Follows a room by its watch code. Draw `spectator.playback?.advance(now)`. */
export const watchRoom = (code: string, origin = location.origin): Spectator => new PageSpectator(code, origin);
