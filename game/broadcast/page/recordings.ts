import { InputError } from '../../../sim/input-error.ts';

export const recordingKeys = (
  _of: { id: string } | { code: string },
  _say: (sentence: string) => void,
): HTMLElement[] => [];

export async function fetchRecording(id: string): Promise<string> {
  const response = await fetch(`/api/replays/${encodeURIComponent(id)}`).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError((await response?.json().catch(() => undefined))?.error ?? 'The server cannot be reached.');
}
