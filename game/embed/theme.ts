import { setVariable } from '../ui/dom.ts';
import type { Theme } from './types.ts';

const VARIABLES: Readonly<Record<keyof Theme, `--${string}`>> = {
  accentColor: '--amber',
  backgroundColor: '--ink',
  panelColor: '--panel',
  textColor: '--cream',
  mutedColor: '--dim',
  goodColor: '--good',
  cautionColor: '--caution',
  dangerColor: '--lost-text',
  towerWidth: '--tower-width',
  viewHeight: '--view-height',
};

export const cssValue = (value: unknown): string => (typeof value === 'number' ? `${value}px` : String(value));

/** `panelPicture` shows through every panel. */
export function applyTheme(element: HTMLElement, theme: Theme, panelPicture?: string): void {
  element.removeAttribute('style');
  for (const [name, value] of Object.entries(theme))
    setVariable(element, VARIABLES[name as keyof Theme], cssValue(value));
  element.classList.toggle('own-text', theme.textColor !== undefined || theme.mutedColor !== undefined);
  if (!panelPicture) return;
  const veil = `color-mix(in srgb, ${theme.panelColor ?? 'var(--ink)'} 60%, transparent)`;
  setVariable(element, '--panel', `linear-gradient(${veil} 0 0), url(${JSON.stringify(panelPicture)}) center / cover`);
}
