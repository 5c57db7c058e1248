import { lerp } from '../../sim/math/scalar.ts';

function lattice(column: number, row: number): number {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  const once = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(once ^ (once >>> 13), 0xc2b2ae35) >>> 8) / 0x80_0000 - 1;
}

/** Smooth hills and hollows from -1 to 1, about `size` metres across. Each size gives an unrelated pattern. */
export function noise(x: number, y: number, size: number): number {
  // Turned, so that the lattice does not line up with the screen.
  const u = (x * 0.8 + y * 0.6) / size + size * 7.3;
  const v = (y * 0.8 - x * 0.6) / size;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = (u - column) ** 2 * (3 - 2 * (u - column));
  return lerp(
    lerp(lattice(column, row), lattice(column + 1, row), across),
    lerp(lattice(column, row + 1), lattice(column + 1, row + 1), across),
    (v - row) ** 2 * (3 - 2 * (v - row)),
  );
}
