// Soft colour over all the ground, worked out from where each point lies, so that it runs on from tile to tile.
import { Brush } from './brush.ts';
import type { Easel } from './easel.ts';
import { noise } from './noise.ts';

/** Red, green, blue and alpha, 0 to 255. */
export type Pigment = number[];

/** One sample to this many pixels. */
const STEP = 4;
let samples: { brush: Brush; image: ImageData } | undefined;

/** `color` writes the pigment for a point of the world. */
export function wash(easel: Easel, color: (x: number, y: number, pigment: Pigment) => void): void {
  const side = easel.width / STEP;
  samples ??= { brush: new Brush(side, side), image: new ImageData(side, side) };
  const { brush, image } = samples;
  const { west, north, east, south } = easel.bounds;
  const pitch = STEP / easel.scale;
  const pigment = [0, 0, 0, 255];
  for (let row = 0, at = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      color(west + (column + 0.5) * pitch, north - (row + 0.5) * pitch, pigment);
      for (let channel = 0; channel < 4; channel++) image.data[at++] = pigment[channel];
    }
  }
  brush.context.putImageData(image, 0, 0);
  easel.ground.stamp(brush.canvas, (west + east) / 2, (north + south) / 2, east - west);
}

/** Moves a pigment part of the way to a colour. */
export function stir(pigment: Pigment, color: readonly number[], share: number): void {
  if (share <= 0) return;
  for (let i = 0; i < 3; i++) pigment[i] += (color[i] - pigment[i]) * Math.min(1, share);
}

/** Blotches and grain over everything on the ground, so that no surface is flat. */
export function weather(easel: Easel): void {
  const { west, south, east, north } = easel.bounds;
  if (easel.scale > 1) {
    wash(easel, (x, y, pigment) => {
      const blotch = noise(x, y, 7) + noise(x, y, 2.3) * 0.45;
      pigment[0] = blotch > 0 ? 255 : 24;
      pigment[1] = blotch > 0 ? 232 : 24;
      pigment[2] = blotch > 0 ? 200 : 48;
      pigment[3] = Math.abs(blotch) * (blotch > 0 ? 10 : 15);
    });
  }
  const all = new Path2D();
  all.rect(west, south, east - west, north - south);
  easel.grain(all, 0.1);
}
