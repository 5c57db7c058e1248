import type { Cells } from './cells.ts';
import { glyphsOf, shorten, widthOf } from './glyphs.ts';
import type { Style } from './theme.ts';

export type Span = readonly [text: string, style?: Style];

export const spansWidth = (spans: readonly Span[]): number => spans.reduce((sum, [text]) => sum + widthOf(text), 0);

const PLAIN: Style = {};

/** A rectangle of the screen to paint in, with its own origin. Whatever falls outside it is dropped. */
export class Region {
  constructor(
    private readonly cells: Cells,
    private readonly left = 0,
    private readonly top = 0,
    readonly width = cells.width,
    readonly height = cells.height,
    /** Overrides every style, as the selected row does. */
    private readonly forced?: Style,
  ) {}

  get hasColour(): boolean {
    return this.cells.hasColour;
  }

  /** To the right and bottom edges, unless sized. */
  part(x: number, y: number, width = this.width, height = this.height): Region {
    const fit = (size: number, room: number): number => Math.max(0, Math.min(size, room));
    if (x < 0 || y < 0) return new Region(this.cells, 0, 0, 0, 0);
    const [columns, rows] = [fit(width, this.width - x), fit(height, this.height - y)];
    return new Region(this.cells, this.left + x, this.top + y, columns, rows, this.forced);
  }

  row(y: number): Region {
    return this.part(0, y, this.width, 1);
  }

  /** Filled with one style, which everything painted here then takes. */
  highlighted(style: Style): Region {
    return new Region(this.cells, this.left, this.top, this.width, this.height, style).fill(style);
  }

  /** For the dashboard's own one-column symbols. Anything else goes through `text`. */
  put(x: number, y: number, glyph: string, style = PLAIN): void {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height)
      this.cells.set(this.left + x, this.top + y, glyph, this.forced ?? style);
  }

  fill(style: Style, glyph = ' '): this {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.put(x, y, glyph, style);
    return this;
  }

  /** Returns the column after it. */
  text(x: number, y: number, text: string, style = PLAIN): number {
    if (x < 0) return x;
    const glyphs = glyphsOf(shorten(text, this.width - x));
    for (let at = 0; at < glyphs.length; at++) this.put(x + at, y, glyphs[at], style);
    return x + glyphs.length;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((at, [text, style]) => this.text(at, y, text, style), x);
  }

  /** Against the right edge. Returns the column where it starts. */
  right(y: number, ...spans: Span[]): number {
    const x = Math.max(0, this.width - spansWidth(spans));
    this.spans(x, y, spans);
    return x;
  }

  centre(y: number, ...spans: Span[]): void {
    this.spans(Math.max(0, (this.width - spansWidth(spans)) >> 1), y, spans);
  }

  /** Says why there is nothing to show. */
  note(text: string): void {
    this.centre((this.height - 1) >> 1, [text, { fg: 'faint' }]);
  }
}
