// The sheet at the right of the garage: one car's state, and all that its owner can do to it.
import { SUBSYSTEMS, type Subsystem } from '../../sim/car/condition.ts';
import { carAt, type GarageCar } from '../../sim/career/cars.ts';
import { LOANER_SLOT, MODELS } from '../../sim/career/models.ts';
import { purchaseProblem, quoteRepair } from '../../sim/career/workbench.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import { ECONOMY } from '../../sim/tuning/career.ts';
import { label } from '../ui/buttons.ts';
import { confirmFirst, heading } from '../ui/dialog.ts';
import { type Child, el, percent, withAttributes } from '../ui/dom.ts';
import { createConditionGauges, gaugeLegend } from '../ui/gauge.ts';
import { ratingsSection, scarsSection } from './car-log.ts';
import { openFarewell } from './farewell.ts';
import type { Office } from './office.ts';
import { openPaintShop } from './paint-shop.ts';
import {
  AWAY,
  action,
  CLASS_NAMES,
  dotted,
  enabledIf,
  fact,
  kilometres,
  outlook,
  ownPortrait,
  repairBill,
  stop,
} from './pieces.ts';
import './workbench.css';

function repairSections(office: Office, { career, own, away }: CareerView, car: GarageCar): HTMLElement[] {
  const { condition } = car;
  const where = away[car.slot];
  const all = quoteRepair(condition, own ? career.parts : 0);
  const gauges = createConditionGauges(condition, all.after.level);
  const state = el(
    'section',
    '',
    heading('Condition', 'Level / ceiling'),
    gauges.element,
    gaugeLegend(),
    outlook(condition),
  );
  if (!own) return [state];

  /** While it has the focus, the gauges show what it would do. */
  function offer(subsystem: Subsystem | undefined, className: string, ...content: Child[]): HTMLElement {
    const { after, cost } = quoteRepair(condition, career.parts, subsystem);
    const repair = (): void => void office.send({ type: 'repair', car: car.id, subsystem });
    const element = stop(`repair ${subsystem ?? 'all'}`, className, repair, ...content);
    element.addEventListener('focus', () => gauges.update(condition, after.level));
    element.addEventListener('blur', () => gauges.update(condition, all.after.level));
    return enabledIf(!where && points(cost) > 0, element);
  }
  const rows = SUBSYSTEMS.map((part) => {
    const { after, cost } = quoteRepair(condition, career.parts, part);
    return offer(
      part,
      'repair',
      el('span', '', part),
      el('b', '', points(condition.level[part])),
      el('i'),
      el('b', 'after', points(after.level[part])),
      el('b', 'lost', 100 - points(condition.ceiling[part]) || '–'),
      el('b', '', points(cost) || '–'),
    );
  });
  const needed = repairBill(condition);
  const cost = points(all.cost);
  const words = where
    ? AWAY[where]
    : needed === 0
      ? 'Nothing to repair'
      : cost === 0
        ? 'No parts left'
        : cost < needed
          ? 'Worst first'
          : 'Repair all';
  const price =
    !where && needed > 0 && el('b', '', cost < needed ? `${cost} of ${needed} parts` : counted(cost, 'part'));
  const head = el('h2', '', 'Repair', el('small', '', 'Stays lost'), el('small', '', 'Parts'));
  return [state, el('section', 'repairs', head, ...rows, offer(undefined, 'button primary', words, price))];
}

function ownerActions(office: Office, { away }: CareerView, car: GarageCar): Child[] {
  const home = !away[car.slot];
  if (car.slot !== LOANER_SLOT) {
    return [
      enabledIf(
        home,
        action('Paint, name', () => openPaintShop(office, car)),
      ),
      enabledIf(
        home,
        action('Retire', () => openFarewell(office, car), { kind: 'danger' }),
      ),
    ];
  }
  const swap = (): void =>
    confirmFirst(
      office.cockpit.menus,
      'Swap the loaner?',
      'The yard takes this one back and sends another, just as worn. It is free.',
      'Swap',
      () => office.send({ type: 'retire', car: car.id }),
    );
  return [enabledIf(home, action('Swap', swap, { note: `You keep ${percent(ECONOMY.loanerShare)} of pay` }))];
}

function saleSections(office: Office, { career, own }: CareerView, car: GarageCar): Child[] {
  const { price, character } = MODELS[car.slot];
  const problem = purchaseProblem(career, car.slot);
  const buy = (): void =>
    confirmFirst(
      office.cockpit.menus,
      `Buy the ${car.name}?`,
      `It costs ${points(price)} parts, which leaves you ${points(career.parts) - points(price)} for repairs.`,
      'Buy',
      async () =>
        (await office.send({ type: 'buy', slot: car.slot })) &&
        office.say(`The ${car.name} is yours. It will never be this good again.`),
    );
  return [
    el(
      'section',
      'for-sale',
      ownPortrait(car.carClass, car),
      el('p', '', character),
      el('p', 'aside', 'Try it in the yard for free.'),
    ),
    ratingsSection(car),
    own &&
      el(
        'section',
        'repairs',
        el('div', 'facts', fact('Price', points(price)), fact('Your parts', points(career.parts))),
        enabledIf(!problem, stop('buy', 'button primary', buy, 'Buy', el('b', '', `${points(price)} parts`))),
        problem && el('p', 'aside', problem),
      ),
  ];
}

/** `lead` opens or closes it: the last thing in its foot. */
export function workbenchSheet(office: Office, view: CareerView, slot: number, lead: Child): HTMLElement {
  const car = carAt(view.career, slot);
  const place = slot === LOANER_SLOT ? 'Out front' : `Bay ${slot + 1}`;
  const story = car.owned
    ? [counted(car.starts, 'start'), counted(car.wins, 'win'), `${kilometres(car.distance)} km`]
    : ['For sale'];
  const title = el(
    'div',
    '',
    label(dotted(place, CLASS_NAMES[car.carClass], ...story)),
    el('h1', car.name.length > 14 ? 'long' : '', car.name),
  );
  const sections = car.owned
    ? [...repairSections(office, view, car), ratingsSection(car), scarsSection(car)]
    : saleSections(office, view, car);
  const sheet = el(
    'aside',
    `panel sheet workbench ${car.owned ? '' : 'unowned'}`,
    el('header', '', title, el('b', 'plate', car.number)),
    el('div', 'body', ...sections),
    el('footer', '', ...(view.own && car.owned ? ownerActions(office, view, car) : []), lead),
  );
  return withAttributes(sheet, { 'aria-label': `Workbench: ${car.name}` });
}

export function openWorkbench(office: Office, slot: number): void {
  const close = (): void => office.cockpit.menus.close(menu);
  const menu = office.open((view) => {
    const { owned, condition } = carAt(view.career, slot);
    const done = action('Done', close, { kind: 'quiet' });
    done.autofocus = owned && repairBill(condition) === 0;
    const scrim = el('div', 'scrim beside', workbenchSheet(office, view, slot, done));
    scrim.addEventListener('click', ({ target }) => target === scrim && close());
    return scrim;
  });
}
