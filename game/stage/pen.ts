// Draws sprites at places in the world, through Kaplay's batch renderer.
import { type Bounds, type Camera, type Point, type Size, visibleBounds } from '../camera/camera.ts';
import { channels } from '../paint/palette.ts';
import type { Sprite } from './sheet.ts';
import type { Stage } from './stage.ts';

/** Red, green and blue, 0 to 1, then how much it hides what is beneath: 1 for paint, 0 for light. */
export type Tint = readonly [red: number, green: number, blue: number, cover: number];

export function tint(color: string, cover = 1): Tint {
  const [red, green, blue] = channels(color);
  return [red / 255, green / 255, blue / 255, cover];
}

export const UNTINTED = tint('#ffffff');

/** Of the shadows of things that move. */
export const SHADE = tint('#0d1230');

const QUAD = [0, 1, 2, 0, 2, 3];
const GRADED = { u_grade: 1 };
const UNGRADED = { u_grade: 0 };
/** x, y, u, v, red, green, blue, alpha. */
const STRIDE = 8;
const vertices = Array.from({ length: 4 * STRIDE }, () => 0.5);

/** Lasts for one frame. */
export class Pen {
  /** All that can be seen. */
  readonly bounds: Bounds;
  /** Whether what is drawn next takes the scene's light. Tags and markers do not. */
  graded = true;
  private readonly cos: number;
  private readonly sin: number;

  constructor(
    private readonly stage: Stage,
    readonly camera: Camera,
    readonly size: Size,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
    /** Share of the particles that this device can afford. */
    readonly detail: number,
  ) {
    this.bounds = visibleBounds(camera, size);
    this.cos = Math.cos(camera.turn) * camera.scale * 2;
    this.sin = Math.sin(camera.turn) * camera.scale * 2;
  }

  /** Centred on a point, with the sprite's right toward `heading`. `relief` brightens its sunny side. */
  sprite(
    sprite: Sprite,
    x: number,
    y: number,
    length: number,
    width: number,
    heading = 0,
    color = UNTINTED,
    opacity = 1,
    relief = 0,
  ): void {
    const cos = Math.cos(heading) / 2;
    const sin = Math.sin(heading) / 2;
    for (let corner = 0; corner < 4; corner++) {
      const front = corner === 1 || corner === 2;
      const along = front ? length : -length;
      const across = corner < 2 ? width : -width;
      const east = along * cos - across * sin;
      const north = along * sin + across * cos;
      const u = front ? sprite.right : sprite.left;
      const v = corner < 2 ? sprite.top : sprite.bottom;
      this.vertex(corner, x + east, y + north, u, v, color, opacity, 1 + relief * (north * 0.48 - east * 0.88));
    }
    this.push(sprite);
  }

  /** A sprite stretched from one point to another. */
  streak(sprite: Sprite, from: Point, to: Point, width: number, color: Tint, opacity: number): void {
    const east = to.x - from.x;
    const north = to.y - from.y;
    const length = Math.sqrt(east * east + north * north);
    this.sprite(sprite, from.x + east / 2, from.y + north / 2, length, width, Math.atan2(north, east), color, opacity);
  }

  /** The part inside a convex outline of a sprite that lies over `area`. */
  patch(sprite: Sprite, area: Bounds, outline: readonly Point[], opacity: number): void {
    const perEast = (sprite.right - sprite.left) / (area.east - area.west);
    const perSouth = (sprite.bottom - sprite.top) / (area.north - area.south);
    for (let first = 1; first < outline.length - 1; first += 2) {
      for (let corner = 0; corner < 4; corner++) {
        const { x, y } = outline[corner && Math.min(first + corner - 1, outline.length - 1)];
        const u = sprite.left + (x - area.west) * perEast;
        this.vertex(corner, x, y, u, sprite.top + (area.north - y) * perSouth, UNTINTED, opacity, 1);
      }
      this.push(sprite);
    }
  }

  private vertex(
    corner: number,
    x: number,
    y: number,
    u: number,
    v: number,
    color: Tint,
    opacity: number,
    light: number,
  ) {
    const east = x - this.camera.x;
    const north = y - this.camera.y;
    const at = corner * STRIDE;
    vertices[at] = (east * this.cos + north * this.sin) / this.size.width;
    vertices[at + 1] = (north * this.cos - east * this.sin) / this.size.height;
    vertices[at + 2] = u;
    vertices[at + 3] = v;
    vertices[at + 4] = color[0] * opacity * light;
    vertices[at + 5] = color[1] * opacity * light;
    vertices[at + 6] = color[2] * opacity * light;
    vertices[at + 7] = color[3] * opacity;
  }

  private push({ texture }: Sprite): void {
    const { gl, gfx, shader } = this.stage;
    gfx.renderer.push(gl.TRIANGLES, vertices, QUAD, shader, texture, this.graded ? GRADED : UNGRADED);
  }
}
