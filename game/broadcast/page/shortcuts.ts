// The watch page's keys. One list both obeys them and explains them.
import { settings } from '../../ui/settings.ts';
import { CAMERA_MODES } from '../camera-modes.ts';
import type { Tabs } from '../panels/tabs.ts';
import type { Remote } from '../remote.ts';
import type { Viewer } from '../viewer.ts';

export interface Shortcut {
  readonly caps: readonly string[];
  readonly does: string;
  /** By `KeyboardEvent.key`, in lower case. */
  readonly actions: Readonly<Record<string, () => void>>;
}

/** An arrow key moves this far, s. */
const SKIP = 5;

export const toggleMute = (): void => settings.change({ muted: !settings.current.muted });

const single = (cap: string, does: string, action: () => void, key = cap.toLowerCase()): Shortcut => ({
  caps: [cap],
  does,
  actions: { [key]: action },
});

const pair = (caps: string[], does: string, action: (way: 1 | -1) => void, [less, ...more] = caps): Shortcut => ({
  caps,
  does,
  actions: Object.fromEntries([[less, () => action(-1)], ...more.map((key) => [key, () => action(1)])]),
});

export const shortcutsFor = (viewer: Viewer, remote: Remote, tabs: Tabs, help: () => void): Shortcut[] => [
  single('Space', 'Play or pause', () => remote.togglePause(), ' '),
  pair(['←', '→'], `Back or on ${SKIP} s`, (way) => remote.skip(way * SKIP), ['arrowleft', 'arrowright']),
  pair([',', '.'], 'Previous or next event', (way) => remote.jump(way)),
  pair(['[', ']'], 'Slower or faster', (way) => remote.shift(way)),
  single('L', 'Go live', () => remote.goLive()),
  pair(['↑', '↓'], 'Follow another car', (way) => viewer.selectBy(way), ['arrowup', 'arrowdown']),
  {
    caps: [`1–${CAMERA_MODES.length}`],
    does: 'Cameras',
    actions: Object.fromEntries(CAMERA_MODES.map((mode, i) => [i + 1, () => viewer.setCamera(mode)])),
  },
  pair(['-', '+'], 'Zoom', (way) => viewer.zoomBy(way), ['-', '+', '=']),
  single('G', 'Gap or interval', () => viewer.toggleGap()),
  single('T', 'Telemetry', () => tabs.toggle('Telemetry')),
  single('R', 'Ratings', () => tabs.toggle('Ratings')),
  single('E', 'Map and events', () => tabs.toggle('Map')),
  single('M', 'Mute', toggleMute),
  single('?', 'These keys', help),
];

/** The browser keeps its own combinations, and a focused button or menu keeps the keys that work it. */
export function obey(shortcuts: readonly Shortcut[], event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  const combined = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const taken = key === ' ' ? target.matches('button') : /^arrow(up|down)/.test(key) && target.matches('select');
  const action = shortcuts.find(({ actions }) => Object.hasOwn(actions, key))?.actions[key];
  if (!action || combined || taken) return;
  event.preventDefault();
  action();
}
