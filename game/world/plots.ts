// Which ground is taken, so that nothing is put on the road or on anything else.
import { turned } from '../paint/shapes.ts';

/** A rectangle about a point, with its length along `heading`. */
export interface Plot {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly length: number;
  readonly width: number;
}

/** Clearances are known up to this far, m. */
export const SIGHT = 8;
const SQUARE = 24;
/** Between the points at which a plot is tested, and the least between two plots, m. */
const PROBE = 3;
const GAP = 0.05;

const squareAt = (column: number, row: number): number => column * 2 ** 20 + row;

export class Plots {
  private readonly squares = new Map<number, (Plot & { cos: number; sin: number; margin: number })[]>();

  /** Takes a plot and a margin round it. */
  claim({ x, y, heading, length, width }: Plot, margin = 0): void {
    const claim = { x, y, heading, length, width, cos: Math.cos(heading), sin: Math.sin(heading), margin };
    const reach = Math.hypot(length, width) / 2 + margin + SIGHT;
    for (let column = Math.floor((x - reach) / SQUARE); column * SQUARE < x + reach; column++) {
      for (let row = Math.floor((y - reach) / SQUARE); row * SQUARE < y + reach; row++) {
        const claims = this.squares.get(squareAt(column, row));
        if (claims) claims.push(claim);
        else this.squares.set(squareAt(column, row), [claim]);
      }
    }
  }

  claimCircle(x: number, y: number, radius: number): void {
    this.claim({ x, y, heading: 0, length: 0, width: 0 }, radius);
  }

  /** From a point to the nearest taken ground, m: 0 or less on it, and at most `SIGHT`. */
  clearance(x: number, y: number): number {
    let least = SIGHT;
    for (const claim of this.squares.get(squareAt(Math.floor(x / SQUARE), Math.floor(y / SQUARE))) ?? []) {
      const east = x - claim.x;
      const north = y - claim.y;
      const along = Math.max(0, Math.abs(east * claim.cos + north * claim.sin) - claim.length / 2);
      const across = Math.max(0, Math.abs(north * claim.cos - east * claim.sin) - claim.width / 2);
      least = Math.min(least, Math.sqrt(along * along + across * across) - claim.margin);
    }
    return least;
  }

  isFree({ x, y, heading, length, width }: Plot): boolean {
    const [columns, rows] = [Math.ceil(length / PROBE), Math.ceil(width / PROBE)];
    for (let column = 0; column <= columns; column++) {
      for (let row = 0; row <= rows; row++) {
        const [east, north] = turned([(column / columns - 0.5) * length, (row / rows - 0.5) * width], heading);
        if (this.clearance(x + east, y + north) < GAP) return false;
      }
    }
    return true;
  }
}
