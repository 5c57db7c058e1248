// The small buttons that the broadcast's bars are made of.
import { type Child, el, setAttribute, svg, withAttributes } from '../../ui/dom.ts';

/** Outlines on a square of 16. */
const ICONS = {
  play: 'M3 1l11 7-11 7z',
  pause: 'M3 1h4v14H3zM9 1h4v14H9z',
  back: 'M8 2v12L0 8zM16 2v12L8 8z',
  forward: 'M0 2v12l8-6zM8 2v12l8-6z',
  closer: 'M2 7h5V2h2v5h5v2H9v5H7V9H2z',
  wider: 'M2 7h12v2H2z',
  close: 'M3.4 2 8 6.6 12.6 2 14 3.4 9.4 8l4.6 4.6-1.4 1.4L8 9.4 3.4 14 2 12.6 6.6 8 2 3.4z',
  download: 'M7 1h2v6h3.5L8 12 3.5 7H7zM2 13h12v2H2z',
  keep: 'M3 1h10v14l-5-4-5 4z',
  sound: 'M1 5h3l4-4v14l-4-4H1zM10 5h2v6h-2zM13.5 2h2v12h-2z',
  muted: 'M1 5h3l4-4v14l-4-4H1zM10 7h6v2h-6z',
  list: 'M1 2h14v2H1zM1 7h14v2H1zM1 12h14v2H1z',
} as const;

type Icon = keyof typeof ICONS;

/** A word to press. */
export function key(className: string, onPress: () => void, ...face: Child[]): HTMLButtonElement {
  const element = withAttributes(el('button', `key ${className}`, ...face), { type: 'button' });
  element.addEventListener('click', onPress);
  return element;
}

export function setIcon(button: HTMLElement, icon: Icon, name: string): void {
  if (!button.firstChild) button.append(svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path')));
  setAttribute(button.querySelector('path') as Element, 'd', ICONS[icon]);
  setAttribute(button, 'aria-label', name);
  setAttribute(button, 'title', name);
}

export function iconKey(icon: Icon, name: string, onPress: () => void): HTMLButtonElement {
  const element = key('icon', onPress);
  setIcon(element, icon, name);
  return element;
}

export function iconLink(icon: Icon, name: string, href: string): HTMLAnchorElement {
  const element = withAttributes(el('a', 'key icon'), { href });
  setIcon(element, icon, name);
  return element;
}

export const setPressed = (button: HTMLElement, pressed: boolean): void =>
  setAttribute(button, 'aria-pressed', pressed);

export const region = (name: string, className: string, ...children: Child[]): HTMLElement =>
  withAttributes(el('section', className, ...children), { 'aria-label': name });

/** A picture that only decorates. */
export const artwork = (className: string, src: string): HTMLElement =>
  withAttributes(el('img', className), { src, alt: '' });
