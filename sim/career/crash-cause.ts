// Words for a scar from a circuit.
import { wrapSigned } from '../math/scalar.ts';
import type { Race } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';

/** A touch this recent is what did the damage, s. */
const JUST_NOW = 1.1;

/** `Wall at Orchard Bend, Harrowmere Park`, or `Contact with Okafor, Harrowmere Park`. */
export function crashCause({ course, setup, time }: Race, { car, touched }: Racer): string {
  const { corners, length } = course.track;
  const latest = Math.max(...touched);
  const away = (apex: number): number => Math.abs(wrapSigned(apex - car.along, length));
  const corner = corners.toSorted((a, b) => away(a.apex) - away(b.apex)).at(0);
  const what =
    time - latest < JUST_NOW
      ? `Contact with ${setup.entrants[touched.indexOf(latest)].timingName}`
      : `Wall at ${corner?.name ?? 'speed'}`;
  return `${what}, ${setup.circuit.name}`;
}
