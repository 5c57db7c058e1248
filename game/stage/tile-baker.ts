// The worker's half of the ground: paints each tile that it is asked for.
import { Easel } from '../paint/easel.ts';
import { type FontFiles, loadLettering } from '../paint/lettering.ts';
import { areaOf, type Cell, GUTTER, scaleOf, TILE_PIXELS } from './tile-grid.ts';

export type BakerOrder<World> = { readonly world: World; readonly fonts: FontFiles } | Cell;

export interface BakedTile {
  readonly cell: Cell;
  readonly image: ImageBitmap;
}

/** Paints all that `easel.bounds` shows, and returns the picture: as a rule, `easel.develop()`. */
export type TilePainter = (easel: Easel) => OffscreenCanvas;

/** Call it from a worker's entry. `survey` runs once, on the world that was handed to `createGround`. */
export function bakeTiles<World>(survey: (world: World) => TilePainter): void {
  const easel = new Easel(TILE_PIXELS);
  let paint: TilePainter;
  let lettering: Promise<void>;

  async function bake(cell: Cell): Promise<void> {
    const { west, north } = areaOf(cell);
    const scale = scaleOf(cell.level);
    easel.begin(scale, west - GUTTER / scale, north + GUTTER / scale);
    // A copy: a canvas that has given its picture away waits for the graphics process before it can be painted again.
    const image = await createImageBitmap(paint(easel));
    postMessage({ cell, image } satisfies BakedTile, { transfer: [image] });
  }

  addEventListener('message', ({ data }: MessageEvent<BakerOrder<World>>) => {
    if ('world' in data) {
      lettering = loadLettering((self as unknown as FontFaceSource).fonts, data.fonts);
      paint = survey(data.world);
    } else {
      lettering.then(() => bake(data)).catch(reportError);
    }
  });
}
