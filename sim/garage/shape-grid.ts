import { extent, overlaps, type Point, type Shape } from './shape.ts';

/** m. */
const CELL = 16;
/** `near` finds at least everything within this distance, m. */
export const NEAR = 5;

const keyOf = (column: number, row: number): number => column * 1024 + row;
const cellOf = (metres: number): number => Math.floor(metres / CELL);

function keysUnder(shape: Shape, margin: number): number[] {
  const across = extent(shape, 1, 0) + margin;
  const up = extent(shape, 0, 1) + margin;
  const keys: number[] = [];
  for (let column = cellOf(shape.x - across); column <= cellOf(shape.x + across); column++) {
    for (let row = cellOf(shape.y - up); row <= cellOf(shape.y + up); row++) keys.push(keyOf(column, row));
  }
  return keys;
}

/** Shapes that never move, found by place. They come back in the order that they were added. */
export class ShapeGrid<S extends Shape> {
  readonly all: S[] = [];
  private readonly cells = new Map<number, S[]>();

  add(shape: S): void {
    this.all.push(shape);
    for (const key of keysUnder(shape, NEAR)) {
      const cell = this.cells.get(key);
      if (cell) cell.push(shape);
      else this.cells.set(key, [shape]);
    }
  }

  near({ x, y }: Point): readonly S[] {
    return this.cells.get(keyOf(cellOf(x), cellOf(y))) ?? [];
  }

  touches(shape: Shape): boolean {
    return keysUnder(shape, 0).some((key) => this.cells.get(key)?.some((other) => overlaps(shape, other)));
  }
}
