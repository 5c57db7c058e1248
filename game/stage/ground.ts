// Everything that stands still, as tiles that workers paint ahead of the camera.
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { type Bounds, boundsOf, easing, grown, type Point } from '../camera/camera.ts';
import { fontFiles } from './fonts.ts';
import type { Pen } from './pen.ts';
import { createSheet, type Sheet, type Sprite } from './sheet.ts';
import { sharedStage } from './stage.ts';
import type { BakedTile, BakerOrder } from './tile-baker.ts';
import {
  areaOf,
  type Cell,
  cellsOver,
  childrenOf,
  clipped,
  cornersOf,
  GUTTER,
  keyOf,
  levelFor,
  parentOf,
  TILE_PIXELS,
} from './tile-grid.ts';

export interface Ground {
  /** Settles when the first view that was drawn is covered, however coarsely. Fails if a worker does. */
  readonly ready: Promise<void>;
  /** Whether the last view that was drawn had all its detail. */
  readonly sharp: boolean;
  /** `sketch` is called first if some of the view has no tile yet, to draw something in its place. */
  draw(pen: Pen, sketch?: () => void): void;
  /** Draws the ground again inside a convex outline, over whatever has been drawn there since. */
  cover(pen: Pen, outline: readonly Point[], opacity: number): void;
  destroy(): void;
}

interface Tile {
  readonly sheet: Sheet;
  readonly sprite: Sprite;
  readonly area: Bounds;
  readonly bakedAt: number;
  usedAt: number;
}

/** A new tile fades in over its coarser stand-in, ms. */
const FADE = 200;
/** Tiles are baked for where the camera will be this soon, s. */
const FORESIGHT = 0.8;
/** The stand-ins are this many levels coarser than the view. */
const STAND_IN = 2;
/** Tiles that are kept though nothing wants them now. Each is 1 MB. */
const SPARE = 24;
/** Orders that a worker holds at once: enough to keep it busy, and few enough that none goes stale. */
const QUEUE = 3;
/** One upload a frame keeps frames even, but slow frames must take one for each of these to keep up, ms. */
const UPLOAD_EVERY = 35;
const COARSEST = -9;

/**
 * `source` is a `?worker` import that calls `bakeTiles`, and `world` is copied to it. All of `extent` is kept at a low
 * detail, so that the camera can cut anywhere. `finest` is the highest level to bake.
 */
