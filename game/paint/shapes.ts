// Outlines, as lists of points in metres.
import { TAU } from '../../sim/math/trig.ts';

export type Spot = readonly [x: number, y: number];
export type Outline = readonly Spot[];

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

/** Pairs up x, y, x, y… */
export const spots = (...values: number[]): Outline =>
  times(values.length / 2, (i) => [values[2 * i], values[2 * i + 1]]);

export const rectangle = (x: number, y: number, length: number, width: number): Outline =>
  spots(x, y, x + length, y, x + length, y + width, x, y + width);

export const polar = (x: number, y: number, radius: number, angle: number): Spot => [
  x + Math.cos(angle) * radius,
  y + Math.sin(angle) * radius,
];

export const turned = ([x, y]: Spot, angle: number): Spot => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

/** A whole outline from its left half. */
export const mirrored = (half: Outline): Outline => [...half, ...half.map(([x, y]): Spot => [x, -y]).reverse()];

export function pathOf(outline: Outline, closed = true): Path2D {
  const path = new Path2D();
  for (const [x, y] of outline) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** A closed curve that cuts each corner of the outline. */
export function rounded(outline: Outline): Path2D {
  const path = new Path2D();
  const point = (i: number): Spot => outline[i % outline.length];
  const middle = (i: number): Spot => [(point(i)[0] + point(i + 1)[0]) / 2, (point(i)[1] + point(i + 1)[1]) / 2];
  path.moveTo(...middle(0));
  for (let i = 1; i <= outline.length; i++) path.quadraticCurveTo(...point(i), ...middle(i));
  return path;
}

export function arc(x: number, y: number, radius: number, from = 0, to = TAU): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

/** An open line with its corners eased. Its ends stay put. */
export const smoothed = (line: Outline): Outline =>
  line.map((spot, i) => {
    const [before, after] = [line[i - 1], line[i + 1]];
    return before && after ? [(before[0] + spot[0] + after[0]) / 3, (before[1] + spot[1] + after[1]) / 3] : spot;
  });
