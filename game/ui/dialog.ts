import { button, label } from './buttons.ts';
import { type Child, el, withAttributes } from './dom.ts';
import type { Menus } from './menus.ts';

export interface DialogParts {
  readonly title: string;
  /** Small capitals above the title. */
  readonly kicker?: string;
  /** At the right-hand end of the header. */
  readonly aside?: Child;
  readonly body: readonly Child[];
  /** Buttons along the foot. */
  readonly actions?: readonly Child[];
  /** `narrow`, `wide` or a class of your own. */
  readonly className?: string;
}

/** An amber-headed sheet in the middle of a dimmed screen. Show it with `menus.open({ element })`. */
export function dialog({ title, kicker, aside, body, actions, className = '' }: DialogParts): HTMLElement {
  const sheet = el(
    'section',
    `panel sheet ${className}`,
    el('header', '', el('div', '', kicker && label(kicker), el('h1', '', title)), aside),
    el('div', 'body', ...body),
    actions && el('footer', '', ...actions),
  );
  return el('div', 'scrim', withAttributes(sheet, { role: 'dialog', 'aria-modal': 'true', 'aria-label': title }));
}

/** A heading inside a sheet, with an optional note at the right. */
export const heading = (text: string, note?: Child): HTMLElement => el('h2', '', text, note && el('small', '', note));

export const notice = (title: string, sentence: string, ...actions: Child[]): HTMLElement =>
  dialog({ title, className: 'narrow', body: [el('p', '', sentence)], actions: actions.length ? actions : undefined });

/** Asks before something that cannot be undone. */
export function confirmFirst(menus: Menus, title: string, sentence: string, verb: string, act: () => void): void {
  const agree = (): void => {
    menus.close();
    act();
  };
  const cancel = button('Cancel', () => menus.close(), { kind: 'primary' });
  menus.open({ element: notice(title, sentence, cancel, button(verb, agree, { kind: 'danger' })) });
}

/** A line that shows for a few seconds, over everything. */
export function toast(overlay: HTMLElement, sentence: string): void {
  overlay.querySelector('.toast')?.remove();
  const element = withAttributes(el('p', 'toast', sentence), { role: 'alert' });
  element.addEventListener('animationend', () => element.remove());
  overlay.append(element);
}
