import type { CarView } from '../../sim/protocol/race-view.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { liveryOf } from '../cars/livery.ts';
import { paintPortrait } from '../cars/portrait.ts';
import { el, withAttributes } from '../ui/dom.ts';

/** The car as the race has left it. */
export function carPortrait(carClass: CarClass, { entrant, condition }: CarView): HTMLElement {
  const canvas = withAttributes(el('canvas', 'car-portrait'), { width: 1110, height: 450, 'aria-hidden': 'true' });
  void paintPortrait(canvas, carClass, liveryOf(entrant), condition);
  return canvas;
}
