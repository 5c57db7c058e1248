// What is printed on the player's own keys and buttons.
import { settings } from '../ui/settings.ts';
import { ACTIONS, type Command } from './actions.ts';
import type { PAD } from './pad.ts';

export type Device = 'keys' | 'pad' | 'mouse' | 'touch';

const KEYS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
};

const BUTTONS: Partial<Record<keyof typeof PAD, string>> = {
  leftBumper: 'LB',
  rightBumper: 'RB',
  leftTrigger: 'LT',
  rightTrigger: 'RT',
  leftStick: 'L3',
  left: '←',
  right: '→',
};

/** Letters by physical key: from the browser where it tells, and from the keys that the player presses. */
const letters = new Map<string, string>();
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((letter, code) => letters.has(code) || letters.set(code, letter)),
  () => {},
);
addEventListener(
  'keydown',
  ({ code, key, shiftKey, altKey }) => {
    if (/^\S$/u.test(key) && !shiftKey && !altKey) letters.set(code, key);
  },
  { capture: true },
);

export const keyName = (code: string): string =>
  KEYS[code] ?? (code.startsWith('Digit') ? code.slice(5) : (letters.get(code) ?? code.replace(/^Key/, '')));

/** The pad's button when a pad is in use, and otherwise the first key. */
export function controlName(command: Command, device: Device): string {
  if (command === 'pause') return device === 'pad' ? 'Menu' : 'Esc';
  if (command === 'help') return device === 'pad' ? 'View' : '?';
  const { pad } = ACTIONS[command];
  if (device === 'pad' && pad) return BUTTONS[pad] ?? pad;
  return keyName(settings.current.keys[command][0] ?? '–');
}
