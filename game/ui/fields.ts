// Rows of a form. Each is one stop for the keyboard or a pad, on which left and right change the value.
import { clamp, wrap } from '../../sim/math/scalar.ts';
import { label } from './buttons.ts';
import { type Child, el, percent, setAttribute, setText, setVariable, withAttributes } from './dom.ts';
import { onNudge } from './navigation.ts';

export interface Choice<T> {
  readonly value: T;
  readonly text: string;
}

export interface Field<T> {
  readonly element: HTMLElement;
  /** Shows a value without reporting it as a change. */
  set(value: T): void;
}

/** Choices that are their own text. */
export const choicesOf = <T extends string | number>(values: readonly T[]): Choice<T>[] =>
  values.map((value) => ({ value, text: String(value) }));

const fieldRow = (name: string, ...control: Child[]): HTMLElement =>
  withAttributes(el('div', 'field', label(name), el('div', 'control', ...control)), {
    tabindex: 0,
    role: 'spinbutton',
    'aria-label': name,
  });

function part(className: string, onPress: () => void, text?: string): HTMLElement {
  const element = el('span', className, text);
  element.addEventListener('click', (event) => {
    event.stopPropagation();
    onPress();
  });
  return element;
}

function choose<T>(
  choices: readonly Choice<T>[],
  value: T,
  onChange: (value: T) => void,
  build: (pick: (index: number) => void, step: (by: number) => void) => { row: HTMLElement; show(index: number): void },
): Field<T> {
  let chosen = 0;
  const set = (next: T): void => {
    chosen = Math.max(
      0,
      choices.findIndex((choice) => choice.value === next),
    );
    show(chosen);
    setAttribute(row, 'aria-valuetext', choices[chosen].text);
  };
  const pick = (index: number): void => {
    set(choices[index].value);
    onChange(choices[index].value);
  };
  const step = (by: number): void => pick(wrap(chosen + by, choices.length));
  const { row, show } = build(pick, step);
  onNudge(row, step);
  row.addEventListener('click', (event) => event.detail === 0 && step(1));
  set(value);
  return { element: row, set };
}

/** Every choice side by side: for up to four short ones. */
export function chooser<T>(
  name: string,
  choices: readonly Choice<T>[],
  value: T,
  onChange: (value: T) => void,
): Field<T> {
  return choose(choices, value, onChange, (pick) => {
    const segments = choices.map(({ text }, index) => part('segment', () => pick(index), text));
    return {
      row: fieldRow(name, ...segments),
      show: (chosen) => segments.forEach((segment, index) => segment.classList.toggle('on', index === chosen)),
    };
  });
}

/** One choice at a time, between arrows: for long lists. */
export function stepper<T>(
  name: string,
  choices: readonly Choice<T>[],
  value: T,
  onChange: (value: T) => void,
): Field<T> {
  return choose(choices, value, onChange, (_, step) => {
    const shown = el('b', 'value');
    return {
      row: fieldRow(
        name,
        part('arrow back', () => step(-1)),
        shown,
        part('arrow', () => step(1)),
      ),
      show: (chosen) => setText(shown, choices[chosen].text),
    };
  });
}

/** Choices that are `#rrggbb` colours, with their names as text. */
export function swatches(
  name: string,
  choices: readonly Choice<string>[],
  value: string,
  onChange: (value: string) => void,
): Field<string> {
  return choose(choices, value, onChange, (pick) => {
    const chips = choices.map((choice, index) =>
      withAttributes(
        setVariable(
          part('swatch', () => pick(index)),
          '--color',
          choice.value,
        ),
        { title: choice.text },
      ),
    );
    return {
      row: fieldRow(name, ...chips),
      show: (chosen) => chips.forEach((chip, index) => chip.classList.toggle('on', index === chosen)),
    };
  });
}

const OFF_ON = [
  { value: false, text: 'Off' },
  { value: true, text: 'On' },
];

export const toggle = (name: string, value: boolean, onChange: (value: boolean) => void): Field<boolean> =>
  chooser(name, OFF_ON, value, onChange);

/** A share from 0 to `most`, in twenty steps. */
export function slider(name: string, value: number, onChange: (value: number) => void, most = 1): Field<number> {
  const STEPS = 20;
  const range = withAttributes(el('input'), { type: 'range', max: STEPS, tabindex: -1, 'aria-hidden': 'true' });
  const shown = el('b', 'amount');
  const element = fieldRow(name, range, shown);
  const set = (share: number): void => {
    range.valueAsNumber = Math.round((share / most) * STEPS);
    setVariable(range, '--share', percent(share / most));
    setText(shown, percent(share));
    setAttribute(element, 'aria-valuetext', percent(share));
  };
  const move = (by: number): void => {
    const share = (clamp(range.valueAsNumber + by, 0, STEPS) / STEPS) * most;
    set(share);
    onChange(share);
  };
  range.addEventListener('input', () => move(0));
  range.addEventListener('focus', () => element.focus());
  onNudge(element, move);
  set(value);
  return { element, set };
}

interface TextField extends Field<string> {
  readonly input: HTMLInputElement;
}

/** Reports its text, trimmed, when the typing is done. */
export function textField(
  name: string,
  value: string,
  maxLength: number,
  onChange: (value: string) => void,
): TextField {
  const input = withAttributes(el('input'), {
    type: 'text',
    maxlength: maxLength,
    spellcheck: 'false',
    autocomplete: 'off',
  });
  input.value = value;
  input.addEventListener('change', () => onChange(input.value.trim()));
  return {
    element: el('label', 'field', label(name), el('div', 'control', input)),
    input,
    set(text) {
      input.value = text;
    },
  };
}
