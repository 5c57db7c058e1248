// The followed car or its driver: a picture, their ratings and the roster's own fields.
import type { CustomField, Entrant } from '../../../sim/drivers/entrant.ts';
import type { CarView, RaceView } from '../../../sim/protocol/race-view.ts';
import { liveryOf } from '../../cars/livery.ts';
import { paintPortrait } from '../../cars/portrait.ts';
import { scarsOf } from '../../cars/scars.ts';
import { label } from '../../ui/buttons.ts';
import { el, setChildren, svg, withAttributes } from '../../ui/dom.ts';
import { createMeter } from '../../ui/gauge.ts';
import type { Panel, Viewer } from '../viewer.ts';
import { artwork, key, region, setPressed } from './controls.ts';

/** Pictures' addresses, in place of the painted ones. */
interface CardArt {
  readonly carOverview?: string;
  readonly helmet?: string;
}

const TOP_RATING = 100;

const spaced = (name: string): string => name.replace(/[A-Z]/g, ' $&');

function portrait({ setup }: RaceView, { entrant, condition }: CarView): HTMLElement {
  const canvas = withAttributes(el('canvas'), { width: 520, height: 200 });
  void paintPortrait(canvas, setup.carClass, liveryOf(entrant), condition);
  return canvas;
}

function helmet(entrant: Entrant): SVGElement {
  const { color, trim } = liveryOf(entrant);
  return svg(
    'svg',
    { viewBox: '0 0 100 80', 'aria-hidden': 'true' },
    svg('path', {
      fill: color,
      d: 'M10 44C10 18 28 4 52 4c22 0 35 14 38 34l3 24c0 8-6 13-16 14L22 68C14 62 10 54 10 44z',
    }),
    svg('path', { fill: trim, d: 'M17 21C34 10 62 10 82 19l3 6C62 17 34 17 13 29z' }),
    svg('path', { fill: '#161a33', opacity: 0.3, d: 'M11 52c22 10 54 14 82 11-1 8-6 12-16 13L22 68c-6-4-9-9-11-16z' }),
    svg('path', { fill: '#171a26', d: 'M54 30h35l3 22c-16 1-30-2-40-8-5-4-4-14 2-14z' }),
    svg('path', { fill: '#6cc8f0', opacity: 0.6, d: 'M66 33h21l1 6H63z' }),
    svg('text', { x: 31, y: 50, fill: trim }, entrant.icon),
  );
}

const ratingRows = (ratings: Readonly<Record<string, number>>): HTMLElement[] =>
  Object.entries(ratings).map(([name, rating]) =>
    el(
      'div',
      'rating',
      label(spaced(name)),
      createMeter('', rating / TOP_RATING).element,
      el('b', '', Math.round(rating)),
    ),
  );

const fieldRows = (fields: readonly CustomField[]): HTMLElement[] =>
  fields.map((field) => el('div', 'custom-field', label(field.label), el('p', '', field.value)));

export function createRatingsCard(viewer: Viewer, art: CardArt = {}): Panel {
  let chosen: 'Car' | 'Driver' | undefined;
  let drawn = '';
  const tabs = (['Car', 'Driver'] as const).map((name) => {
    const turn = (): void => {
      chosen = name;
      viewer.refresh();
    };
    return key('', turn, name);
  });
  const [name, body] = [el('h2'), el('div', 'sheet-body')];
  return {
    element: region('Ratings', 'panel ratings', el('header', '', name, ...tabs), body),
    update(view, car) {
      const { entrant } = car;
      const page = chosen ?? (entrant.customFields.length ? 'Driver' : 'Car');
      const wanted = JSON.stringify([page, entrant.id, entrant.color, view.setup.seed, scarsOf(car.condition)]);
      if (wanted === drawn) return;
      drawn = wanted;
      const ofCar = page === 'Car';
      const subject = ofCar ? entrant.vehicle : entrant;
      const own = ofCar ? art.carOverview : art.helmet;
      const picture = own ? artwork('', own) : ofCar ? portrait(view, car) : helmet(entrant);
      for (const tab of tabs) setPressed(tab, tab.textContent === page);
      setChildren(name, subject.name);
      setChildren(body, el('figure', '', picture), ...ratingRows(subject.ratings), ...fieldRows(subject.customFields));
    },
  };
}
