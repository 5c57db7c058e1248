// A lap, recorded closely enough to draw it and to time another against it.
import { clamp, lerp, wrapSigned } from '../math/scalar.ts';
import { TAU } from '../math/trig.ts';
import { TRIAL } from '../tuning/career.ts';

export interface Sighting {
  /** s. */
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  /** From the start line, m. */
  readonly distance: number;
}

/** Every `TRIAL.ghostEvery` from the line: the change in x, y and distance, cm, and in heading, centiradians. */
export type PackedLap = number[];

const FIELDS = ['x', 'y', 'distance', 'heading'] as const;

/** The sighting at which a field that never falls has a value. Past either end, the nearest. */
export function sightingAt(trace: readonly Sighting[], field: 'time' | 'distance', value: number): Sighting {
  let low = 0;
  let high = trace.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (trace[middle][field] < value) low = middle;
    else high = middle;
  }
  const [from, to] = [trace[low], trace[high]];
  const share = to[field] > from[field] ? clamp((value - from[field]) / (to[field] - from[field]), 0, 1) : 0;
  return {
    time: lerp(from.time, to.time, share),
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    heading: from.heading + wrapSigned(to.heading - from.heading, TAU) * share,
    distance: lerp(from.distance, to.distance, share),
  };
}

/** The lap of a trace that began at a race time and took so many seconds. */
export function packLap(trace: readonly Sighting[], start: number, seconds: number): PackedLap {
  const origin = sightingAt(trace, 'time', start).distance;
  const last = { x: 0, y: 0, distance: 0, heading: 0 };
  const packed: PackedLap = [];
  for (let step = 0; step * TRIAL.ghostEvery <= seconds; step++) {
    const seen = sightingAt(trace, 'time', start + step * TRIAL.ghostEvery);
    const pose = { ...seen, distance: Math.max(seen.distance - origin, last.distance / 100) };
    for (const field of FIELDS) {
      const value = Math.round(pose[field] * 100);
      packed.push(value - last[field]);
      last[field] = value;
    }
  }
  return packed;
}

/** Its times count from the line. */
export function unpackLap(packed: PackedLap): Sighting[] {
  const sum = [0, 0, 0, 0];
  return Array.from({ length: packed.length / FIELDS.length }, (_, step) => {
    const [x, y, distance, heading] = sum.map(
      (__, field) => (sum[field] += packed[step * FIELDS.length + field]) / 100,
    );
    return { time: step * TRIAL.ghostEvery, x, y, distance, heading };
  });
}
