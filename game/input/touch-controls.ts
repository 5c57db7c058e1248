import { el, setShown, setVariable } from '../ui/dom.ts';
import { ACTIONS, type Action } from './actions.ts';
import type { Input } from './input.ts';
import './touch-controls.css';

interface TouchControls {
  readonly element: HTMLElement;
  update(): void;
}

/** Buttons under the right thumb, the first the largest, and the stick under the left. They show only for touch. */
export function createTouchControls(input: Input, actions: readonly Action[]): TouchControls {
  const buttons = actions.map((action) => {
    const element = el('button', '', action === 'handbrake' ? 'Slide' : ACTIONS[action].text.split(/[ ,]/)[0]);
    input.bindButton(element, action);
    return element;
  });
  const stick = el('div', 'thumb-stick', el('i'));
  const element = el('div', 'touch-controls', stick, el('div', 'thumb-buttons', ...buttons));
  return {
    element,
    update() {
      const { grip } = input.pointer;
      setShown(element, input.device === 'touch');
      setShown(stick, grip?.anchor !== undefined);
      if (!grip?.anchor) return;
      setVariable(stick, '--anchor', `${(grip.anchor.x / innerWidth) * 100}% ${(grip.anchor.y / innerHeight) * 100}%`);
      setVariable(stick, '--push', `${grip.at.x - grip.anchor.x}px ${grip.at.y - grip.anchor.y}px`);
    },
  };
}
