import type { CarView } from '../../sim/protocol/race-view.ts';
import { compoundBadge, setCompound } from './compound.ts';
import { el, setAttribute, setText, setVariable } from './dom.ts';

interface TowerRow {
  readonly element: HTMLElement;
  /** `mine` marks your car, or the one that you follow. */
  update(car: CarView, name: string, gap: string, mine: boolean): void;
}

/** The slanted stripe of colour that stands beside a name. */
export const teamStripe = (color: string): HTMLElement => setVariable(el('i', 'stripe'), '--color', color);

export function createTowerRow(tag: 'div' | 'button' = 'div'): TowerRow {
  const rank = el('b', 'rank');
  const stripe = teamStripe('transparent');
  const nameText = el('span', 'name');
  const gapText = el('span', 'gap');
  const compound = compoundBadge();
  const element = el(tag, 'row', rank, stripe, nameText, gapText, compound);
  return {
    element,
    update(car, name, gap, mine) {
      element.classList.toggle('mine', mine);
      setAttribute(element, 'data-car', car.entrant.id);
      setAttribute(element, 'data-status', car.status);
      setText(rank, car.rank);
      setVariable(stripe, '--color', car.entrant.color);
      setText(nameText, name);
      setText(gapText, gap);
      setCompound(compound, car.compound);
    },
  };
}
