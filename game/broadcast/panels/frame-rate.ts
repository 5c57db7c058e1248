import { el, setText } from '../../ui/dom.ts';
import type { Panel } from '../viewer.ts';

/** Frames are counted for this long, ms. */
const SPELL = 1000;

export function createFrameRate(): Panel {
  const element = el('div', 'panel label frame-rate', '– fps');
  let spell = { since: performance.now(), frames: 0 };
  return {
    element,
    draw() {
      const now = performance.now();
      spell.frames++;
      if (now - spell.since < SPELL) return;
      setText(element, `${Math.round((spell.frames * 1000) / (now - spell.since))} fps`);
      spell = { since: now, frames: 0 };
    },
  };
}
