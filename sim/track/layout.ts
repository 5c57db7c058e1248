// A circuit as a designer draws it: straights joined by arcs.
import { clamp } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import { GENERATOR, SURVEY } from '../tuning/circuit.ts';
import { centreLineOf, pointsOf } from './centre-line.ts';
import { blur, perSample } from './loop.ts';
import type { CircuitPoint } from './track.ts';

/** A straight, m, and the corner at its end: rad, positive to the left, and m. The first leg has the start line. */
export interface Leg {
  straight: number;
  turn: number;
  radius: number;
}

const legLength = ({ straight, turn, radius }: Leg): number => straight + Math.abs(turn) * radius;

export const lapLength = (legs: readonly Leg[]): number => legs.reduce((sum, leg) => sum + legLength(leg), 0);

/** Evenly spaced points round a closed layout, from `skip` metres down its first straight, which points at `heading`. */
export function trace(legs: readonly Leg[], step: number, heading = 0, skip = 0): { x: Float64Array; y: Float64Array } {
  const length = lapLength(legs);
  const count = Math.round(length / step);
  const x = new Float64Array(count);
  const y = new Float64Array(count);
  let [fromX, fromY, passed, direction] = [0, 0, -skip, heading];
  let i = 0;
  for (const leg of [...legs, legs[0]]) {
    const [dirX, dirY] = [cos(direction), sin(direction)];
    const radius = Math.sign(leg.turn) * leg.radius;
    const placeAt = (distance: number) => {
      const turned = Math.max(0, distance - leg.straight) / radius;
      const ahead = turned ? leg.straight + radius * sin(turned) : distance;
      const aside = turned ? radius * (1 - cos(turned)) : 0;
      return { x: fromX + ahead * dirX - aside * dirY, y: fromY + ahead * dirY + aside * dirX };
    };
    for (; i < count && (i * length) / count < passed + legLength(leg); i++) {
      const point = placeAt((i * length) / count - passed);
      x[i] = point.x;
      y[i] = point.y;
    }
    ({ x: fromX, y: fromY } = placeAt(legLength(leg)));
    passed += legLength(leg);
    direction += leg.turn;
  }
  return { x, y };
}

/** The points of a layout `width` metres wide, with each corner eased in and out and the slow ones widened. */
export function pave(legs: readonly Leg[], width: number, heading: number): CircuitPoint[] {
  const { x, y } = trace(legs, SURVEY.step, heading, GENERATOR.startLine);
  const even = new Float64Array(x.length);
  const line = centreLineOf({ x: blur(x, 3), y: blur(y, 3), left: even, right: even }, SURVEY.step);
  const slowness = perSample(line.count, (i) => clamp(Math.abs(line.curvature[i]) * GENERATOR.slowRadius, 0, 1));
  const half = blur(slowness, 60).map((share) => (width + share * GENERATOR.cornerWidening) / 2);
  return pointsOf({ ...line, left: half, right: half });
}
