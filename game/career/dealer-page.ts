// Every car of the garage at a glance, owned or for sale.
import { type GarageCar, garageCars } from '../../sim/career/cars.ts';
import { LOANER_SLOT, MODELS } from '../../sim/career/models.ts';
import { licenceProblem } from '../../sim/career/promotion.ts';
import { purchaseProblem } from '../../sim/career/workbench.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { points } from '../../sim/protocol/format.ts';
import { SERIES } from '../../sim/tuning/career.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { label } from '../ui/buttons.ts';
import { heading } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import { createConditionGauges } from '../ui/gauge.ts';
import type { Office } from './office.ts';
import type { Page } from './page.ts';
import { AWAY, CLASS_NAMES, chip, ownPortrait, stop } from './pieces.ts';
import { openWorkbench } from './workbench.ts';

function carTile(office: Office, { career, away }: CareerView, car: GarageCar): HTMLElement {
  const { price, character } = MODELS[car.slot];
  const where = away[car.slot];
  const tag = car.owned
    ? chip(where ? AWAY[where] : car.slot === LOANER_SLOT ? 'On loan' : 'Owned', 'owned on')
    : chip(`${points(price)} parts`, purchaseProblem(career, car.slot) ? 'price' : 'price on');
  return stop(
    `slot ${car.slot}`,
    'card stall',
    () => openWorkbench(office, car.slot),
    el('div', 'plinth', ownPortrait(car.carClass, car)),
    el(
      'div',
      'stack',
      el('h1', '', car.name),
      car.owned ? createConditionGauges(car.condition).element : el('p', 'aside', character),
    ),
    el('div', 'tags', label(car.slot === LOANER_SLOT ? 'Out front' : `Bay ${car.slot + 1}`), tag),
  );
}

export const dealerPage: Page = (office) => (view) => {
  const standing = ({ slot }: GarageCar): number => (slot === LOANER_SLOT ? Number.MAX_VALUE : MODELS[slot].price);
  const cars = garageCars(view.career).sort((a, b) => standing(a) - standing(b));
  const rows = CAR_CLASSES.map((carClass) => {
    const problem = licenceProblem(view.career, carClass);
    const licence = el(
      'div',
      'licence',
      el('h1', '', problem ? 'Locked' : 'Licensed'),
      el('p', 'aside', problem ?? `These race in the ${SERIES[carClass].name}.`),
    );
    const tiles = cars.filter((car) => MODELS[car.slot].carClass === carClass).map((car) => carTile(office, view, car));
    return el(
      'section',
      `stalls ${problem ? 'locked' : ''}`,
      heading(CLASS_NAMES[carClass]),
      ...tiles,
      carClass !== MODELS[LOANER_SLOT].carClass && licence,
    );
  });
  return { title: 'Cars', kicker: 'Yours and the dealer’s · Choose one for its workbench', body: rows };
};
