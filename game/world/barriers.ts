// What stops a car: armco and catch fence, and tires behind each gravel trap.
import { wrapSigned } from '../../sim/math/scalar.ts';
import { pitRoadOffset } from '../../sim/track/place.ts';
import { SIDES, type Side, type Track } from '../../sim/track/track.ts';
import { type Easel, SHADOW } from '../paint/easel.ts';
import { CREAM } from '../paint/palette.ts';
import { tire } from '../paint/props/vehicles.ts';
import { type Outline, pathOf } from '../paint/shapes.ts';
import type { Reach, Ribbon } from './ribbon.ts';

/** Three rows of tires, m. The wall that cars meet is their face. */
const TIRE_WALL = 2.4;
const TIRE = 0.88;

export function paintArmco(easel: Easel, rail: Outline, posts: Outline, fenced: boolean): void {
  const { top, shade } = easel;
  shade.line(easel.lifted(rail, 0.42), SHADOW, 0.7);
  if (easel.scale > 2) {
    for (const post of posts) {
      easel.pole(...post, fenced ? 2.8 : 0.8, 0.11);
      top.dot(...post, 0.26, '#4a4d5a');
    }
    if (fenced) for (const height of [1.5, 2.15, 2.8]) shade.line(easel.lifted(rail, height), '#0007', 0.07);
  }
  top.line(rail, '#4d5262', 0.42);
  top.line(easel.lifted(rail, -0.04), '#e4e4de', 0.21);
}

/** Beside the pit road, the pit lane's own walls take over. */
export function isPitSide({ pit, length }: Track, side: Side, distance: number): boolean {
  const fromLine = wrapSigned(distance, length);
  return side === pit.side && fromLine > pit.entry && fromLine < pit.exit;
}

/** How deep the tire wall is, from 0 to `TIRE_WALL`. */
export function tireDepth(road: Ribbon, side: Side, distance: number): number {
  const trap = side * (road.verge(side, 'gravel')(distance) - road.verge(side, 'runoff')(distance));
  return Math.min(TIRE_WALL, Math.max(0, trap - 3.5));
}

function paintTires(easel: Easel, road: Ribbon, reach: Reach, side: Side, color: string): void {
  const wall = road.verge(side, 'wall');
  const stack = pathOf(road.band(reach, wall, (distance) => wall(distance) + side * tireDepth(road, side, distance)));
  easel.shade.line(easel.lifted(road.run(reach, road.verge(side, 'wall', 1)), 0.7), SHADOW, 2);
  easel.top.fill(stack, '#1c1c26');
  if (easel.scale < 2) return;
  // Spaced along the wall itself, which is longer than the centre line round the outside of a corner.
  road.each(reach, 5, (distance, index, step) => {
    const [from, to] = [road.spot(distance, wall), road.spot(distance + step, wall)];
    if (!easel.shows(...from, 16)) return;
    const count = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / TIRE);
    for (let i = 0; i < count; i++) {
      for (let row = 0; row < 3; row++) {
        const at = distance + ((i + (row % 2) / 2) / count) * step;
        if (tireDepth(road, side, at) < 0.3 + row * 0.8) continue;
        const paint = row ? ['#3a3a45', '#45444e', '#33333d'][(i + row) % 3] : index % 2 ? CREAM : color;
        tire(easel, ...road.spot(at, wall(at) + side * (0.45 + row * 0.74)), paint);
      }
    }
  });
}

export function paintBarriers(easel: Easel, road: Ribbon, reach: Reach, color: string): void {
  const { track } = road;
  for (const side of SIDES) {
    const wall = road.verge(side, 'wall', 0.2);
    const rail = (distance: number): number => wall(distance) + side * tireDepth(road, side, distance);
    const isOpen = (distance: number): boolean =>
      isPitSide(track, side, distance) &&
      side * (wall(distance) - pitRoadOffset(track, wrapSigned(distance, track.length))) < track.pit.width / 2;
    for (const part of road.where(reach, (distance) => tireDepth(road, side, distance) > 0))
      paintTires(easel, road, part, side, color);
    for (const part of road.where(reach, (distance) => !isOpen(distance))) {
      const posts: [number, number][] = [];
      road.each(part, 2.5, (distance) => posts.push([...road.spot(distance, rail)]));
      paintArmco(easel, road.run(part, rail), posts, side !== track.pit.side);
    }
  }
}
