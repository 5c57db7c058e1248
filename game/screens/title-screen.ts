import { DEFAULT_SETTINGS } from '../../sim/protocol/room.ts';
import { button, keyCap, label, linkButton } from '../ui/buttons.ts';
import { el } from '../ui/dom.ts';
import type { Menus } from '../ui/menus.ts';
import { openControls } from './controls-screen.ts';
import { openSettings } from './settings-screen.ts';
import './title-screen.css';

interface TitleActions {
  quickRace(): void;
  setUp(): void;
  host(): void;
}

/** The name as a gauge: most of it solid, and the end hatched beyond the ceiling's post. */
const wordmark = (): HTMLElement =>
  el(
    'h1',
    'wordmark',
    el('span', '', 'Attrition'),
    el('div', 'bar', el('i', 'gap'), el('i', 'level'), el('i', 'lost')),
  );

/** `caption` says what is happening in the race behind it. */
export function titleScreen(menus: Menus, actions: TitleActions, caption: HTMLElement): HTMLElement {
  const { laps, field } = DEFAULT_SETTINGS;
  return el(
    'div',
    'title',
    el(
      'div',
      'title-column',
      el('header', '', wordmark(), el('p', '', 'A car can be repaired, but never to what it was.')),
      el(
        'nav',
        '',
        button('Quick race', actions.quickRace, { kind: 'primary', key: 'Enter', note: `${laps} laps, ${field} cars` }),
        button('Set up a race', actions.setUp, { note: 'Circuit, class, laps' }),
        button('Race with friends', actions.host, { note: 'Share a link' }),
        linkButton('Garage and career', '/garage', { note: 'Cars that age' }),
        el('div', 'pair', linkButton('Time trial', '/garage#trials'), linkButton('Watch', '/watch')),
        el(
          'div',
          'pair',
          button('Settings', () => openSettings(menus)),
          button('How to drive', () => openControls(menus)),
        ),
      ),
      el('footer', '', keyCap('↑'), keyCap('↓'), label('Choose'), keyCap('M'), label('Mute')),
    ),
    caption,
  );
}
