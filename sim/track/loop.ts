// Per-sample values round a closed lap.

export const before = (i: number, count: number): number => (i === 0 ? count : i) - 1;
export const after = (i: number, count: number): number => (i + 1 === count ? 0 : i + 1);

/** The sample that any whole number stands for. `| 0` keeps V8 from taking a remainder of fractions, which is slow. */
export function around(i: number, count: number): number {
  const sample = i | 0;
  if (sample >= 0 && sample < count) return sample;
  return (((sample % (count | 0)) + count) | 0) % (count | 0);
}

export function perSample(count: number, value: (i: number) => number): Float64Array {
  const values = new Float64Array(count);
  for (let i = 0; i < count; i++) values[i] = value(i);
  return values;
}

/** Blurs in place, over about `sqrt(passes / 2)` samples each way. */
export function blur(values: Float64Array, passes: number): Float64Array {
  const last = values.length - 1;
  for (let pass = 0; pass < passes; pass++) {
    const first = values[0];
    let behind = values[last];
    for (let i = 0; i <= last; i++) {
      const here = values[i];
      values[i] = (behind + 2 * here + (i === last ? first : values[i + 1])) / 4;
      behind = here;
    }
  }
  return values;
}

/** The least value within `reach` samples of each. */
export function leastNearby(values: Float64Array, reach: number): Float64Array {
  const count = values.length;
  const least = values.slice();
  for (let i = 0; i < count; i++) {
    for (let k = 1; k <= reach; k++) {
      least[i] = Math.min(least[i], values[around(i + k, count)], values[around(i - k, count)]);
    }
  }
  return least;
}

/** Lowers values in place until no two neighbours differ by more than `step`. */
export function limitSlope(values: Float64Array, step: number): Float64Array {
  const count = values.length;
  for (let k = 0; k < 2 * count; k++) {
    const up = k % count;
    const down = count - 1 - up;
    values[up] = Math.min(values[up], values[before(up, count)] + step);
    values[down] = Math.min(values[down], values[after(down, count)] + step);
  }
  return values;
}

/** The same values, starting from sample `first`. */
export function startingAt(values: Float64Array, first: number): Float64Array {
  const turned = new Float64Array(values.length);
  turned.set(values.subarray(first));
  turned.set(values.subarray(0, first), values.length - first);
  return turned;
}
