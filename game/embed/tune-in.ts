import { InputError } from '../../sim/input-error.ts';
import type { Spectator } from '../../sim/protocol/spectator.ts';

/** A browser is not told why a websocket was refused, so silence for this long is taken as a refusal, ms. */
const PATIENCE = 8000;

/** Resolves once the room has a race to show, or this end closes. Rejects if the server will not be watched. */
export function tuneIn(spectator: Spectator, link: URL): Promise<void> {
  return new Promise((resolve, reject) => {
    const settle = (problem?: string): void => {
      stop();
      clearTimeout(timer);
      if (problem) reject(new InputError(`options.watch: ${problem}`));
      else resolve();
    };
    const look = (): void => {
      if (spectator.playback || spectator.link === 'closed') settle(spectator.refusal?.message);
    };
    const silence = `${link.origin} does not answer. It must be running, with --allow-origin ${location.origin}`;
    const timer = setTimeout(() => spectator.link === 'connecting' && settle(silence), PATIENCE);
    const stop = spectator.onChange(look);
    look();
  });
}
