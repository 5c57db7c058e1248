// What a player can ask for, and the keys and pad buttons that ask for it. Keys are physical: `KeyW` is Z on AZERTY.
import { PAD } from './pad.ts';

interface ActionDefaults {
  readonly text: string;
  readonly keys: readonly string[];
  readonly pad?: keyof typeof PAD;
}

const TABLE = {
  throttle: { text: 'Throttle', keys: ['KeyW', 'ArrowUp'], pad: 'rightTrigger' },
  brake: { text: 'Brake, reverse', keys: ['KeyS', 'ArrowDown'], pad: 'leftTrigger' },
  left: { text: 'Steer left', keys: ['KeyA', 'ArrowLeft'] },
  right: { text: 'Steer right', keys: ['KeyD', 'ArrowRight'] },
  handbrake: { text: 'Handbrake', keys: ['Space'], pad: 'x' },
  boost: { text: 'Boost', keys: ['ShiftLeft', 'ShiftRight'], pad: 'a' },
  horn: { text: 'Horn', keys: ['KeyH'], pad: 'leftStick' },
  use: { text: 'Accept, get in', keys: ['KeyE'], pad: 'y' },
  pit: { text: 'Pit this lap', keys: ['KeyP'], pad: 'leftBumper' },
  compound: { text: 'Pit: compound', keys: ['KeyC'], pad: 'left' },
  repairs: { text: 'Pit: repairs', keys: ['KeyV'], pad: 'right' },
  reset: { text: 'Reset to track', keys: ['KeyR'], pad: 'rightBumper' },
  mute: { text: 'Mute', keys: ['KeyM'] },
} as const;

export type Action = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<Action, ActionDefaults>> = TABLE;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** An action, or one of the two whose keys are fixed: Esc and `?`. */
export type Command = Action | 'pause' | 'help';

type Bindings = Record<Action, string[]>;

export const DEFAULT_KEYS = Object.fromEntries(ACTION_NAMES.map((name) => [name, [...ACTIONS[name].keys]])) as Bindings;

export const actionOfKey = (keys: Bindings, code: string): Action | undefined =>
  ACTION_NAMES.find((name) => keys[name].includes(code));

export function commandOfButton(button: number): Command | undefined {
  if (button === PAD.menu) return 'pause';
  if (button === PAD.view) return 'help';
  return ACTION_NAMES.find((name) => ACTIONS[name].pad && PAD[ACTIONS[name].pad] === button);
}

/** Puts a key in one of an action's slots. An action that had it gets the key that it replaces, if there was one. */
export function rebind(keys: Bindings, action: Action, slot: number, code: string): Bindings {
  const replaced = keys[action].slice(slot, slot + 1);
  const swapped = (name: Action): string[] => keys[name].flatMap((key) => (key === code ? replaced : key));
  const bindings = Object.fromEntries(ACTION_NAMES.map((name) => [name, swapped(name)])) as Bindings;
  return { ...bindings, [action]: [...new Set(bindings[action].toSpliced(slot, 1, code))] };
}
