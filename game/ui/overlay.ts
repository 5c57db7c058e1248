import { el } from './dom.ts';
import { settings, wantsReducedMotion } from './settings.ts';

/** The size that the interface is drawn for, px. A larger window magnifies it, and a smaller one rearranges it. */
const DESIGN = { width: 1280, height: 720 };

/** A layer over the whole window, for a page's panels and menus. Clicks between them reach the canvas. */
export function createOverlay(): HTMLElement {
  const overlay = el('main', 'ui overlay');
  const fit = (): void => {
    overlay.style.zoom = String(Math.max(1, Math.min(innerWidth / DESIGN.width, innerHeight / DESIGN.height)));
  };
  fit();
  addEventListener('resize', fit);
  settings.watch(() => overlay.classList.toggle('still', wantsReducedMotion()));
  document.body.append(overlay);
  return overlay;
}
