// What every page that is played has: a place for the world, an overlay, menus, input and sound.
import { Input } from '../input/input.ts';
import { connectSpeakers, type Speakers } from '../sound/speakers.ts';
import { el } from '../ui/dom.ts';
import { loadFonts } from '../ui/fonts.ts';
import { Menus } from '../ui/menus.ts';
import { createOverlay } from '../ui/overlay.ts';

export interface Cockpit {
  /** Fills the window. The canvas goes in it. */
  readonly world: HTMLElement;
  readonly overlay: HTMLElement;
  readonly menus: Menus;
  readonly input: Input;
  readonly speakers: Speakers;
}

export function createCockpit(): Cockpit {
  void loadFonts();
  const world = document.body.appendChild(el('div', 'world'));
  const overlay = createOverlay();
  const menus = new Menus(overlay);
  const speakers = connectSpeakers();
  menus.onUse = (kind) => speakers.sound?.play(kind);
  return { world, overlay, menus, input: new Input(world, menus), speakers };
}
