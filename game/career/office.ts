// What every career screen is handed, and the way that they all follow changes.
import type { CareerCommand, CareerView } from '../../sim/protocol/career-messages.ts';
import type { Cockpit } from '../play/cockpit.ts';
import { toast } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import type { Menu } from '../ui/menus.ts';
import { focusFirst } from '../ui/navigation.ts';
import type { CareerLink } from './career-link.ts';

type Render = (view: CareerView, redraw: () => void) => HTMLElement;

/** A stop is known by its name, so that the focus stays on it when the screen is drawn again. */
const NAMED = '[data-stop], [aria-label][tabindex]';
const nameOf = (stop: Element | null): string | null | undefined =>
  stop?.getAttribute('data-stop') ?? stop?.getAttribute('aria-label');

function replaceKeepingPlace(host: HTMLElement, screen: HTMLElement): void {
  const focused = host.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = host.querySelector('.body')?.scrollTop ?? 0;
  host.classList.toggle('redrawn', host.hasChildNodes());
  host.replaceChildren(screen);
  host.querySelector('.body')?.scrollTo(0, scrolled);
  if (!focused) return;
  const same = [...host.querySelectorAll<HTMLElement>(NAMED)].find((stop) => nameOf(stop) === nameOf(focused));
  if (same && !same.matches(':disabled')) same.focus({ preventScroll: true });
  else focusFirst(host);
}

export class Office {
  constructor(
    readonly cockpit: Cockpit,
    readonly link: CareerLink,
  ) {}

  /** Shows whatever goes wrong, and then resolves to undefined. */
  async attempt<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      return void this.say((error as Error).message);
    }
  }

  say(sentence: string): void {
    toast(this.cockpit.overlay, sentence);
  }

  send(command: CareerCommand): Promise<{ readonly link?: string } | undefined> {
    return this.attempt(this.link.post(command));
  }

  /** Sends a command that answers with a seat, and takes it. */
  async go(command: CareerCommand): Promise<void> {
    const answer = await this.send(command);
    if (answer?.link) location.assign(answer.link);
  }

  /** Opens a menu that is drawn again whenever the career changes. */
  open(render: Render): Menu {
    const element = el('div', 'career');
    const redraw = (): void => {
      if (this.link.view) replaceKeepingPlace(element, render(this.link.view, redraw));
    };
    const menu = { element, onClose: this.link.onChange(redraw) };
    redraw();
    this.cockpit.menus.open(menu);
    return menu;
  }
}
