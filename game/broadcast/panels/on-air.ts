import { formatTime } from '../../../sim/protocol/format.ts';
import { label } from '../../ui/buttons.ts';
import { type Child, el, setAttribute, setShown, setText } from '../../ui/dom.ts';
import type { Panel, Viewer } from '../viewer.ts';

/** Whether the picture is live, and how many are watching. */
export function createOnAir({ source }: Viewer, ...keys: Child[]): Panel {
  const [state, count] = [el('b'), el('span', 'count')];
  const audience = el('span', 'audience', count, label('Watching'));
  const element = el('div', 'panel on-air', state, audience, ...keys);
  return {
    element,
    poll() {
      const { playback, viewers } = source;
      const live = viewers !== undefined && playback?.isLive !== false;
      const delayed = playback?.growing && viewers !== undefined && `−${formatTime(playback.secondsBehind, 0)}`;
      setAttribute(element, 'data-live', live);
      setText(state, live ? 'Live' : delayed || (playback?.growing === false ? 'Replay' : 'Off air'));
      setShown(audience, viewers !== undefined);
      setText(count, viewers?.toLocaleString('en') ?? '');
    },
  };
}
