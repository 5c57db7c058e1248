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
  /** Hands the sheet on to whoever next wants one of its kind. */
  release(): void;
}

// Kaplay remembers every texture that it has made, so sheets are reused rather than freed.
const spares = new Map<string, Sheet[]>();

function makeSheet(width: number, height: number, lasting: boolean, pool: Sheet[]): Sheet {
  const stage = sharedStage();
  const allocate = () => new (stage.gfx.defTex.constructor as typeof Texture)(stage.gfx.ggl, width, height);
  const texture = allocate();
  let original: Promise<ImageBitmap> | undefined;

  function send(image: ImageBitmap | OffscreenCanvas): void {
    const { gl } = stage;
    texture.update(image);
    if (!lasting) return;
    texture.bind();
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    texture.unbind();
  }

  stage.canvas.addEventListener('webglcontextrestored', () => {
    Object.assign(texture, allocate());
    void original?.then(send);
  });
  const sheet: Sheet = {
    sprite: (x = 0, y = 0, across = width, down = height) => ({
      texture,
      left: x / width,
      top: y / height,
      right: (x + across) / width,
      bottom: (y + down) / height,
    }),
    upload(image) {
      void original?.then((stale) => stale.close());
      if (lasting) original = createImageBitmap(image);
      send(image);
    },
    release: () => void pool.push(sheet),
  };
  return sheet;
}

/**
 * A `lasting` sheet stays smooth when drawn far below its size, and keeps its picture if the browser takes the
 * graphics card away for a while. Its sides must be powers of two.
 */
export function createSheet(width: number, height: number, lasting = false): Sheet {
  const kind = [width, height, lasting].join();
  const pool = spares.get(kind) ?? [];
  spares.set(kind, pool);
  return pool.pop() ?? makeSheet(width, height, lasting, pool);
}
