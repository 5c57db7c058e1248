// Line charts in braille, with a scale down the left.
import { clamp } from '../../sim/math/scalar.ts';
import { Braille } from '../terminal/braille.ts';
import type { Region } from '../terminal/region.ts';
import type { Style } from '../terminal/theme.ts';
import { FAINT, RULE } from './marks.ts';

export interface Series {
  /** Evenly spaced from the left edge. NaN leaves a gap. */
  readonly values: ArrayLike<number>;
  readonly style: Style;
  /** Tells it from a solid line without colour. */
  readonly dotted?: boolean;
}

export interface Chart {
  /** Later ones are drawn over earlier ones. */
  readonly series: readonly Series[];
  /** How many values span the width. */
  readonly count: number;
  readonly top: number;
  readonly bottom: number;
  readonly format: (value: number) => string;
  /** A value to rule a line at. */
  readonly baseline?: number;
}

/** Columns taken by the scale. */
export const SCALE_WIDTH = 6;

export function paintChart(region: Region, { series, count, top, bottom, format, baseline }: Chart): void {
  const plot = region.part(SCALE_WIDTH, 0);
  const dots = new Braille(plot);
  const yOf = (value: number): number => clamp((top - value) / (top - bottom), -2, 3) * (dots.height - 1);
  const xOf = (index: number): number => (index / Math.max(1, count - 1)) * (dots.width - 1);

  const scale = region.part(0, 0, SCALE_WIDTH);
  const labels = Math.ceil(region.height / 4);
  for (let y = 0; y < region.height; y++) scale.right(y, ['│', RULE]);
  for (let step = labels; step >= 0; step--) {
    const value = top + ((bottom - top) * step) / labels;
    scale.right(Math.round(yOf(value)) >> 2, [format(value).padStart(SCALE_WIDTH - 1), FAINT], ['┤', RULE]);
  }
  if (baseline !== undefined) plot.row(Math.round(yOf(baseline)) >> 2).fill(RULE, '┄');

  for (const { values, style, dotted } of series)
    for (let index = 0; index < values.length; index++) {
      if (Number.isNaN(values[index])) continue;
      const from = Number.isFinite(values[index - 1]) ? index - 1 : index;
      dots.line(xOf(from), yOf(values[from]), xOf(index), yOf(values[index]), style, dotted);
    }
}

/** Labels under a chart, each at a share of its width. One that would touch the last is left out. */
export function paintAxis(row: Region, labels: readonly (readonly [share: number, text: string])[]): void {
  const plot = row.part(SCALE_WIDTH, 0);
  let free = 0;
  for (const [share, text] of labels) {
    const x = clamp(Math.round(share * (plot.width - 1)) - (text.length >> 1), 0, plot.width - text.length);
    if (x >= free) free = plot.text(x, 0, text, FAINT) + 2;
  }
}
