// The cars that have been let go.
import { overall } from '../../sim/car/condition.ts';
import type { RetiredCar } from '../../sim/career/career.ts';
import { MODELS } from '../../sim/career/models.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import { label } from '../ui/buttons.ts';
import { el } from '../ui/dom.ts';
import { ceilingLost } from './car-log.ts';
import { lifeFacts } from './farewell.ts';
import type { Page } from './page.ts';
import { dotted, ownPortrait, readable } from './pieces.ts';

function epitaph({ scars, condition }: RetiredCar): string {
  const worst = scars.toSorted((a, b) => ceilingLost(b) - ceilingLost(a)).at(0);
  const left = `Let go at ${points(overall(condition.ceiling))}% of new.`;
  return worst ? `${left} Its worst day: ${worst.cause}.` : `${left} It never hit a thing.`;
}

/** Painted as it scrolls into view, because a wall may hold a hundred. */
function plinth(portrait: () => HTMLElement): HTMLElement {
  const element = el('div', 'plinth');
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    element.append(portrait());
  });
  observer.observe(element);
  return element;
}

function plaque(car: RetiredCar, index: number): HTMLElement {
  const { name, carClass } = MODELS[car.slot];
  const card = el(
    'article',
    'card tile plaque',
    plinth(() => ownPortrait(carClass, car)),
    label(dotted(name, `Retired in season ${car.season}`)),
    el('h1', '', car.name),
    lifeFacts(car),
    el('p', 'aside', epitaph(car)),
  );
  return readable(`plaque ${index}`, card);
}

const bareWall = (): HTMLElement =>
  el(
    'div',
    'bare',
    el('div', 'bar', el('i', 'gap'), el('i', 'level'), el('i', 'lost')),
    el('h1', '', 'Nothing hangs here yet'),
    el(
      'p',
      'aside',
      'Every car gets slower, however well it is kept. When you retire one at its workbench, it comes here with its record and its scars.',
    ),
  );

export const wallPage: Page =
  () =>
  ({ career: { wall } }) => ({
    title: 'The wall',
    kicker: wall.length ? `${counted(wall.length, 'car')}, retired` : 'Retired cars',
    body: [wall.length ? el('div', 'tiles', ...wall.map(plaque).reverse()) : bareWall()],
  });
