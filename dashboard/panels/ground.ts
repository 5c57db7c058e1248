// The circuit from above as coloured pixels, painted a tile at a time as the camera reaches it.
import { random, seeded } from '../../sim/math/random.ts';
import { magnitude, wrapSigned } from '../../sim/math/scalar.ts';
import { pitRoadOffset } from '../../sim/track/place.ts';
import type { Landscape, Track } from '../../sim/track/track.ts';

const ROAD = {
  asphalt: '#50525d',
  rubber: '#484a55',
  line: '#d9d5c8',
  dark: '#22242e',
  kerb: '#d24a38',
  runoff: '#3b807f',
  gravel: '#c9ad86',
  wall: '#b9ae9c',
  pit: '#62636d',
};

/** Two mown stripes, the land past the wall, and a tree's lit side, dark side and shadow. */
const LAND: Readonly<Record<Landscape, readonly string[]>> = {
  parkland: ['#7f9645', '#788e41', '#687d36', '#5f8a3c', '#3c6234', '#4a5f38'],
  desert: ['#b99560', '#b28e5a', '#a8804e', '#8c8f4c', '#646b3c', '#806444'],
  alpine: ['#6d9459', '#668c54', '#587c4e', '#3f7352', '#285240', '#3f5c48'],
};

const TILE = 32;
const MOST_TILES = 400;
/** At most one tree stands in each square of this size, m. */
const GROVE = 13;
/** How far apart trees and walls stand, and how far from the centre line anything is painted, m. */
const CLEARING = 3;
const REACH = 70;

export class Ground {
  private readonly tiles = new Map<number, string[]>();

  constructor(
    readonly track: Track,
    /** Metres to a pixel. */
    readonly scale: number,
  ) {}

  /** Pixels count east and north from the origin. */
  colourAt(x: number, y: number): string {
    const [tileX, tileY] = [x >> 5, y >> 5];
    const key = tileX * 65536 + tileY;
    let tile = this.tiles.get(key);
    if (!tile) {
      if (this.tiles.size >= MOST_TILES) this.tiles.clear();
      this.tiles.set(key, (tile = this.paintTile(tileX * TILE, tileY * TILE)));
    }
    return tile[(y & 31) * TILE + (x & 31)];
  }

  private paintTile(left: number, bottom: number): string[] {
    const { track, scale } = this;
    const [middleX, middleY] = [(left + TILE / 2) * scale, (bottom + TILE / 2) * scale];
    const near: number[] = [];
    for (let at = 0; at < track.count; at++)
      if (magnitude(track.x[at] - middleX, track.y[at] - middleY) < REACH + TILE * scale) near.push(at);

    return Array.from({ length: TILE * TILE }, (_, pixel) => {
      const x = (left + (pixel & 31)) * scale;
      const y = (bottom + (pixel >> 5)) * scale;
      let nearest = -1;
      let least = REACH * REACH;
      for (const at of near) {
        const squared = (x - track.x[at]) ** 2 + (y - track.y[at]) ** 2;
        if (squared < least) {
          least = squared;
          nearest = at;
        }
      }
      return (nearest >= 0 && this.beside(nearest, x, y)) || this.country(x, y);
    });
  }

  /** The colour of a point by the sample nearest to it, if it is within the circuit's grounds. */
  private beside(at: number, x: number, y: number): string | undefined {
    const { track, scale } = this;
    const [east, north] = [x - track.x[at], y - track.y[at]];
    const along = wrapSigned(at * track.spacing + east * track.dirX[at] + north * track.dirY[at], track.length);
    const offset = north * track.dirX[at] - east * track.dirY[at];
    const verge = offset > 0 ? track.left : track.right;
    const out = Math.abs(offset);
    const land = LAND[track.circuit.landscape];
    const stripe = (metres: number, period: number): number => Math.floor(metres / period) & 1;

    if (out < verge.edge[at]) {
      if (Math.abs(along) < 1.5 * scale) return stripe(along, scale) ^ stripe(offset, scale) ? ROAD.line : ROAD.dark;
      return Math.abs(offset - track.line.offset[at]) < 1.6 ? ROAD.rubber : ROAD.asphalt;
    }
    const { pit } = track;
    if (along > pit.entry && along < pit.exit) {
      const isByBoxes =
        along > pit.limitStart && along < pit.limitEnd && Math.abs(offset - pit.boxOffset) < pit.width / 2;
      if (isByBoxes || Math.abs(offset - pitRoadOffset(track, along)) < pit.width / 2) return ROAD.pit;
    }
    if (verge.kerb[at] > verge.edge[at] + 0.1 && out < Math.max(verge.kerb[at], verge.edge[at] + 1.4 * scale))
      return stripe(along, 3.5) ? ROAD.kerb : ROAD.line;
    if (out < verge.runoff[at]) return ROAD.runoff;
    if (out < verge.gravel[at]) return ROAD.gravel;
    if (out < verge.wall[at]) return land[stripe(along, 12)];
    if (out < verge.wall[at] + scale) return ROAD.wall;
    return out < verge.wall[at] + CLEARING ? land[2] : undefined;
  }

  private country(x: number, y: number): string {
    const [, , open, lit, dark, shadow] = LAND[this.track.circuit.landscape];
    const [groveX, groveY] = [Math.floor(x / GROVE), Math.floor(y / GROVE)];
    const dice = seeded(groveX, groveY);
    if (random(dice) < 0.4) return open;
    const radius = 2.5 + 1.7 * random(dice);
    const east = x - groveX * GROVE - radius - random(dice) * (GROVE - 2 * radius - 2);
    const north = y - groveY * GROVE - radius - 1 - random(dice) * (GROVE - 2 * radius - 1);
    if (magnitude(east, north) < radius) return north > east - 1 ? lit : dark;
    return magnitude(east - 2, north + 1) < radius ? shadow : open;
  }
}
