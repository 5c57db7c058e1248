// Pictures on the graphics card.
import type { Texture } from 'kaplay';
import { sharedStage } from './stage.ts';

/** A rectangle of a texture, in shares of its size from the top left. */
export interface Sprite {
  readonly texture: Texture;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Sheet {
  /** A part of it, in px. All of it by default. */
  sprite(x?: number, y?: number, width?: number, height?: number): Sprite;
  upload(image: ImageBitmap | OffscreenCanvas): void;
  /** Hands the texture on to the next sheet of its size. */
  release(): void;
}

// Kaplay remembers every texture that it has made, so they are reused rather than freed.
const spares = new Map<string, Texture[]>();

/** One that `shrinks` stays smooth when drawn far below its size; its sides must be powers of two. */
export function createSheet(width: number, height: number, shrinks = false): Sheet {
  const { gl, gfx } = sharedStage();
  const kind = [width, height, shrinks].join();
  const pool = spares.get(kind) ?? [];
  spares.set(kind, pool);
  const texture = pool.pop() ?? new (gfx.defTex.constructor as typeof Texture)(gfx.ggl, width, height);
  return {
    sprite: (x = 0, y = 0, across = width, down = height) => ({
      texture,
      left: x / width,
      top: y / height,
      right: (x + across) / width,
      bottom: (y + down) / height,
    }),
    upload(image) {
      texture.update(image);
      if (!shrinks) return;
      texture.bind();
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      texture.unbind();
    },
    release: () => void pool.push(texture),
  };
}
