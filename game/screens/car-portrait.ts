import type { Condition } from '../../sim/car/condition.ts';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { liveryOf } from '../cars/livery.ts';
import { paintPortrait } from '../cars/portrait.ts';
import { el, withAttributes } from '../ui/dom.ts';

export function carPortrait(carClass: CarClass, entrant: Entrant, condition: Condition): HTMLElement {
  const canvas = withAttributes(el('canvas', 'car-portrait'), { width: 1110, height: 450, 'aria-hidden': 'true' });
  void paintPortrait(canvas, carClass, liveryOf(entrant), condition);
  return canvas;
}
