import type { Key } from 'ink';

const NAMED = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'page-up',
  pageDown: 'page-down',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'backspace',
} as const;

const UNPRINTED: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
};

/** The presses in one piece of input, which holds several after a paste. Each is a character, or a name like `up`. */
export function pressesOf(input: string, key: Key): string[] {
  const name = Object.entries(NAMED).find(([flag]) => key[flag as keyof Key])?.[1];
  if (name) return [key.shift ? `shift-${name}` : name];
  if (key.ctrl) return [`ctrl-${input}`];
  return [...input].map((character) => UNPRINTED[character] ?? character);
}

const VIM: Readonly<Record<string, string>> = {
  k: 'up',
  j: 'down',
  h: 'left',
  l: 'right',
  H: 'shift-left',
  L: 'shift-right',
  g: 'home',
  G: 'end',
  'ctrl-u': 'page-up',
  'ctrl-b': 'page-up',
  'ctrl-d': 'page-down',
  'ctrl-f': 'page-down',
};

/** A vim key as the key that it stands for. */
export const unvim = (press: string): string => VIM[press] ?? press;

const STEPS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

/** How many rows a press moves down a list, if it is one that does. */
export const stepOf = (press: string): number | undefined => STEPS[unvim(press)];

/** Keys and what they do, for the help page and the hints. */
export type KeyHelp = readonly (readonly [keys: string, does: string])[];

/** A line of text after one more press. */
export function typed(text: string, press: string, longest: number): string {
  if (press === 'backspace') return [...text].slice(0, -1).join('');
  if (press === 'ctrl-u') return '';
  return [...press].length === 1 && press >= ' ' && (text + press).length <= longest ? text + press : text;
}
