// What a user types or pastes to say where a race is.

import { InputError } from '../../sim/input-error.ts';
import { plainText } from '../../sim/plain-text.ts';

const PORT = '7373';
export const HOME = `http://127.0.0.1:${PORT}`;

const CODE = /^[\w-]{1,64}$/;

export const watchLink = (origin: string, code: string): URL => new URL(`/watch/${encodeURIComponent(code)}`, origin);

/** A server's address or just its host, any link to it, or a watch code on the server at `origin`. */
export function readAddress(typed: string, origin = HOME): URL {
  const text = typed.trim();
  if (CODE.test(text) && text !== 'localhost') return watchLink(origin, text);
  const link = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (link && link.hostname === text) link.port = PORT;
  if (link && /^https?:$/.test(link.protocol)) return link;
  throw new InputError(`"${plainText(text).slice(0, 80)}" is not an address. Give one like ${HOME}, or a watch link.`);
}

/** Null for the server as a whole. */
export function watchCodeIn({ pathname, origin }: URL): string | null {
  const [page, code] = pathname.split('/').filter(Boolean);
  if (page === undefined) return null;
  if (page === 'watch' && code) return code;
  throw new InputError(`That is not a watch link. One looks like ${origin}/watch/CODE.`);
}
