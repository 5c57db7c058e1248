// The plan's streets as sampled curves, with their roadblocks and the dirt tracks that lead round them.
import type { Pose } from '../../track/place.ts';
import { STREETS } from '../../tuning/streets.ts';
import { apart, beside, boxAt, facing, type Point, type Shape, strip } from '../shape.ts';
import { LIMITS, ROADBLOCKS, type Spot, STREET_KINDS, STREET_PLANS, type StreetKind } from './plan.ts';

export interface Street {
  readonly name: string;
  readonly kind: StreetKind;
  /** Its centre line, about `SPACING` apart. Streets that meet have an equal point. */
  readonly line: readonly Pose[];
}

interface Roadblock {
  readonly sign: string;
  readonly closure: Shape;
  /** The waste ground that the bypass crosses. */
  readonly lot: Shape;
  readonly bypass: Street;
  /** Barriers out to each side, so that there is no squeezing past. */
  readonly wings: readonly Shape[];
}

/** m. */
export const SPACING = 6;

export const pointOf = ([x, y]: Spot): Point => ({ x, y });

/** From the middle of a street to the back of its pavement, m. */
export const halfSpan = (kind: StreetKind): number => STREET_KINDS[kind].width / 2 + STREET_KINDS[kind].pavement;

/** A smooth curve that passes through every point. */
function curveThrough(points: readonly Point[]): Pose[] {
  const last = points.length - 1;
  const headings = points.map((_, n) => facing(points[Math.max(0, n - 1)], points[Math.min(last, n + 1)]));
  const line = points.slice(1).flatMap((to, n) => {
    const from = points[n];
    const length = apart(from, to);
    const count = Math.ceil(length / SPACING);
    return Array.from({ length: count }, (_, step): Point => {
      const t = step / count;
      const [eased, leaving, arriving] = [t * t * (3 - 2 * t), t * (1 - t) * (1 - t), t * t * (t - 1)];
      return {
        x: from.x + (to.x - from.x) * eased + length * (headings[n].dirX * leaving + headings[n + 1].dirX * arriving),
        y: from.y + (to.y - from.y) * eased + length * (headings[n].dirY * leaving + headings[n + 1].dirY * arriving),
      };
    });
  });
  line.push(points[last]);
  return line.map(({ x, y }, n) => ({ ...facing(line[n - 1] ?? line[n], line[n + 1] ?? line[n]), x, y }));
}

const pairs = (numbers: readonly number[]): Point[] =>
  numbers.flatMap((x, n) => (n % 2 ? [] : { x, y: numbers[n + 1] }));

const PLANNED: readonly Street[] = STREET_PLANS.map(([name, kind, through]) => ({
  name,
  kind,
  line: curveThrough(pairs(through)),
}));

/** The first street through a point of the plan, and the point's index in its line. */
export function streetThrough(spot: Spot): { readonly street: Street; readonly index: number } {
  for (const street of PLANNED) {
    const index = street.line.findIndex((point) => apart(point, pointOf(spot)) === 0);
    if (index >= 0) return { street, index };
  }
  throw new Error(`No street passes through ${spot}.`);
}

const ashore = ({ x, y }: Point): Point => ({ x, y: Math.max(y, LIMITS.south) });

export const CLOSURES: readonly Roadblock[] = ROADBLOCKS.map(([sign, spot, side]) => {
  const { street, index } = streetThrough(spot);
  const { closure, bypassFrom, bypassOut } = STREETS;
  const middle = street.line[index];
  const half = halfSpan(street.kind) + 1.5;
  const reach = Math.round(bypassFrom / SPACING);
  const out = (ahead: number, extra: number): Point => beside(middle, ahead, side * (bypassOut + extra));
  const through = [street.line[index - reach], out(-27, -2), out(0, 4), out(27, -2), street.line[index + reach]];
  return {
    sign,
    closure: boxAt(middle, closure, 2 * half),
    lot: boxAt(beside(middle, 0, side * bypassOut), 2 * bypassFrom - 8, 2 * bypassOut - 4),
    wings: [
      strip(beside(middle, 0, side * half), out(0, -1), 0.8),
      strip(beside(middle, 0, -side * half), ashore(beside(middle, 0, -side * 2 * bypassOut)), 0.8),
    ],
    bypass: { name: 'Short cut', kind: 'track', line: curveThrough(through) },
  };
});

export const STREET_LINES: readonly Street[] = [...PLANNED, ...CLOSURES.map(({ bypass }) => bypass)];

/** Where a street meets another that is not a dirt track. */
export const isJunction = (street: Street, point: Point): boolean =>
  PLANNED.some(
    (other) =>
      other !== street && other.kind !== 'track' && other.line.some(({ x, y }) => x === point.x && y === point.y),
  );
