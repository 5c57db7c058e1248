// The stack of open menus. The top one has the keyboard and the pad; those below it are hidden.
import { MENU_BUTTONS, watchPad } from '../input/pad.ts';
import { type Direction, focusFirst, navigate, stopsIn } from './navigation.ts';

export interface Menu {
  readonly element: HTMLElement;
  /** What Esc or a pad's B does. By default it closes the menu; null does nothing. */
  readonly back?: (() => void) | null;
  readonly onClose?: () => void;
}

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');

export class Menus {
  private readonly stack: { menu: Menu; opener: Element | null }[] = [];
  /** Keys that have gone down since the top menu opened: one still held from driving must not move through it. */
  private readonly fresh = new Set<string>();
  /** Called on each move and each press, for a sound. */
  onUse: (kind: 'move' | 'press') => void = () => {};

  constructor(private readonly overlay: HTMLElement) {
    addEventListener('keydown', (event) => this.keyDown(event));
    overlay.addEventListener('click', () => this.isOpen && this.onUse('press'), { capture: true });
    overlay.addEventListener('pointermove', (event) => this.hover(event));
    watchPad((pressed) => this.padDown(pressed));
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  private get top(): Menu | undefined {
    return this.stack.at(-1)?.menu;
  }

  open(menu: Menu): void {
    this.stack.push({ menu, opener: document.activeElement });
    this.overlay.append(menu.element);
    this.restack();
    focusFirst(menu.element);
  }

  /** Closes the top menu, or this one and all above it. */
  close(menu: Menu | undefined = this.top): void {
    const depth = this.stack.findIndex((entry) => entry.menu === menu);
    if (depth < 0) return;
    const closed = this.stack.splice(depth);
    for (const entry of closed) entry.menu.element.remove();
    this.restack();
    if (this.top && closed[0].opener instanceof HTMLElement) closed[0].opener.focus();
    for (const entry of closed.reverse()) entry.menu.onClose?.();
  }

  closeAll(): void {
    if (this.isOpen) this.close(this.stack[0].menu);
  }

  private restack(): void {
    this.fresh.clear();
    for (const { menu } of this.stack) menu.element.hidden = menu !== this.top;
    this.overlay.classList.toggle('has-menu', this.isOpen);
  }

  private back({ back }: Menu): void {
    if (back === undefined) this.close();
    else back?.();
  }

  private move(menu: Menu, direction: Direction): void {
    navigate(menu.element, direction);
    this.onUse('move');
  }

  private press({ element }: Menu): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && element.contains(focused)) focused.click();
    else focusFirst(element);
  }

  private keyDown(event: KeyboardEvent): void {
    const menu = this.top;
    if (!menu || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const { code, repeat } = event;
    const confirms = code === 'Enter' || code === 'NumpadEnter' || code === 'Space';
    if (!repeat) this.fresh.add(code);
    if (isTyping(event) && !['ArrowUp', 'ArrowDown', 'Escape'].includes(code)) return;
    if (!confirms && code !== 'Escape' && !DIRECTIONS[code]) return;
    event.preventDefault();
    if (DIRECTIONS[code]) {
      if (this.fresh.has(code)) this.move(menu, DIRECTIONS[code]);
    } else if (!repeat) {
      if (confirms) this.press(menu);
      else this.back(menu);
    }
  }

  private padDown(pressed: number): boolean {
    const menu = this.top;
    if (!menu) return false;
    const meaning = MENU_BUTTONS[pressed];
    if (meaning === 'press') this.press(menu);
    else if (meaning === 'back') this.back(menu);
    else if (meaning) this.move(menu, meaning);
    return true;
  }

  /** The focus follows the mouse, so a menu never has two highlights. Typing keeps it. */
  private hover({ target, pointerType }: PointerEvent): void {
    if (!this.top || pointerType !== 'mouse' || document.activeElement?.matches('input[type=text], textarea')) return;
    const stop = stopsIn(this.top.element).find((candidate) => target instanceof Node && candidate.contains(target));
    if (!stop?.matches('input, textarea')) stop?.focus({ preventScroll: true });
  }
}
