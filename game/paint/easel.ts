// A painting in layers under one sun. Painters work in metres with y north, and take all their chance from here.

import { between, pick, type Random, seeded } from '../../sim/math/random.ts';
import { TAU } from '../../sim/math/trig.ts';
import { type Bounds, reaches } from '../camera/camera.ts';
import { Brush, type Face, type Shape } from './brush.ts';
import { grainPattern } from './grain.ts';
import { lit } from './palette.ts';
import { type Outline, polar, rectangle, type Spot, times, turned } from './shapes.ts';

/** How far a shadow falls for each metre of height, m east and north. */
export const SUN: Spot = [1.55, -0.85];
const SUN_REACH = Math.hypot(...SUN);
/** Any opaque colour will do on a shadow layer. */
export const SHADOW = '#000';
/** Soft shadows are painted this many times smaller, and blur as they are enlarged. */
export const SOFTNESS = 2;

export class Easel {
  /** What shadows fall on. */
  ground: Brush;
  /** Masks: crisp shadows of low things, and soft shadows of tall ones. */
  readonly shade: Brush;
  readonly softShade: Brush;
  /** What stands in the sun. */
  readonly top: Brush;
  /** px/m. Fine detail may be left out when it is small. */
  scale = 1;
  bounds: Bounds = { west: 0, south: 0, east: 0, north: 0 };
  /** `SUN` in the frame that is being painted in. */
  sun = SUN;
  private heading = 0;
  private stream: Random = seeded(0);
  private readonly layers: Brush[];

  constructor(
    readonly width: number,
    readonly height = width,
  ) {
    this.layers = [1, 1, SOFTNESS, 1].map((shrink) => new Brush(width / shrink, height / shrink));
    [this.ground, this.shade, this.softShade, this.top] = this.layers;
  }

  /** Starts a new painting with the point (`west`, `north`) at its top left. */
  begin(scale: number, west: number, north: number): void {
    this.scale = scale;
    this.bounds = { west, north, east: west + this.width / scale, south: north - this.height / scale };
    for (const layer of this.layers) layer.begin(layer === this.softShade ? scale / SOFTNESS : scale, west, north);
  }

  /** Whether anything within `reach` of a point of the world is in this painting. */
  shows(x: number, y: number, reach: number): boolean {
    return reaches(this.bounds, x, y, reach);
  }

  /** Seed each thing by what or where it is, and it comes out the same in every tile that it touches. */
  seed(...seeds: number[]): void {
    this.stream = seeded(...seeds);
  }

  between(low: number, high: number): number {
    return between(this.stream, low, high);
  }

  /** From `-reach` to `reach`. */
  about(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return pick(this.stream, items);
  }

  /** A rough circle. */
  blob(x: number, y: number, radius: number, corners = 8, roughness = 0.15): Outline {
    const start = this.between(0, TAU);
    return times(corners, (i) => polar(x, y, radius * (1 + this.about(roughness)), start + (i / corners) * TAU));
  }

  /** Paints in a thing's own frame, with x along `heading`, while the sun stays put. */
  at(x: number, y: number, heading: number, paint: () => void): void {
    const { sun, heading: before } = this;
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    for (const { context } of this.layers) {
      context.save();
      context.transform(cos, sin, -sin, cos, x, y);
    }
    this.sun = turned(sun, -heading);
    this.heading += heading;
    paint();
    this.sun = sun;
    this.heading = before;
    for (const { context } of this.layers) context.restore();
  }

  toSun(distance: number): Spot {
    return [(-this.sun[0] * distance) / SUN_REACH, (-this.sun[1] * distance) / SUN_REACH];
  }

  /** 1 for a face that looks straight at the sun, -1 for one that looks away. */
  facing(angle: number): number {
    return -(Math.cos(angle) * this.sun[0] + Math.sin(angle) * this.sun[1]) / SUN_REACH;
  }

  /** Where the shadow of an outline at some height lies. */
  lifted(outline: Outline, height: number): Outline {
    return outline.map(([x, y]) => [x + this.sun[0] * height, y + this.sun[1] * height]);
  }

  /** The shadow of a footprint that rises from `base` to `height`. */
  cast(footprint: Outline, height: number, base = 0): void {
    const layer = height > 4 ? this.softShade : this.shade;
    const [low, high] = [this.lifted(footprint, base), this.lifted(footprint, height)];
    const path = new Path2D();
    // Wound alike, the faces add up with no cracks between them.
    for (let i = 0, j = low.length - 1; i < low.length; j = i++) {
      const face = [low[i], low[j], high[j], high[i]];
      if ((low[j][0] - low[i][0]) * this.sun[1] < (low[j][1] - low[i][1]) * this.sun[0]) face.reverse();
      path.moveTo(...face[3]);
      for (const spot of face) path.lineTo(...spot);
    }
    layer.fill(path, SHADOW);
    layer.fill(high, SHADOW);
  }

  /** The shadow of an upright. */
  pole(x: number, y: number, height: number, width = 0.14): void {
    this.shade.line([[x, y], ...this.lifted([[x, y]], height)], SHADOW, width);
  }

  /** A block with its shadow, a warm rim toward the sun and a cool one away from it. */
  solid(x: number, y: number, length: number, width: number, height: number, color: string, radius = 0): void {
    const rim = Math.min(1.1 / this.scale, length / 5, width / 5);
    const [sunX, sunY] = this.toSun(rim);
    if (height) this.cast(rectangle(x, y, length, width), height);
    this.top.box(x - sunX, y - sunY, length, width, lit(color, -0.5), radius);
    this.top.box(x + sunX / 2, y + sunY / 2, length, width, lit(color, 0.45), radius);
    this.top.box(x + rim * 0.4, y + rim * 0.4, length - rim * 0.8, width - rim * 0.8, color, radius);
  }

  /** Words along the frame's x, turned over if they would be upside down with north up. */
  sign(words: string, x: number, y: number, size: number, color: string, room?: number, face?: Face): void {
    if (size * this.scale < 3) return;
    this.top.text(words, x, y, size, color, Math.cos(this.heading) < 0 ? Math.PI : 0, face, room);
  }

  /** Gives a patch of ground its tooth. */
  grain(shape: Shape, strength: number): void {
    const { context } = this.ground;
    context.globalAlpha = strength * Math.min(1, 0.3 + this.scale / 12);
    context.imageSmoothingEnabled = false;
    this.ground.fill(shape, grainPattern(context));
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
  }

  /** Merges the layers onto the ground. Shadows join in one mask and darken once, so overlaps never go muddy. */
  develop(shadeColor = '#667cb4'): OffscreenCanvas {
    const [picture, mask] = [this.ground.context, this.shade.context];
    mask.resetTransform();
    mask.drawImage(this.softShade.canvas, 0, 0, this.width, this.height);
    mask.globalCompositeOperation = 'source-in';
    this.shade.box(0, 0, this.width, this.height, shadeColor);
    picture.resetTransform();
    picture.globalCompositeOperation = 'multiply';
    picture.drawImage(mask.canvas, 0, 0);
    // Blue skylight in the shade.
    picture.globalCompositeOperation = 'lighter';
    picture.globalAlpha = 0.08;
    picture.drawImage(mask.canvas, 0, 0);
    picture.globalCompositeOperation = 'source-over';
    picture.globalAlpha = 1;
    picture.drawImage(this.top.canvas, 0, 0);
    return picture.canvas;
  }
}
