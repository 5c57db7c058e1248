// The server's recordings: fetching one to play, and the keys that download and keep it.
import { InputError } from '../../../sim/input-error.ts';
import type { ReplayListing } from '../../../sim/protocol/replay-listing.ts';
import { callApi } from '../../net/api.ts';
import { el, setAttribute, setShown } from '../../ui/dom.ts';
import { iconKey, iconLink, setIcon, setPressed } from '../panels/controls.ts';
import type { Panel } from '../viewer.ts';

const pathOf = (id: string): string => `replays/${encodeURIComponent(id)}`;

/** Newest first, a page at a time: those that began `before` a time, ms since 1970. */
export const listRecordings = (before?: number): Promise<ReplayListing[]> =>
  callApi(before === undefined ? 'replays' : `replays?before=${before}`);

export async function fetchRecording(id: string): Promise<string> {
  const response = await fetch(`/api/${pathOf(id)}`).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  if (text !== undefined) return text;
  throw new InputError((await response?.json().catch(() => undefined))?.error ?? 'The server cannot be reached.');
}

/** For whichever recording `current` names, which changes as a room goes from race to race. */
export function createRecordingKeys(current: () => string | null, say: (sentence: string) => void): Panel {
  let id: string | null = null;
  const download = Object.assign(iconLink('download', 'Download the replay', ''), { download: '' });
  const keep = iconKey('keep', 'Keep the replay', () => void askToKeep());
  const element = el('div', 'recording-keys', download, keep);

  function showKept(kept: boolean): void {
    setPressed(keep, kept);
    setIcon(keep, 'keep', kept ? 'This replay is kept' : 'Keep the replay');
  }

  async function ask(action: string, init?: RequestInit): Promise<void> {
    const listing = await callApi<ReplayListing>(`${pathOf(id ?? '')}/${action}`, init);
    if (listing.id === id) showKept(listing.kept);
  }

  const askToKeep = (): Promise<void> =>
    ask('keep', { method: 'POST' }).then(
      () => say('Kept. The server will never prune this replay.'),
      (error: Error) => say(error.message),
    );

  return {
    element,
    poll() {
      const was = id;
      id = current();
      setShown(element, id !== null);
      if (id === null || id === was) return;
      setAttribute(download, 'href', `/api/${pathOf(id)}`);
      showKept(false);
      // Without an answer the key still works, and reports its own failure.
      ask('listing').catch(() => {});
    },
  };
}
