import { widthOf } from '../terminal/glyphs.ts';
import type { Region, Span } from '../terminal/region.ts';

/** Labels on a picture. A tag never covers a car or an earlier tag: it moves, or is left out. */
export class Tags {
  /** What it costs to cover each cell. */
  private readonly costs: Float32Array;

  constructor(private readonly region: Region) {
    this.costs = new Float32Array(region.width * region.height);
  }

  /** Keeps tags off a cell, and marks it if given a mark. */
  pin(x: number, y: number, mark?: Span): void {
    this.costs[y * this.region.width + x] = Infinity;
    if (mark) this.region.put(x, y, ...mark);
  }

  /** Keeps tags off a cell, unless they have nowhere better. */
  spare(x: number, y: number): void {
    this.costs[y * this.region.width + x] ||= 1;
  }

  /** `reach` is how many rows away it stands. Returns whether it found a place. */
  beside(x: number, y: number, [text, style]: Span, reach = 1): boolean {
    const { width, height } = this.region;
    const size = widthOf(text);
    const places = [
      [x - (size >> 1), y - reach],
      [x - (size >> 1), y + reach],
      [x + reach * 2, y],
      [x - reach * 2 - size + 1, y],
    ];
    const costs = places.map(([left, row]) =>
      left < 0 || left + size > width || row < 0 || row >= height
        ? Infinity
        : this.costs
            .subarray(row * width + Math.max(0, left - 1), row * width + left + size + 1)
            .reduce((sum, cost) => sum + cost),
    );
    const least = Math.min(...costs);
    if (least === Infinity) return false;
    const [left, row] = places[costs.indexOf(least)];
    this.costs.fill(Infinity, row * width + left, row * width + left + size);
    this.region.text(left, row, text, style);
    return true;
  }
}
