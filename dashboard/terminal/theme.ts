// The colours of the pit wall. A theme paints its own background, so it reads the same in any terminal.

const DARK = {
  page: '#0f111a',
  panel: '#171a26',
  stripe: '#1d2130',
  bar: '#272c3f',
  text: '#f6eedb',
  label: '#a6abbd',
  faint: '#7b8199',
  rule: '#3d435c',
  healthy: '#6fdca8',
  low: '#ff8a4c',
  lost: '#f2604f',
  guard: '#6cc8f0',
  best: '#bb8cff',
  caution: '#ffe14a',
  amber: '#ffb21e',
  /** Text on a badge of any of the colours above, from `text` on. */
  badge: '#171a26',
  /** The followed car's row, which is the game's amber in both themes. */
  spotlight: '#ffb21e',
  onSpotlight: '#171a26',
};

export type Tone = keyof typeof DARK;
export type Theme = Readonly<Record<Tone, string>>;

const LIGHT: Theme = {
  ...DARK,
  page: '#e4dfd2',
  panel: '#fdfaf2',
  stripe: '#f4f0e5',
  bar: '#ebe6d8',
  text: '#171a26',
  label: '#4d5368',
  faint: '#6b7084',
  rule: '#bdb9ae',
  healthy: '#08754a',
  low: '#b4480c',
  lost: '#c22a1d',
  guard: '#0b6a9c',
  best: '#7a35d6',
  caution: '#7d6400',
  amber: '#9c5700',
  badge: '#fffdf7',
};

export const THEMES = { dark: DARK, light: LIGHT } as const;
export type ThemeName = keyof typeof THEMES;

/** A tone of the theme, or `#rrggbb`. */
export type Colour = Tone | (string & {});

export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
}

/** Text on a block of colour. Without colour it is reversed. */
export const badge = (bg: Colour): Style => ({ fg: 'badge', bg, bold: true });
