import type { KeyHelp } from '../terminal/keys.ts';
import { type Region, type Span, spansWidth } from '../terminal/region.ts';
import { ACCENT, LABEL } from './marks.ts';

/** Keys against the right edge, dropping those from the middle that do not fit. Returns the room to their left. */
export function paintHints(row: Region, keys: KeyHelp): Region {
  const hints = keys.map(([key, does]): Span[] => [
    [` ${key}`, ACCENT],
    [` ${does} `, LABEL],
  ]);
  while (hints.length > 1 && spansWidth(hints.flat()) > row.width) hints.splice(-2, 1);
  return row.part(0, 0, row.right(0, ...hints.flat()));
}
