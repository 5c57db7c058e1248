import type { Compound } from '../../sim/tuning/tread.ts';
import { el, setAttribute, setText } from './dom.ts';

export function setCompound(badge: HTMLElement, compound: Compound): void {
  setAttribute(badge, 'data-compound', compound);
  setAttribute(badge, 'title', compound);
  setText(badge, compound[0].toUpperCase());
}

/** A ringed S, M or H. */
export function compoundBadge(compound: Compound = 'medium'): HTMLElement {
  const badge = el('i', 'compound');
  setCompound(badge, compound);
  return badge;
}
