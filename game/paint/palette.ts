// Colours are `#rrggbb`, or `#rrggbbaa` where they let something through.
import { clamp, lerp } from '../../sim/math/scalar.ts';

export const INK = '#171a26';
export const CREAM = '#f6eedb';
/** You, or the car that you follow. */
export const AMBER = '#ffb21e';
export const CAUTION = '#ffe14a';
export const RED = '#d24a38';
export const TEAL = '#3b807f';
export const NAVY = '#222a44';
export const BLUE = '#3f7fb8';
export const ORANGE = '#e4702f';
export const ASPHALT = '#50525d';
/** The bare ground of each landscape. */
export const LAND = { parkland: '#74883a', desert: '#c8a67c', alpine: '#5f8858' } as const;
export const SNOW_WHITE = '#e9eef2';
export const CONCRETE = '#b9ae9c';
export const STEEL = '#c9ccd0';
export const TIMBER = '#b08a5a';
export const GLASS = '#22334a';
export const CARBON = '#1d1e29';
export const PRIMER = '#9faab9';
export const ROAD_PAINT = '#f1e9d6';
/** Light is butter and shade is indigo: nothing is mixed toward pure white or black. */
export const SUNLIGHT = '#fff0c2';
export const DUSK = '#161a33';

export const channels = (color: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

const hex = (value: number): string => (256 + Math.round(clamp(value, 0, 255))).toString(16).slice(1);

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return channels(from).reduce((color, value, i) => color + hex(lerp(value, target[i], share)), '#');
}

export const fade = (color: string, opacity: number): string => color.slice(0, 7) + hex(opacity * 255);

/** Toward sunlight for a positive amount, and toward shade for a negative one. */
export const lit = (color: string, amount: number): string =>
  mix(color, amount > 0 ? SUNLIGHT : DUSK, Math.abs(amount));

function isPale(color: string): boolean {
  const [red, green, blue] = channels(color);
  return red * 0.3 + green * 0.59 + blue * 0.11 > 150;
}

/** A colour that reads on the given one. */
export const inkOn = (color: string): string => (isPale(color) ? INK : CREAM);
