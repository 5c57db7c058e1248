import type { Region } from './region.ts';
import type { Style } from './theme.ts';

const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const PATTERNS = Array.from({ length: 256 }, (_, bits) => String.fromCharCode(0x2800 + bits));

export const cellOfDot = (x: number, y: number): [number, number] => [Math.round(x) >> 1, Math.round(y) >> 2];

/** Draws on a region in square dots, two across and four down a cell. A cell takes the style of its latest dot. */
export class Braille {
  readonly width: number;
  readonly height: number;
  private readonly bits: Uint8Array;

  constructor(private readonly region: Region) {
    this.width = region.width * 2;
    this.height = region.height * 4;
    this.bits = new Uint8Array(region.width * region.height);
  }

  dot(atX: number, atY: number, style: Style): void {
    const x = Math.round(atX);
    const y = Math.round(atY);
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return;
    const cell = (y >> 2) * this.region.width + (x >> 1);
    this.bits[cell] |= BITS[(y & 3) * 2 + (x & 1)];
    this.region.put(x >> 1, y >> 2, PATTERNS[this.bits[cell]], style);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, style: Style, dotted = false): void {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(fromX + ((toX - fromX) * step) / steps);
      const y = Math.round(fromY + ((toY - fromY) * step) / steps);
      if (!dotted || (x + y) % 3 === 0) this.dot(x, y, style);
    }
  }
}
