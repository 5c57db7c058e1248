import { widthOf } from '../terminal/glyphs.ts';
import type { Region, Span } from '../terminal/region.ts';

/** Labels on a picture. A tag never covers a car or an earlier tag: it moves, or is left out. */
export class Tags {
  private readonly taken = new Set<number>();

  constructor(private readonly region: Region) {}

  /** Keeps tags off a cell, and marks it if given a mark. */
  pin(x: number, y: number, mark?: Span): void {
    this.taken.add(y * this.region.width + x);
    if (mark) this.region.put(x, y, ...mark);
  }

  /** `reach` is how many rows away it stands. */
  beside(x: number, y: number, [text, style]: Span, reach = 1): void {
    const { width, height } = this.region;
    const size = widthOf(text);
    const places = [
      [x - (size >> 1), y - reach],
      [x - (size >> 1), y + reach],
      [x + reach * 2, y],
      [x - reach * 2 - size + 1, y],
    ];
    for (const [left, row] of places) {
      const cells = Array.from({ length: size + 2 }, (_, step) => row * width + left - 1 + step);
      if (left < 0 || left + size > width || row < 0 || row >= height || cells.some((cell) => this.taken.has(cell)))
        continue;
      for (const cell of cells.slice(1, -1)) this.taken.add(cell);
      this.region.text(left, row, text, style);
      return;
    }
  }
}
