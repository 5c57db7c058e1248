import type { Pen } from './pen.ts';
import type { Colour, Style } from './theme.ts';

/** One picture of the whole terminal. */
export class Cells {
  /** Empty for the right half of a wide character. */
  readonly glyph: string[];
  readonly fg: Colour[];
  readonly bg: Colour[];
  readonly bold: boolean[];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly hasColour = true,
  ) {
    this.glyph = Array(width * height).fill(' ');
    this.fg = Array(width * height).fill('text');
    this.bg = Array(width * height).fill('page');
    this.bold = Array(width * height).fill(false);
  }

  clear(): void {
    this.glyph.fill(' ');
    this.fg.fill('text');
    this.bg.fill('page');
    this.bold.fill(false);
  }

  /** A style without a background keeps the cell's own. */
  set(x: number, y: number, glyph: string, { fg = 'text', bg, bold = false }: Style): void {
    const at = y * this.width + x;
    // Half of a wide character cannot stay.
    if (glyph !== '' && this.glyph[at] === '') this.glyph[at - 1] = ' ';
    if (this.glyph[at + 1] === '') this.glyph[at + 1] = ' ';
    this.glyph[at] = glyph;
    this.fg[at] = fg;
    this.bold[at] = bold;
    if (bg) this.bg[at] = bg;
  }

  /** What to write to a terminal that shows `shown`, or anything at all, to make it show this. */
  changesFrom(shown: Cells | null, pen: Pen): string {
    const { glyph, fg, bg, bold, width } = this;
    let output = '';
    let cursor = -1;
    let inked = -1;
    for (let at = 0; at < glyph.length; at++) {
      if (glyph[at] === '' || (shown && shown.glyph[at] === glyph[at] && this.looksLike(at, shown, at))) continue;
      if (at !== cursor || at % width === 0) output += `\x1b[${Math.floor(at / width) + 1};${(at % width) + 1}H`;
      if (inked < 0 || !this.looksLike(at, this, inked)) output += pen(fg[at], bg[at], bold[at]);
      inked = at;
      // Terminals disagree about the width of emoji, so both columns are blanked first, and the next cell is addressed.
      const isWide = glyph[at + 1] === '';
      output += isWide ? `  \x1b[${(at % width) + 1}G${glyph[at]}` : glyph[at];
      cursor = isWide || glyph[at].length > 1 ? -1 : at + 1;
    }
    return output;
  }

  private looksLike(at: number, other: Cells, otherAt: number): boolean {
    return (
      this.fg[at] === other.fg[otherAt] && this.bg[at] === other.bg[otherAt] && this.bold[at] === other.bold[otherAt]
    );
  }
}
