// The server's HTTP API, as the pages use it. Each call rejects with an `InputError` whose message is for the user.
import { InputError } from '../../sim/input-error.ts';
import type { CircuitOffer, RaceListing, RosterOffer } from '../../sim/protocol/room.ts';

export async function callApi<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`/api/${path}`, init).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw new InputError(body?.error ?? 'The server cannot be reached.');
}

const upload = <T>(kind: string, file: File): Promise<T> =>
  callApi(`${kind}?name=${encodeURIComponent(file.name)}`, { method: 'POST', body: file });

export const listRaces = (): Promise<RaceListing[]> => callApi('races');

/** For a preview of any `Settings.circuit`. Race the `id` that comes back, since '' may be another seed each time. */
export const fetchCircuit = (choice: string): Promise<CircuitOffer> =>
  callApi(`circuits/${encodeURIComponent(choice)}`);

export const uploadCircuit = (file: File): Promise<CircuitOffer> => upload('circuits', file);

export const uploadRoster = (file: File): Promise<RosterOffer> => upload('rosters', file);
