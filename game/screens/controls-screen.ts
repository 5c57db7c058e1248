// Help and rebinding in one: every control on every device, with each key a button that changes it.
import { harm, newCondition } from '../../sim/car/condition.ts';
import { ACTION_NAMES, ACTIONS, type Action, DEFAULT_KEYS, rebind } from '../input/actions.ts';
import { controlName, keyName } from '../input/key-names.ts';
import { button, label } from '../ui/buttons.ts';
import { dialog, heading } from '../ui/dialog.ts';
import { el, setAttribute, setText } from '../ui/dom.ts';
import { createConditionGauges, gaugeLegend } from '../ui/gauge.ts';
import type { Menus } from '../ui/menus.ts';
import { settings } from '../ui/settings.ts';
import './controls-screen.css';

const SLOTS = [0, 1];

const NOTES = [
  ['Mouse', 'Hold the left button to drive to the pointer. Right brakes, middle boosts.'],
  ['Touch', 'Hold a thumb down to drive, and drag it the way you want to go.'],
  ['Start', 'Wait for all five lights to go out. Moving early is a penalty.'],
  ['Boost', 'A short burst that heats the engine. A hot engine fades and wears fast.'],
  ['Tow', 'Sit behind a car to be pulled along. Within a second of it, DRS opens by itself.'],
  ['Guard', 'Soaks up grazes and comes back. No guard stops a crash.'],
];

/** Takes the next key for itself. Esc, or leaving the button, gives up. */
function awaitKey(slot: HTMLElement, done: (code: string | undefined) => void): void {
  const listening = new AbortController();
  const finish = (code?: string): void => {
    listening.abort();
    done(code);
  };
  const take = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat || /^(Control|Alt|Meta|Tab|$)/.test(event.code)) return;
    finish(event.code === 'Escape' ? undefined : event.code);
  };
  slot.focus();
  setText(slot, 'Press a key');
  addEventListener('keydown', take, { capture: true, signal: listening.signal });
  slot.addEventListener('blur', () => finish(), { signal: listening.signal });
}

function wornCar(): HTMLElement {
  const condition = newCondition();
  harm(condition, 0.2, 0.36, 0.66);
  return createConditionGauges(condition, condition.ceiling).element;
}

let isOpen = false;

export function openControls(menus: Menus): void {
  if (isOpen) return;
  isOpen = true;
  const refreshers: (() => void)[] = [];
  const refresh = (): void => refreshers.forEach((show) => show());
  const keySlot = (action: Action, slot: number): HTMLElement => {
    const element = el('button', 'key-slot');
    refreshers.push(() => {
      const code = settings.current.keys[action][slot];
      setText(element, code ? keyName(code) : '–');
      setAttribute(element, 'aria-label', `${ACTIONS[action].text}, key ${slot + 1}`);
      element.classList.toggle('empty', !code);
    });
    element.addEventListener('click', () =>
      awaitKey(element, (code) => {
        if (code) settings.change({ keys: rebind(settings.current.keys, action, slot, code) });
        refresh();
      }),
    );
    return element;
  };
  const padName = (action: Action): string =>
    ACTIONS[action].pad ? controlName(action, 'pad') : action === 'mute' ? '' : 'Stick';
  const rows = ACTION_NAMES.map((action) =>
    el('div', 'binding', ACTIONS[action].text, ...SLOTS.map((slot) => keySlot(action, slot)), label(padName(action))),
  );
  const restore = (): void => {
    settings.change({ keys: DEFAULT_KEYS });
    refresh();
  };
  refresh();

  const keys = el(
    'div',
    'bindings',
    el('div', 'binding', heading('Controls'), label('Key'), label('Or'), label('Pad')),
    ...rows,
    el('div', 'binding', 'Pause; help', label('Esc'), label('?'), label('Menu')),
  );
  const rules = el(
    'div',
    'stack',
    heading('Decline, not reset', 'Level / ceiling'),
    el('p', '', 'Damage lowers a level and its ceiling. Repairs stop at the ceiling, and a ceiling never rises.'),
    wornCar(),
    gaugeLegend(),
    heading('Good to know'),
    ...NOTES.map(([name, note]) => el('div', 'note', label(name), el('p', '', note))),
  );
  menus.open({
    onClose: () => (isOpen = false),
    element: dialog({
      title: 'How to drive',
      kicker: 'Choose a key to change it',
      className: 'wide',
      body: [el('div', 'columns', keys, rules)],
      actions: [button('Done', () => menus.close(), { kind: 'primary', key: 'Esc' }), button('Restore keys', restore)],
    }),
  });
}
