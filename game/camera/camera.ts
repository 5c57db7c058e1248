// What a camera sees. World units are metres with y north; screen units are CSS pixels with y down.
import { lerp, wrapSigned } from '../../sim/math/scalar.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Bounds {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

/** Its point is in the middle of the picture. */
export interface Camera extends Point {
  /** px/m. */
  scale: number;
  /** From north to the direction that is up on screen, rad, anticlockwise. */
  turn: number;
}

export function toScreen(camera: Camera, size: Size, { x, y }: Point): Point {
  const cos = Math.cos(camera.turn) * camera.scale;
  const sin = Math.sin(camera.turn) * camera.scale;
  const [east, north] = [x - camera.x, y - camera.y];
  return { x: size.width / 2 + east * cos + north * sin, y: size.height / 2 + east * sin - north * cos };
}

export function toWorld(camera: Camera, size: Size, { x, y }: Point): Point {
  const cos = Math.cos(camera.turn) / camera.scale;
  const sin = Math.sin(camera.turn) / camera.scale;
  const [right, up] = [x - size.width / 2, size.height / 2 - y];
  return { x: camera.x + right * cos - up * sin, y: camera.y + right * sin + up * cos };
}

export function boundsOf(points: Iterable<Point>): Bounds {
  const bounds = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const { x, y } of points) {
    bounds.west = Math.min(bounds.west, x);
    bounds.south = Math.min(bounds.south, y);
    bounds.east = Math.max(bounds.east, x);
    bounds.north = Math.max(bounds.north, y);
  }
  return bounds;
}

export const trackBounds = ({ x, y }: { x: Float64Array; y: Float64Array }): Bounds =>
  boundsOf(Array.from(x, (east, i) => ({ x: east, y: y[i] })));

export const grown = ({ west, south, east, north }: Bounds, margin: number): Bounds => ({
  west: west - margin,
  south: south - margin,
  east: east + margin,
  north: north + margin,
});

/** Whether a point is within `margin` of the bounds. */
export const reaches = (bounds: Bounds, x: number, y: number, margin: number): boolean =>
  x > bounds.west - margin && x < bounds.east + margin && y > bounds.south - margin && y < bounds.north + margin;

export function visibleBounds({ x, y, scale, turn }: Camera, { width, height }: Size): Bounds {
  const cos = Math.abs(Math.cos(turn)) / scale / 2;
  const sin = Math.abs(Math.sin(turn)) / scale / 2;
  const [across, up] = [width * cos + height * sin, width * sin + height * cos];
  return { west: x - across, south: y - up, east: x + across, north: y + up };
}

/** The closest north-up camera that shows all of `bounds`. */
export const fitBounds = ({ west, south, east, north }: Bounds, { width, height }: Size): Camera => ({
  x: (west + east) / 2,
  y: (south + north) / 2,
  scale: Math.min(width / Math.max(1, east - west), height / Math.max(1, north - south)),
  turn: 0,
});

/** The share of a gap that closes in `dt` at `rate` (1/s), whatever the frame rate. */
export const easing = (rate: number, dt: number): number => 1 - Math.exp(-rate * dt);

export function easeCamera(from: Camera, to: Camera, rate: number, dt: number): Camera {
  const share = easing(rate, dt);
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    // The width of the view eases as its middle does, so what both cameras show stays in the picture.
    scale: 1 / lerp(1 / from.scale, 1 / to.scale, share),
    turn: from.turn + wrapSigned(to.turn - from.turn, 2 * Math.PI) * share,
  };
}
