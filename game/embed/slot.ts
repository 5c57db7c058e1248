// A place in the host's page. Its shadow root keeps our styles in and theirs out.
import { label } from '../ui/buttons.ts';
import { el, setAttribute, setChildren } from '../ui/dom.ts';
import css from './embed.css?text';
import type { Settings } from './options.ts';
import { applyTheme, cssValue } from './theme.ts';

let sheet: CSSStyleSheet | undefined;

function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  return sheet;
}

export class Slot {
  /** Never defined as a custom element: the name only keeps the page's rules for `div` away. */
  readonly host = document.createElement('attrition-race');
  private readonly inside = el('div', 'ui');

  /** A slot that `holdsCanvas` keeps the view's height while it waits, so that the page does not jump. */
  constructor(
    root: Element,
    readonly holdsCanvas: boolean,
  ) {
    const shadow = this.host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sharedSheet()];
    shadow.append(el('div', 'reset', this.inside));
    root.append(this.host);
  }

  dress({ theme, assets, ui }: Settings): void {
    const height = cssValue(theme.viewHeight);
    const fills = this.holdsCanvas && height.endsWith('%');
    applyTheme(this.inside, fills ? { ...theme, viewHeight: '100%' } : theme, assets.panel);
    this.inside.classList.toggle('fills', fills);
    this.host.style.height = fills ? height : '';
    setAttribute(this.inside, 'data-tower-fit', ui.towerFit);
  }

  show(content: HTMLElement): void {
    setAttribute(this.host, 'aria-busy', false);
    setChildren(this.inside, content);
  }

  showLoading(): void {
    this.say(label('Loading'));
    setAttribute(this.host, 'aria-busy', true);
  }

  say(words: HTMLElement): void {
    this.show(el('div', `panel placeholder ${this.holdsCanvas ? 'tall' : ''}`, words));
  }
}
