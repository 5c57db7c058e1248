// Turns a cell's colours into the escape sequence that this terminal understands.
import { lerp } from '../../sim/math/scalar.ts';
import type { Colour, Theme, Tone } from './theme.ts';

type Rgb = readonly number[];

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG ratio, 1 to 21. */
function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const LEAST_CONTRAST = 3;

/** A team may be any colour, so it is moved toward black or white until it shows. */
function legible(colour: Rgb, ground: Rgb): Rgb {
  const pole = luminance(ground) > 0.18 ? 0 : 255;
  let shown = colour;
  while (contrast(shown, ground) < LEAST_CONTRAST) shown = shown.map((value) => lerp(value, pole, 0.1));
  return shown.map(Math.round);
}

const CUBE = [0, 95, 135, 175, 215, 255];

/** xterm's colour for an index from 0 to 255. */
export function indexedColour(index: number): Rgb {
  if (index < 16) return [1, 2, 4].map((bit) => (index & bit ? 170 : 0) + (index & 8 ? 85 : 0));
  if (index < 232) return [36, 6, 1].map((step) => CUBE[Math.floor((index - 16) / step) % 6]);
  return Array(3).fill(8 + (index - 232) * 10);
}

const isGrey = (rgb: Rgb): boolean => Math.max(...rgb) - Math.min(...rgb) < 35;

/** Hue counts for more than brightness, and a colour never turns grey. */
function nearest(rgb: Rgb, from: number, to: number): number {
  const errors = Array.from({ length: to - from }, (_, step) => {
    const candidate = indexedColour(from + step);
    if (isGrey(candidate) && !isGrey(rgb)) return Infinity;
    const [red, green, blue] = candidate.map((value, channel) => value - rgb[channel]);
    return (red + green + blue) ** 2 / 3 + (red - green) ** 2 + (green - blue) ** 2 + (blue - red) ** 2;
  });
  return from + errors.indexOf(Math.min(...errors));
}

function code(rgb: Rgb, depth: number, layer: 30 | 40): string {
  if (depth >= 24) return `${layer + 8};2;${rgb.join(';')}`;
  if (depth >= 8) return `${layer + 8};5;${nearest(rgb, 16, 256)}`;
  const index = nearest(rgb, 0, 16);
  return `${layer + (index < 8 ? index : index + 52)}`;
}

export type Pen = (fg: Colour, bg: Colour, bold: boolean) => string;

/** `depth` is bits of colour, as `getColorDepth` gives it: 1 under `NO_COLOR`. */
export function createPen(theme: Theme, depth: number): Pen {
  const known = new Map<Colour, Map<Colour, string>>();

  function colours(fg: Colour, bg: Colour): string {
    if (depth === 1) return fg === 'badge' || fg === 'onSpotlight' ? '0;7' : fg === 'rule' ? '0;2' : '0';
    const [ink, ground] = [fg, bg].map((colour) => rgbOf(theme[colour as Tone] ?? colour));
    const isTeam = fg.startsWith('#') !== bg.startsWith('#');
    // Sixteen colours have nothing between the panel and the dimmest text, so rules are lifted to it.
    const shown = isTeam || (depth < 8 && fg === 'rule') ? legible(ink, ground) : ink;
    return `0;${code(shown, depth, 30)};${code(ground, depth, 40)}`;
  }

  return (fg, bg, bold) => {
    let onGround = known.get(bg);
    if (!onGround) known.set(bg, (onGround = new Map()));
    let sequence = onGround.get(fg);
    if (!sequence) onGround.set(fg, (sequence = `\x1b[${colours(fg, bg)}`));
    return sequence + (bold ? ';1m' : 'm');
  };
}
