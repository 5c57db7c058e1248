// The small signs that mean the same on every screen. Each pairs its colour with a letter or a shape.
import { type Condition, type Subsystem } from '../../sim/car/condition.ts';
import { points } from '../../sim/protocol/format.ts';
import type { CarView } from '../../sim/protocol/race-view.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import type { Compound } from '../../sim/tuning/tread.ts';
import { shorten } from '../terminal/glyphs.ts';
import type { Region, Span } from '../terminal/region.ts';
import type { Style, Tone } from '../terminal/theme.ts';

export const LABEL: Style = { fg: 'label' };
export const FAINT: Style = { fg: 'faint' };
export const RULE: Style = { fg: 'rule' };
export const STRONG: Style = { bold: true };
export const ACCENT: Style = { fg: 'amber', bold: true };
/** Amber means the car that you follow. */
export const FOLLOWED: Style = { fg: 'onSpotlight', bg: 'spotlight', bold: true };
/** On a chart. */
export const OWN_LINE: Style = { fg: 'amber' };
export const RIVAL_LINE: Style = { fg: 'guard' };

export const COMPOUND_TONES: Readonly<Record<Compound, Tone>> = { soft: 'lost', medium: 'caution', hard: 'text' };

export const compoundMark = (compound: Compound): Span => [
  compound[0].toUpperCase(),
  { fg: COMPOUND_TONES[compound], bold: true },
];

export const teamMark = ({ entrant }: CarView): Span => ['▌', { fg: entrant.team.color }];

/** Three columns at most, though three characters may be wider. */
export const codeOf = (car: CarView): string => shorten(car.entrant.code, 3);

export const driverMark = (car: CarView): Span[] => [teamMark(car), [codeOf(car), STRONG]];

/** `◆` in purple for the best of anyone, and `•` in green for the driver's own best. */
export function timeMark(text: string, seconds: number, own: number | null, anyone?: number | null): Span {
  if (seconds === anyone) return [`${text}◆`, { fg: 'best', bold: true }];
  return seconds === own ? [`${text}•`, { fg: 'healthy' }] : [`${text} `];
}

const levelTone = (level: number): Tone => (level < CONDITION.low ? 'low' : 'healthy');

export const levelMark = (level: number): Span => [
  `${points(level)}`.padStart(3),
  { fg: levelTone(level), bold: true },
];

/** `71/88`, in seven columns. */
export const levelFigures = ({ level, ceiling }: Condition, subsystem: Subsystem): Span[] => [
  levelMark(level[subsystem]),
  [`/${points(ceiling[subsystem])}`.padEnd(4), LABEL],
];

/** Solid is the level, hollow can be repaired, the post is the ceiling, and hatching is gone for good. */
export function paintGauge(region: Region, level: number, ceiling: number): void {
  const cells = region.width - 1;
  // Any loss that shows in the figures shows here too.
  const lost = points(ceiling) < 100 ? Math.max(1, Math.round((1 - ceiling) * cells)) : 0;
  const post = cells - lost;
  const solid = Math.min(post, Math.round(level * cells));
  const style = { fg: levelTone(level) };
  for (let x = 0; x <= cells; x++) {
    if (x < post) region.put(x, 0, x < solid ? '■' : '□', style);
    else region.put(x, 0, x === post ? '┃' : '╱', { fg: x === post ? 'text' : 'lost' });
  }
}

/** For what has no ceiling: guard, tread, pedals and odds. */
export function paintMeter(region: Region, share: number, fg: Style['fg']): void {
  const halves = Math.round(share * region.width * 2);
  for (let x = 0; x < region.width; x++) {
    const left = halves - x * 2;
    region.put(x, 0, left > 1 ? '━' : left > 0 ? '╸' : '─', left > 0 ? { fg } : RULE);
  }
}
