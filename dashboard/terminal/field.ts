import { glyphsOf } from './glyphs.ts';
import type { Region } from './region.ts';

/** A line being typed, scrolled to keep its end in view. */
export function paintField(row: Region, text: string, placeholder: string): void {
  const shown = Array.from(glyphsOf(text)).slice(Math.min(-1, 2 - row.width));
  const end = row.fill({ bg: 'bar' }).text(0, 0, shown.join(''));
  row.put(end, 0, '▏', { fg: 'amber' });
  if (!text) row.text(1, 0, placeholder, { fg: 'faint' });
}
