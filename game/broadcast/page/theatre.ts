// The whole broadcast as the watch page composes it, with its keyboard and wheel.
import { button, keyCap } from '../../ui/buttons.ts';
import { dialog } from '../../ui/dialog.ts';
import { el, setChildren } from '../../ui/dom.ts';
import { settings } from '../../ui/settings.ts';
import { createCameraBar } from '../panels/camera-bar.ts';
import { iconKey, iconLink, key, setIcon } from '../panels/controls.ts';
import { createEventFeed } from '../panels/event-feed.ts';
import { createLowerThird } from '../panels/lower-third.ts';
import { createOnAir } from '../panels/on-air.ts';
import { createRatingsCard } from '../panels/ratings-card.ts';
import { createTabs } from '../panels/tabs.ts';
import { createTelemetry } from '../panels/telemetry.ts';
import { createTower } from '../panels/tower.ts';
import { createTransport } from '../panels/transport.ts';
import { Remote } from '../remote.ts';
import { createScreen } from '../screen.ts';
import { group, type Panel, type Viewer } from '../viewer.ts';
import { obey, type Shortcut, shortcutsFor, toggleMute } from './shortcuts.ts';

/** Of the wheel, for one step of zoom, px. */
const WHEEL_STEP = 120;

function toggleHelp(overlay: HTMLElement, shortcuts: readonly Shortcut[]): void {
  const close = (): void => setChildren(overlay);
  if (overlay.querySelector('.shortcut-list')) return close();
  const rows = shortcuts.flatMap(({ caps, does }) => [el('span', '', ...caps.map(keyCap)), el('p', '', does)]);
  const done = button('Close', close, { kind: 'primary', key: 'Esc' });
  setChildren(overlay, dialog({ title: 'Keys', body: [el('div', 'shortcut-list', ...rows)], actions: [done] }));
  done.focus();
}

/** Dialogs open in `overlay`. */
export function createTheatre(viewer: Viewer, overlay: HTMLElement, recordingKeys: Panel): Panel {
  const remote = new Remote(viewer);
  const cards = { Map: createEventFeed(), Telemetry: createTelemetry(viewer), Ratings: createRatingsCard(viewer) };
  const tabs = createTabs(
    viewer,
    cards,
    matchMedia('(min-width: 1000px) and (min-height: 600px)').matches ? 'Map' : '',
  );
  const help = (): void => toggleHelp(overlay, shortcuts);
  const shortcuts: Shortcut[] = shortcutsFor(viewer, remote, tabs, help);
  const mute = iconKey('sound', 'Mute', toggleMute);
  const helpKey = Object.assign(key('icon help', help, '?'), { ariaLabel: 'Keys', title: 'Keys' });
  const screen = createScreen(viewer, {
    tower: createTower(viewer),
    lowerThird: createLowerThird(),
    cameras: createCameraBar(viewer, true),
    badges: [createOnAir(viewer, iconLink('list', 'What is on', '/watch'))],
    side: tabs,
    transport: createTransport(viewer, remote, recordingKeys.element, mute, helpKey),
  });

  const listening = new AbortController();
  const { signal } = listening;
  const onKey = (event: KeyboardEvent): void =>
    event.key === 'Escape' ? setChildren(overlay) : obey(shortcuts, event);
  const onWheel = ({ target, deltaY }: WheelEvent): void => {
    if ((target as Element).closest('.picture')) viewer.zoomBy(-deltaY / WHEEL_STEP);
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('wheel', onWheel, { signal, passive: true });
  // A button that kept the focus after a click would take the space bar.
  addEventListener('click', ({ detail, target }) => detail && (target as Element).closest('button')?.blur(), {
    signal,
  });

  return group(screen.element, [
    screen,
    recordingKeys,
    {
      element: mute,
      poll: () => (settings.current.muted ? setIcon(mute, 'muted', 'Unmute') : setIcon(mute, 'sound', 'Mute')),
      destroy: () => listening.abort(),
    },
  ]);
}
