// Moves the browser's own focus around a menu by direction, for arrow keys and pads alike.

export type Direction = 'up' | 'down' | 'left' | 'right';

const STOPS = 'button:enabled, a[href], input[type=text], textarea, select, [tabindex="0"]';
/** How much a step sideways counts against a stop, beside a step in the direction asked for. */
const SIDEWAYS_COST = 4;

const nudges = new WeakMap<Element, (by: number) => void>();

/** While this element has the focus, left and right call back with -1 and 1 instead of leaving it. */
export function onNudge(element: Element, listener: (by: number) => void): void {
  nudges.set(element, listener);
}

export const stopsIn = (menu: Element): HTMLElement[] =>
  [...menu.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.getClientRects().length > 0);

export function focusFirst(menu: Element): void {
  const stops = stopsIn(menu);
  const first = stops.find((stop) => stop.autofocus) ?? stops.find((stop) => stop.matches('.primary')) ?? stops[0];
  first?.focus({ preventScroll: true });
}

/** How far `to` lies beyond `from` in a direction, and how far it misses to the side, px. */
function reach(from: DOMRect, to: DOMRect, direction: Direction): { ahead: number; aside: number } {
  const vertical = direction === 'up' || direction === 'down';
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const aside = vertical
    ? Math.max(0, to.left - from.right, from.left - to.right)
    : Math.max(0, to.top - from.bottom, from.top - to.bottom);
  return { ahead, aside };
}

/** Up and down wrap round at the ends. */
export function navigate(menu: Element, direction: Direction): void {
  const current = document.activeElement;
  if (!current || !menu.contains(current)) return focusFirst(menu);
  const sideways = direction === 'left' || direction === 'right';
  const nudge = nudges.get(current);
  if (sideways && nudge) return nudge(direction === 'left' ? -1 : 1);

  const from = current.getBoundingClientRect();
  const others = stopsIn(menu)
    .filter((stop) => stop !== current)
    .map((stop) => ({ stop, ...reach(from, stop.getBoundingClientRect(), direction) }))
    .sort((a, b) => a.ahead + a.aside * SIDEWAYS_COST - (b.ahead + b.aside * SIDEWAYS_COST));
  const next = others.find(({ ahead }) => ahead > -2) ?? (sideways ? undefined : others[0]);
  next?.stop.focus();
}