export function createGround<World>(source: string, world: World, extent: Bounds, finest = 1): Ground {
  const tiles = new Map<number, Tile>();
  const ordered = new Set<number>();
  const arrived: BakedTile[] = [];
  const widest = Math.max(extent.east - extent.west, extent.north - extent.south);
  const overview = cellsOver(extent, Math.min(levelFor((TILE_PIXELS * 0.8) / widest), -3));
  const drift = { x: 0, y: 0 };
  let last = { x: 0, y: 0, at: -Infinity };
  let level = 0;
  let wanted: Cell[] = [];
  let sharp = false;
  let settle: { resolve(): void; reject(error: Error): void };
  const ready = new Promise<void>((resolve, reject) => {
    settle = { resolve, reject };
  });

  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const bakers = Array.from({ length: clamp(navigator.hardwareConcurrency >> 2, 1, 3) }, () => {
    const baker = { worker: new Worker(address), orders: 0 };
    baker.worker.postMessage({ world, fonts: fontFiles() } satisfies BakerOrder<World>);
    baker.worker.onerror = ({ message = 'its worker was not allowed to start' }) =>
      settle.reject(new Error(`The scenery could not be painted: ${message}.`));
    baker.worker.onmessage = ({ data }: MessageEvent<BakedTile>) => {
      arrived.push(data);
      baker.orders--;
      order();
    };
    return baker;
  });

  function forget(): void {
    for (const { sheet } of tiles.values()) sheet.release();
    tiles.clear();
  }
  sharedStage().canvas.addEventListener('webglcontextlost', forget);

  function order(): void {
    for (const cell of wanted) {
      const key = keyOf(cell);
      if (tiles.has(key) || ordered.has(key)) continue;
      const baker = bakers.find(({ orders }) => orders < QUEUE);
      if (!baker) return;
      baker.orders++;
      baker.worker.postMessage(cell satisfies BakerOrder<World>);
      ordered.add(key);
    }
  }

  function store({ cell, image }: BakedTile, now: number): void {
    while (tiles.size >= wanted.length + SPARE) {
      const [key, stalest] = [...tiles].reduce((a, b) => (b[1].usedAt < a[1].usedAt ? b : a));
      stalest.sheet.release();
      tiles.delete(key);
    }
    const sheet = createSheet(TILE_PIXELS, TILE_PIXELS);
    sheet.upload(image);
    image.close();
    const sprite = sheet.sprite(GUTTER, GUTTER, TILE_PIXELS - 2 * GUTTER, TILE_PIXELS - 2 * GUTTER);
    tiles.set(keyOf(cell), { sheet, sprite, area: areaOf(cell), bakedAt: now, usedAt: now });
    ordered.delete(keyOf(cell));
  }

  /** Lists what is needed, most urgent first, and returns the cells in view. */
  function plan({ camera, bounds, density }: Pen, now: number): Cell[] {
    const scale = camera.scale * density;
    // A camera that hovers at the threshold between two levels keeps the one that it has.
    level = clamp(clamp(level, levelFor(scale * 0.96), levelFor(scale * 1.08)), COARSEST, finest);
    const reach = (bounds.north - bounds.south) / 2;
    const seconds = Math.max(now - last.at, 1) / 1000;
    for (const axis of ['x', 'y'] as const) {
      drift[axis] = lerp(
        drift[axis],
        clamp(((camera[axis] - last[axis]) / seconds) * FORESIGHT, -reach, reach),
        easing(8, seconds),
      );
    }
    last = { x: camera.x, y: camera.y, at: now };
    const { west, south, east, north } = grown(bounds, reach / 6);
    const soon = { west: west + drift.x, south: south + drift.y, east: east + drift.x, north: north + drift.y };
    const inView = cellsOver(bounds, level);
    const standIns = [bounds, grown(soon, reach / 2)].map((area) => cellsOver(area, level - STAND_IN));
    const all = [...standIns[0], ...standIns[1], ...inView, ...overview, ...cellsOver(soon, level)];
    wanted = [...new Map(all.map((cell) => [keyOf(cell), cell])).values()];
    for (const cell of wanted) {
      const tile = tiles.get(keyOf(cell));
      if (tile) tile.usedAt = now;
    }
    return inView;
  }

  /** How far a cell's own tile has faded in. */
  const shownAt = (cell: Cell): number => Math.min(1, (last.at - (tiles.get(keyOf(cell))?.bakedAt ?? last.at)) / FADE);

  const isCovered = (cell: Cell): boolean =>
    shownAt(cell) === 1 || (cell.level > COARSEST - STAND_IN && isCovered(parentOf(cell)));

  /** The best that there is for a cell. */
  function drawCell(pen: Pen, cell: Cell, outline: readonly Point[], opacity: number): void {
    const tile = tiles.get(keyOf(cell));
    const shown = shownAt(cell);
    if (shown < 1 && cell.level > COARSEST - STAND_IN) drawCell(pen, parentOf(cell), outline, opacity);
    if (shown < 1 && cell.level === level) {
      for (const child of childrenOf(cell)) {
        const finer = tiles.get(keyOf(child));
        if (finer) pen.patch(finer.sprite, finer.area, clipped(outline, finer.area), opacity);
      }
    }
    if (tile) pen.patch(tile.sprite, tile.area, outline, shown * opacity);
  }

  return {
    ready,
    get sharp() {
      return sharp;
    },
    draw(pen, sketch) {
      const now = performance.now();
      const uploads = clamp((now - last.at) / UPLOAD_EVERY, 1, 6);
      const inView = plan(pen, now);
      for (const baked of arrived.splice(0, uploads)) store(baked, now);
      order();
      if (inView.every(isCovered)) settle.resolve();
      else sketch?.();
      for (const cell of inView) drawCell(pen, cell, cornersOf(areaOf(cell)), 1);
      sharp = inView.every((cell) => shownAt(cell) === 1);
    },
    cover(pen, outline, opacity) {
      for (const cell of cellsOver(boundsOf(outline), level))
        drawCell(pen, cell, clipped(outline, areaOf(cell)), opacity);
    },
    destroy() {
      for (const { worker } of bakers) worker.terminate();
      URL.revokeObjectURL(address);
      for (const { image } of arrived.splice(0)) image.close();
      sharedStage().canvas.removeEventListener('webglcontextlost', forget);
      forget();
    },
  };
}
