// Boxes and discs on the ground: all that the garage and its streets are made of.
import type { Car } from '../car/car.ts';
import type { Overlap } from '../car/surroundings.ts';
import { magnitude } from '../math/scalar.ts';
import type { Pose } from '../track/place.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A box whose length lies along its direction, or a disc as wide as `width`. */
export interface Shape extends Readonly<Pose> {
  readonly length: number;
  readonly width: number;
  readonly round?: boolean;
}

export const apart = (a: Point, b: Point): number => magnitude(a.x - b.x, a.y - b.y);

export const boxAt = ({ x, y, dirX, dirY }: Readonly<Pose>, length: number, width: number): Shape => ({
  x,
  y,
  dirX,
  dirY,
  length,
  width,
  round: false,
});

export const disc = ({ x, y }: Point, radius: number): Shape => ({
  ...boxAt({ x, y, dirX: 1, dirY: 0 }, 2 * radius, 2 * radius),
  round: true,
});

export const rectangle = (west: number, south: number, east: number, north: number): Shape =>
  boxAt({ x: (west + east) / 2, y: (south + north) / 2, dirX: 1, dirY: 0 }, east - west, north - south);

/** At `from`, facing `to`. */
export function facing(from: Point, to: Point): Pose {
  const length = apart(from, to) || 1;
  return { x: from.x, y: from.y, dirX: (to.x - from.x) / length, dirY: (to.y - from.y) / length };
}

/** The same direction, from a point ahead and to the left, m. */
export const beside = ({ x, y, dirX, dirY }: Readonly<Pose>, ahead: number, left: number): Pose => ({
  x: x + dirX * ahead - dirY * left,
  y: y + dirY * ahead + dirX * left,
  dirX,
  dirY,
});

export const strip = (from: Point, to: Point, width: number): Shape =>
  boxAt(beside(facing(from, to), apart(from, to) / 2, 0), apart(from, to), width);

export const bodyOf = (car: Car): Shape => boxAt(car, car.spec.length, car.spec.width);

export const grown = (shape: Shape, margin: number): Shape => ({
  ...shape,
  length: shape.length + 2 * margin,
  width: shape.width + 2 * margin,
});

/** How far a shape reaches from its centre along a unit vector, m. */
export const extent = ({ dirX, dirY, length, width }: Shape, x: number, y: number): number =>
  (Math.abs(dirX * x + dirY * y) * length + Math.abs(dirX * y - dirY * x) * width) / 2;

/** How far a point is outside a shape, m: negative inside. Writes the way out, if given somewhere to. */
export function gapTo(shape: Shape, point: Point, out?: Overlap): number {
  const { dirX, dirY } = shape;
  const ahead = (point.x - shape.x) * dirX + (point.y - shape.y) * dirY;
  const left = (point.y - shape.y) * dirX - (point.x - shape.x) * dirY;
  const pastEnd = Math.abs(ahead) - (shape.round ? 0 : shape.length / 2);
  const pastSide = Math.abs(left) - (shape.round ? 0 : shape.width / 2);
  const outside = magnitude(Math.max(0, pastEnd), Math.max(0, pastSide));
  if (out) {
    const along = (outside > 0 ? Math.max(0, pastEnd) / outside : Number(pastEnd > pastSide)) * (ahead < 0 ? -1 : 1);
    const across = (outside > 0 ? Math.max(0, pastSide) / outside : Number(pastEnd <= pastSide)) * (left < 0 ? -1 : 1);
    out.normalX = along * dirX - across * dirY;
    out.normalY = along * dirY + across * dirX;
  }
  return (outside || Math.max(pastEnd, pastSide)) - (shape.round ? shape.width / 2 : 0);
}

const unwanted: Overlap = { depth: 0.5, normalX: 0.5, normalY: 0.5 };

/** Whether two shapes overlap. If so, writes how `mover` gets out of `fixed`. */
export function overlaps(mover: Shape, fixed: Shape, out: Overlap = unwanted): boolean {
  if (mover.round) {
    out.depth = mover.width / 2 - gapTo(fixed, mover, out);
  } else if (fixed.round) {
    out.depth = fixed.width / 2 - gapTo(mover, fixed, out);
    out.normalX = -out.normalX;
    out.normalY = -out.normalY;
  } else {
    out.depth = Infinity;
    for (let axis = 0; axis < 4 && out.depth > 0; axis++) {
      const { dirX, dirY } = axis < 2 ? fixed : mover;
      const x = axis & 1 ? dirX : -dirY;
      const y = axis & 1 ? dirY : dirX;
      const offset = (mover.x - fixed.x) * x + (mover.y - fixed.y) * y;
      const depth = extent(mover, x, y) + extent(fixed, x, y) - Math.abs(offset);
      if (depth >= out.depth) continue;
      out.depth = depth;
      out.normalX = offset < 0 ? -x : x;
      out.normalY = offset < 0 ? -y : y;
    }
  }
  return out.depth > 0;
}
