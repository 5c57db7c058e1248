// The career's one large sheet, with a tab for each of its pages.
import { points } from '../../sim/protocol/format.ts';
import { dialog } from '../ui/dialog.ts';
import { el, withAttributes } from '../ui/dom.ts';
import { dealerPage } from './dealer-page.ts';
import type { Office } from './office.ts';
import type { Page } from './page.ts';
import { fact, stop } from './pieces.ts';
import { profilePage } from './profile-page.ts';
import { rivalsPage } from './rivals-page.ts';
import { seasonPage } from './season-page.ts';
import { trialsPage } from './trials-page.ts';
import { wallPage } from './wall-page.ts';
import './hub.css';
import './pages.css';

const PAGES = {
  season: { text: 'Season', page: seasonPage },
  rivals: { text: 'Rivals', page: rivalsPage },
  dealer: { text: 'Cars', page: dealerPage },
  wall: { text: 'The wall', page: wallPage },
  trials: { text: 'Time trial', page: trialsPage },
  profile: { text: 'Profile', page: profilePage },
} as const;

export type PageName = keyof typeof PAGES;

export const isPageName = (name: string): name is PageName => Object.hasOwn(PAGES, name);

export function openHub(office: Office, first: PageName): void {
  const made: Partial<Record<PageName, ReturnType<Page>>> = {};
  let current = first;
  const menu = office.open((view, redraw) => {
    const names = (Object.keys(PAGES) as PageName[]).filter((name) => view.own || name !== 'profile');
    if (!names.includes(current)) current = 'season';
    const turnTo = (name: PageName): void => {
      current = name;
      redraw();
    };
    const tabs = names.map((name) =>
      withAttributes(
        stop(`tab ${name}`, 'tab', () => turnTo(name), PAGES[name].text),
        { 'aria-current': String(name === current) },
      ),
    );
    const close = stop('close', 'tab close', () => office.cockpit.menus.close(menu), 'Garage');
    const draw = (made[current] ??= PAGES[current].page(office, redraw));
    const aside = view.own && fact('Parts', points(view.career.parts));
    const sheet = dialog({ ...draw(view), aside, className: `hub ${current}-page` });
    sheet.querySelector('header')?.after(el('nav', 'tabs', ...tabs, close));
    if (!sheet.querySelector('.primary:enabled')) tabs[names.indexOf(current)].autofocus = true;
    return sheet;
  });
}
