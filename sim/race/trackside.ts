// What a car meets on a circuit: surfaces and walls, all looked up by distance.
import type { Car } from '../car/car.ts';
import type { Overlap } from '../car/surroundings.ts';
import { locate, type Place, valueAt, vergeOn } from '../track/place.ts';
import type { Side, Track } from '../track/track.ts';
import type { Surface } from '../tuning/surfaces.ts';

export type PlacedCar = Car & Place;

/** Velocity along the road, and across it to the left, m/s. */
export const speedAlong = (track: Track, car: PlacedCar): number =>
  car.vx * track.dirX[car.segment] + car.vy * track.dirY[car.segment];
export const speedAcross = (track: Track, car: PlacedCar): number =>
  car.vy * track.dirX[car.segment] - car.vx * track.dirY[car.segment];

/** The cosine of the angle between a car's nose and the road. */
export const facing = (track: Track, car: PlacedCar): number =>
  car.dirX * track.dirX[car.segment] + car.dirY * track.dirY[car.segment];

/** How far a point is past the edge of the road, m: negative on it. */
export const pastEdge = (track: Track, { offset, segment }: Place): number =>
  offset > 0 ? offset - track.left.edge[segment] : -offset - track.right.edge[segment];

export function surfaceAt(track: Track, { offset, segment }: Place): Surface {
  const verge = offset > 0 ? track.left : track.right;
  const out = Math.abs(offset);
  if (out <= verge.edge[segment]) return 'tarmac';
  if (out <= verge.kerb[segment]) return 'kerb';
  if (out <= verge.runoff[segment]) return 'tarmac';
  return out <= verge.gravel[segment] ? 'gravel' : 'grass';
}

/** A wall may slant, so it can be nearer than it is straight across. */
const SLANT = 0.8;

export const wallClearance = (track: Track, { offset, segment }: Place): number =>
  SLANT * Math.min(track.left.wall[segment] - offset, track.right.wall[segment] + offset);

const corner: Place = { x: 0.5, y: 0.5, segment: 0, along: 0.5, offset: 0.5 };

/** Tests the four corners of the body against the wall on the car's nearer side. */
export function findWall(track: Track, car: PlacedCar, overlap: Overlap): boolean {
  const side: Side = track.left.wall[car.segment] - car.offset < track.right.wall[car.segment] + car.offset ? 1 : -1;
  const { wall } = vergeOn(track, side);
  overlap.depth = 0;
  for (let n = 0; n < 4; n++) {
    const ahead = (n & 1 ? 0.5 : -0.5) * car.spec.length;
    const left = (n & 2 ? 0.5 : -0.5) * car.spec.width;
    corner.x = car.x + car.dirX * ahead - car.dirY * left;
    corner.y = car.y + car.dirY * ahead + car.dirX * left;
    corner.segment = car.segment;
    locate(track, corner);
    const beyond = side * corner.offset - valueAt(track, wall, corner.along);
    if (beyond <= overlap.depth) continue;

    const at = corner.segment;
    const stretch = Math.max(0.5, 1 - track.curvature[at] * corner.offset);
    const flare = (wall[(at + 1) % track.count] - wall[at]) / (track.spacing * stretch);
    const scale = 1 / Math.sqrt(1 + flare * flare);
    overlap.depth = beyond * scale;
    overlap.normalX = (side * track.dirY[at] + flare * track.dirX[at]) * scale;
    overlap.normalY = (flare * track.dirY[at] - side * track.dirX[at]) * scale;
  }
  return overlap.depth > 0;
}
