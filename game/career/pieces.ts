// Small things that several career screens show.
import { type Condition, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { isCompetitive, lapLoss, racesLeft } from '../../sim/career/ageing.ts';
import type { OwnedCar } from '../../sim/career/career.ts';
import { designOf } from '../../sim/career/models.ts';
import { quoteRepair } from '../../sim/career/workbench.ts';
import type { Whereabouts } from '../../sim/protocol/career-messages.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { createLivery, type Livery } from '../cars/livery.ts';
import { paintPortrait } from '../cars/portrait.ts';
import { type ButtonLook, button, label } from '../ui/buttons.ts';
import { type Child, el, withAttributes } from '../ui/dom.ts';

export const CLASS_NAMES: Readonly<Record<CarClass, string>> = { club: 'Club', gt: 'GT', formula: 'Formula' };
export const AWAY: Readonly<Record<Whereabouts, string>> = { race: 'At a race', streets: 'On the streets' };

export const kilometres = (metres: number): string => (metres / 1000).toFixed(metres < 100_000 ? 1 : 0);

export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

export const dotted = (...parts: Child[]): string => parts.filter(Boolean).join(' · ');

export const fact = (name: string, value: Child): HTMLElement => el('div', 'fact', label(name), el('b', '', value));

export const chip = (text: string, kind = ''): HTMLElement => el('span', `chip ${kind}`, text);

/** A button of any content that keeps the focus, by its name, when its screen is drawn again. */
export function stop(name: string, className: string, onPress: () => void, ...content: Child[]): HTMLButtonElement {
  const element = withAttributes(el('button', className, ...content), { 'data-stop': name });
  element.addEventListener('click', onPress);
  return element;
}

export const action = (text: string, onPress: () => void, look?: ButtonLook): HTMLButtonElement =>
  withAttributes(button(text, onPress, look), { 'data-stop': text });

export const enabledIf = (enabled: boolean, element: HTMLButtonElement): HTMLButtonElement =>
  Object.assign(element, { disabled: !enabled });

/** Something only to be read, which arrow keys and a pad can still reach and so scroll to. */
export const readable = (name: string, element: HTMLElement): HTMLElement =>
  withAttributes(element, { tabindex: 0, 'data-stop': name });

export function portrait(carClass: CarClass, livery: Livery, condition: Condition): HTMLElement {
  const canvas = withAttributes(el('canvas', 'portrait'), { width: 600, height: 270, 'aria-hidden': 'true' });
  void paintPortrait(canvas, carClass, livery, condition);
  return canvas;
}

export const ownPortrait = (carClass: CarClass, { color, number, slot, condition }: OwnedCar): HTMLElement =>
  portrait(carClass, createLivery(color, number, designOf(slot)), condition);

/** For a full repair, in whole points. */
export const repairBill = (condition: Condition): number => points(quoteRepair(condition, SUBSYSTEMS.length).cost);

/** The figure that an owner decides by. */
export function outlook(condition: Condition): HTMLElement {
  if (!isCompetitive(condition)) {
    const slower = (lapLoss(condition.ceiling) * 100).toFixed(1);
    return el('p', 'outlook spent', el('b', '', 'Past its best:'), ` ${slower}% slower, for good.`);
  }
  const left = racesLeft(condition);
  return el(
    'p',
    `outlook ${left <= 5 ? 'fading' : ''}`,
    el('b', '', `About ${counted(left, 'clean race')}`),
    ' left in it.',
  );
}
