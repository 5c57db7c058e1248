// The way from anywhere to a point of a street: by road, or by the quickest way, which takes the dirt tracks.
import { STREETS } from '../../tuning/streets.ts';
import { apart, gapTo, type Point } from '../shape.ts';
import { CLOSURES, STREET_LINES } from './streets.ts';

export type Way = keyof typeof STREETS.trackCost;

export interface Waypoint extends Point {
  /** On a dirt track. */
  readonly rough: boolean;
}

interface Node extends Waypoint {
  readonly links: Node[];
}

/** A closed street is left out from this far before its barriers, m. */
const STOP_SHORT = 4;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

function survey(): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const { kind, line } of STREET_LINES) {
    let before: Node | undefined;
    for (const { x, y } of line) {
      const closed = kind !== 'track' && CLOSURES.some(({ closure }) => gapTo(closure, { x, y }) < STOP_SHORT);
      const node = closed ? undefined : (nodes.get(keyOf({ x, y })) ?? { x, y, rough: kind === 'track', links: [] });
      if (node) nodes.set(keyOf(node), node);
      if (node && before) {
        node.links.push(before);
        before.links.push(node);
      }
      before = node;
    }
  }
  return nodes;
}

const NODES = survey();

const nearest = (point: Point): Node =>
  NODES.get(keyOf(point)) ??
  [...NODES.values()].reduce((best, node) => (apart(node, point) < apart(best, point) ? node : best));

/** For each node, the next on the way to one goal. */
function signposts(goal: Node, way: Way): Map<Node, Node> {
  const next = new Map<Node, Node>();
  const costs = new Map([[goal, 0]]);
  const open: [Node, number][] = [[goal, 0]];
  for (const [node, cost] of open) {
    for (const link of node.links) {
      const through = cost + apart(node, link) * (link.rough ? STREETS.trackCost[way] : 1);
      if (through >= (costs.get(link) ?? Infinity)) continue;
      costs.set(link, through);
      next.set(link, node);
      open.push([link, through]);
    }
  }
  return next;
}

const known: Record<Way, Map<Node, Map<Node, Node>>> = { road: new Map(), quick: new Map() };

/** From the nearest point of a street to `from`, to the nearest to `to`. Equal waypoints are the same object. */
export function route(from: Point, to: Point, way: Way): Waypoint[] {
  const goal = nearest(to);
  const next = known[way].get(goal) ?? signposts(goal, way);
  known[way].set(goal, next);
  const path: Waypoint[] = [];
  for (let node: Node | undefined = nearest(from); node; node = next.get(node)) path.push(node);
  return path;
}

/** One route through several points in turn. */
export const routeThrough = (points: readonly Point[], way: Way): Waypoint[] =>
  points.slice(1).flatMap((to, n) => route(points[n], to, way).slice(n === 0 ? 0 : 1));

export const lengthOf = (path: readonly Point[]): number =>
  path.reduce((length, point, n) => length + apart(point, path[Math.max(0, n - 1)]), 0);
