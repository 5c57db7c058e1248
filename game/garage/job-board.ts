import { routeOf } from '../../sim/garage/district/rounds.ts';
import type { Job } from '../../sim/garage/jobs.ts';
import { formatKilometres, formatTime, points } from '../../sim/protocol/format.ts';
import type { GarageCommand } from '../../sim/protocol/garage.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import type { JobKind } from '../../sim/tuning/streets.ts';
import { button, label } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { el, setText } from '../ui/dom.ts';
import type { Menus } from '../ui/menus.ts';
import type { GarageView } from './connection.ts';
import { createDistrictMap } from './district-map.ts';
import './job-board.css';

const TERMS: Readonly<Record<JobKind, string>> = {
  regular: 'Steady money, and a little more for being quick.',
  express: 'The biggest bonus, and it goes fast.',
  fragile: 'Every knock breaks some of the load, and of the pay.',
  salvage: 'One stop is down a dirt track, which is hard on tires.',
};

function jobCard(job: Job, carClass: CarClass): HTMLButtonElement {
  return el(
    'button',
    'job',
    el('span', `chip on ${job.kind}`, job.kind),
    el('b', '', job.cargo),
    el('strong', 'figure', points(job.pay)),
    el(
      'small',
      '',
      `${job.stops
        .slice(0, -1)
        .map(({ name }) => name)
        .join(' · ')} · ${formatKilometres(job.length, 1)}`,
    ),
    el('span', 'bonus', `+${points(job.bonus)} inside ${formatTime(job.times[carClass][0], 0)}`),
  );
}

/** Times are for the class of the car that the player is in, or else of the loaner, which is the class being raced. */
export function openJobBoard(menus: Menus, { state, me }: GarageView, send: (command: GarageCommand) => void): void {
  const { carClass } = state.cars[me.seat?.place ?? state.cars.length - 1];
  const map = createDistrictMap();
  const terms = el('p');
  const cards = state.board.map((job) => {
    const card = jobCard(job, carClass);
    card.addEventListener('focus', () => {
      const road = routeOf(job.stops, 'road');
      map.showRoute(road, routeOf(job.stops, 'quick'), job.stops);
      setText(terms, `${TERMS[job.kind]} The bonus is gone at ${formatTime(job.times[carClass][1], 0)}.`);
    });
    card.addEventListener('click', () => {
      menus.close();
      send({ type: 'accept', job: job.kind });
    });
    return card;
  });
  const legend = el(
    'div',
    'map-legend',
    el('i', 'route'),
    label('By road'),
    el('i', 'cut'),
    label('Short cut'),
    el('b', '', '×'),
    label('Road closed'),
  );
  const rule = me.isOwner
    ? 'Pay is in parts. The clock starts at the gate. Out there, wear and damage are for good.'
    : `Only ${state.owner} can take a job. Ride along!`;
  menus.open({
    element: dialog({
      title: 'Parts runs',
      kicker: `The job board · times for ${carClass} cars`,
      className: 'wide job-board',
      body: [el('div', 'columns', el('div', 'stack', ...cards), el('div', 'stack', map.element, legend, terms))],
      actions: [button('Close', () => menus.close(), { key: 'Esc' }), el('p', 'aside', rule)],
    }),
  });
}
