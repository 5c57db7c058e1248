import { Spectator } from '../../sim/protocol/spectator.ts';
import { openSocket } from './open-socket.ts';

/** Follows a room by its watch code. Draw `spectator.playback?.advance(now)`. */
export const watchRoom = (code: string, origin = location.origin): Spectator =>
  new Spectator(openSocket(origin, () => ({ watch: code })));
