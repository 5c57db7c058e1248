// The driver: their record, their logbook, and the ways to keep their career safe.
import type { Career, PastSeason } from '../../sim/career/career.ts';
import type { Result } from '../../sim/protocol/career-file.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import { LONGEST_NAME } from '../../sim/protocol/room.ts';
import { SERIES } from '../../sim/tuning/career.ts';
import { heading } from '../ui/dialog.ts';
import { el, setChildren, withAttributes } from '../ui/dom.ts';
import { textField } from '../ui/fields.ts';
import { settings } from '../ui/settings.ts';
import { ladder } from './finale-page.ts';
import { keepsakeActions } from './keepsakes.ts';
import type { Page } from './page.ts';
import { fact, kilometres, readable } from './pieces.ts';
import { placeBadge } from './standings-table.ts';

function totals({ cars, wall }: Career): HTMLElement {
  const all = [...cars, ...wall];
  const sum = (field: 'starts' | 'wins' | 'podiums' | 'runs' | 'distance'): number =>
    all.reduce((total, car) => total + car[field], 0);
  return el(
    'div',
    'facts',
    fact('Starts', sum('starts')),
    fact('Wins', sum('wins')),
    fact('Podiums', sum('podiums')),
    fact('Runs', sum('runs')),
    fact('Km', kilometres(sum('distance'))),
    fact('Retired', wall.length),
  );
}

const line = (key: string, badge: HTMLElement, name: string, note: string, paid: number): HTMLElement =>
  readable(
    key,
    el(
      'div',
      'row',
      badge,
      el('span', 'name', name),
      el('span', 'gap', note),
      el('b', 'points', paid > 0 && `+${points(paid)}`),
    ),
  );

const seasonLine = ({ number, carClass, rank, points: scored, bonus }: PastSeason): HTMLElement =>
  line(
    `season ${number}`,
    placeBadge(rank),
    `Season ${number}, ${SERIES[carClass].name}`,
    counted(scored, 'point'),
    bonus,
  );

const resultLine = ({ kind, place, venue, car, paid }: Result, index: number): HTMLElement =>
  line(
    `result ${index}`,
    kind === 'run' ? el('span', 'placed', 'Run') : placeBadge(place),
    kind === 'online' ? `${venue}, online` : venue,
    car,
    paid,
  );

export const profilePage: Page = (office) => {
  const logbook = el('div', 'rows');
  void office.attempt(office.link.get<Result[]>('logbook')).then((results = []) => {
    setChildren(
      logbook,
      ...results.map(resultLine).reverse(),
      results.length === 0 && el('p', 'aside', 'No races or parts runs yet.'),
    );
  });
  const name = textField('Name', office.link.view?.career.name ?? '', LONGEST_NAME, async (text) => {
    if (await office.send({ type: 'rename', name: text })) settings.change({ name: text });
  });
  withAttributes(name.input, { 'data-stop': 'name' });
  return ({ career, own }) => ({
    title: career.name,
    kicker: `Profile ${own?.id}`,
    body: [
      el(
        'div',
        'stack',
        name.element,
        heading('Keep it safe'),
        el(
          'p',
          'aside',
          'There is no account: this browser holds the key. If you lose it, whoever runs the server can send you a sign-in link.',
        ),
        ...keepsakeActions(office),
      ),
      el(
        'div',
        'stack record',
        totals(career),
        ladder(career, career.season.carClass),
        career.history.length > 0 && heading('Seasons', 'Bonus'),
        el('div', 'rows', ...career.history.map(seasonLine).reverse()),
        heading('Logbook', 'Parts'),
        logbook,
      ),
    ],
  });
};
