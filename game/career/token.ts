// There is no sign-up: this browser holds a secret token for its profile, and keeps those of any that it has left.
import * as z from 'zod/mini';
import { type KnownCareer, MOST_TOKENS } from '../../sim/protocol/career-messages.ts';
import { callApi } from '../net/api.ts';
import { settings } from '../ui/settings.ts';
import { stored } from '../ui/stored.ts';

/** The one in use first. */
const keyRing = stored('profiles.1', z.object({ tokens: z.catch(z.array(z.string()), []) }));

const savedTokens = (): readonly string[] => keyRing.current.tokens;

/** Undefined in a browser that has never had a career. */
export const savedToken = (): string | undefined => savedTokens()[0];

export function adoptToken(token: string): void {
  keyRing.change({ tokens: [token, ...savedTokens().filter((other) => other !== token)].slice(0, MOST_TOKENS) });
}

/** Asks the server for a token, and makes it this browser's. */
export async function obtainToken(path: 'profiles' | 'sign-in' | 'import', body: BodyInit): Promise<string> {
  const { token } = await callApi<{ token: string }>(`career/${path}`, { method: 'POST', body });
  adoptToken(token);
  return token;
}

/** What a career is called until its player gives a name. */
export const NAMELESS = 'Newcomer';

export const startCareer = (): Promise<string> => obtainToken('profiles', settings.current.name || NAMELESS);

/** Those of this browser's careers that the server has. */
export const knownCareers = (): Promise<KnownCareer[]> =>
  callApi('career/known', { method: 'POST', body: JSON.stringify(savedTokens()) });

/** This browser's token: from a sign-in link in the address, or its own, or a new profile's. Rejects with an `InputError`. */
export async function profileToken(): Promise<string> {
  const code = new URLSearchParams(location.hash.slice(1)).get('sign-in');
  if (code !== null) {
    history.replaceState(null, '', location.pathname);
    return obtainToken('sign-in', code);
  }
  const known = savedToken() === undefined ? undefined : (await knownCareers()).at(0);
  if (!known) return startCareer();
  adoptToken(known.token);
  return known.token;
}
