// Keeps small pictures side by side on a few large canvases. The first mark on any new canvas waits for the browser's
// graphics process, which takes a whole frame when that is busy, so a canvas for each picture would take seconds.
import { Brush } from './brush.ts';

/** A rectangle of a page, px. */
export interface Scrap {
  readonly page: OffscreenCanvas;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const PAGE = 1280;
/** Between scraps, so that none bleeds into the next when it is enlarged. */
const GAP = 2;

let open: Brush | undefined;
let [left, top, rowHeight] = [0, 0, 0];

/** Copies the top left of a canvas. */
export function keepScrap(source: OffscreenCanvas, width: number, height: number): Scrap {
  if (left + width > PAGE) [left, top, rowHeight] = [0, top + rowHeight + GAP, 0];
  if (!open || top + height > PAGE) [open, left, top, rowHeight] = [new Brush(PAGE, PAGE), 0, 0, 0];
  open.context.drawImage(source, 0, 0, width, height, left, top, width, height);
  const scrap = { page: open.canvas, left, top, width, height };
  left += width + GAP;
  rowHeight = Math.max(rowHeight, height);
  return scrap;
}

/** Centred on a point, the right way up. */
export function pasteScrap(
  { context }: Brush,
  scrap: Scrap,
  x: number,
  y: number,
  length: number,
  width: number,
): void {
  context.scale(1, -1);
  context.drawImage(
    scrap.page,
    scrap.left,
    scrap.top,
    scrap.width,
    scrap.height,
    x - length / 2,
    -y - width / 2,
    length,
    width,
  );
  context.scale(1, -1);
}
