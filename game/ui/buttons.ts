import { type Child, el, setText, withAttributes } from './dom.ts';

export interface ButtonLook {
  /** `primary` is the one thing that most people do next; it takes the focus when its menu opens. */
  readonly kind?: 'primary' | 'quiet' | 'danger';
  /** A key that does the same. */
  readonly key?: string;
  /** A few words at the right-hand end. */
  readonly note?: string;
}

export const keyCap = (name: string): HTMLElement => el('kbd', '', name);

/** Small tracked capitals. */
export const label = (...children: Child[]): HTMLElement => el('span', 'label', ...children);

const face = (text: string, { key, note }: ButtonLook): Child[] => [
  key && keyCap(key),
  el('span', '', text),
  note && el('small', '', note),
];

export function button(text: string, onPress: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const element = el('button', `button ${look.kind ?? ''}`, ...face(text, look));
  element.type = 'button';
  element.addEventListener('click', onPress);
  return element;
}

/** A link that looks like a button. */
export const linkButton = (text: string, href: string, look: ButtonLook = {}): HTMLAnchorElement =>
  withAttributes(el('a', `button ${look.kind ?? ''}`, ...face(text, look)), { href });

/** Shows a link or a code, and copies it when pressed. A page on plain HTTP has no clipboard, so it selects instead. */
export function copyButton(name: string, text: string): HTMLButtonElement {
  const value = el('code', '', text);
  const note = el('small', '', 'Copy');
  const element = el('button', 'copy', label(name), value, note);
  element.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text);
      setText(note, 'Copied');
    } catch {
      getSelection()?.selectAllChildren(value);
      setText(note, 'Selected');
    }
  });
  element.addEventListener('blur', () => setText(note, 'Copy'));
  return element;
}
