// The parts of the scenery that stand over the road, as convex outlines to draw again over the cars beneath.
import { SIDES, type Track } from '../../sim/track/track.ts';
import type { Point } from '../camera/camera.ts';
import { type Spot, times, turned } from '../paint/shapes.ts';
import { deckOf, PARAPET } from './bridges.ts';
import { overpassesOf } from './overpasses.ts';
import { Ribbon } from './ribbon.ts';

/** A deck is cut into pieces about this long, m. */
const PIECE = 10;

const points = (...outline: Spot[]): Point[] => outline.map(([x, y]) => ({ x, y }));

export function coverOf(track: Track): { decks: Point[][]; overpasses: Point[][] } {
  const road = new Ribbon(track);
  const [left, right] = SIDES.map((side) => road.verge(side, 'wall', PARAPET));
  const decks = track.bridges.flatMap((bridge) => {
    const [from, to] = deckOf(road, bridge);
    const count = Math.ceil((to - from) / PIECE);
    const edge = (i: number, offset: typeof left): Spot => road.spot(from + ((to - from) * i) / count, offset);
    return times(count, (i) => points(edge(i, left), edge(i + 1, left), edge(i + 1, right), edge(i, right)));
  });
  const overpasses = overpassesOf(road).map(({ distance, breadth, ...ends }) => {
    const [east, north] = turned([breadth / 2, 0], road.heading(distance));
    const corner = (offset: number, way: number): Spot => {
      const [x, y] = road.spot(distance, offset);
      return [x + east * way, y + north * way];
    };
    return points(corner(ends.left, -1), corner(ends.left, 1), corner(ends.right, 1), corner(ends.right, -1));
  });
  return { decks, overpasses };
}
