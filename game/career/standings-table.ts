import { PLAYER } from '../../sim/career/career.ts';
import { classAbove } from '../../sim/career/promotion.ts';
import { rivalDriver } from '../../sim/career/rivals.ts';
import { rivalToBeat, type Standing, standingsOf } from '../../sim/career/standings.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { SEASON } from '../../sim/tuning/career.ts';
import { heading } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import { teamStripe } from '../ui/tower-row.ts';
import { chip, readable } from './pieces.ts';

/** The latest rounds whose places are shown. */
const FORM = 4;

export const placeBadge = (place: number | null): HTMLElement =>
  el('span', `placed p${place}`, place === null ? 'Out' : place);

export function standingsTable({ career }: CareerView, racing: boolean): HTMLElement {
  const { season } = career;
  const rival = racing && rivalToBeat(season);
  const promotes = classAbove(season.carClass) !== undefined;
  const row = ({ driver, rank, points, places }: Standing): HTMLElement => {
    const { name, color } = driver === PLAYER ? { name: career.name, color: 'var(--ink)' } : rivalDriver(driver);
    return el(
      'div',
      `row ${driver === PLAYER ? 'mine' : ''} ${promotes && rank === SEASON.promoted ? 'cut' : ''}`,
      el('b', 'rank', rank),
      teamStripe(color),
      el('span', 'name', name),
      driver === rival && chip('Rival', 'rival'),
      ...places.slice(-FORM).map(placeBadge),
      el('b', 'points', points),
    );
  };
  const note = promotes ? `Top ${SEASON.promoted} go up` : 'For the title';
  return el(
    'section',
    'standings-table',
    heading('Standings', note),
    el('div', 'rows', ...standingsOf(season).map((one) => readable(one.driver, row(one)))),
  );
}
