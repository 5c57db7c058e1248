// Looks up the road, near to far, for an edge that the car would cross if it went straight on.
import { clamp, smoothstep, wrapSigned } from '../math/scalar.ts';
import { poseAt, valueAt, vergeOn } from '../track/place.ts';
import type { Side, Track } from '../track/track.ts';
import { ASSIST } from '../tuning/handling.ts';
import { facing, type PlacedCar } from './trackside.ts';

function isPitEntry({ pit, length }: Track, side: Side, along: number): boolean {
  const intoEntry = wrapSigned(along - pit.entry, length);
  return side === pit.side && intoEntry > -ASSIST.pitApproach && intoEntry < pit.limitStart - pit.entry;
}

/** The share of full lock to the left whose arc touches one edge, `ahead` metres up the road. */
function steerToEdge(track: Track, car: PlacedCar, side: Side, ahead: number): number {
  const distance = car.along + ahead;
  const pitRoad =
    isPitEntry(track, side, distance) && side * car.offset > 0 && side * car.steer >= 0 ? track.pit.width : 0;
  const edge = valueAt(track, vergeOn(track, side).edge, distance) - ASSIST.margin;
  const open = pitRoad > 0 && (side * car.steer > 0 || side * car.offset > edge);
  const point = poseAt(track, distance, side * (open ? edge + 2 * pitRoad : edge));
  const x = point.x - car.x;
  const y = point.y - car.y;
  const left = (y * car.vx - x * car.vy) / car.speed;
  return (2 * left) / (x * x + y * y) / car.turn;
}

export function edgeSteer(track: Track, car: PlacedCar): number {
  if (car.speed < ASSIST.slowest || facing(track, car) < ASSIST.facing) return 0;
  let least = -Infinity;
  let most = Infinity;
  for (const seconds of ASSIST.foresight) {
    const ahead = car.spec.length + car.speed * seconds;
    least = Math.max(least, Math.min(most, steerToEdge(track, car, -1, ahead)));
    most = Math.min(most, Math.max(least, steerToEdge(track, car, 1, ahead)));
  }
  const needed = clamp(0, least, most);
  return clamp(needed * ASSIST.strength, -1, 1) * smoothstep(ASSIST.from, ASSIST.full, Math.abs(needed));
}
