/**
 * Tells V8 that an object's numbers, but for those named, will not stay whole. Left to find that out a field at a
 * time, it throws away all the code that it has compiled for the step, dozens of times in a race. No value changes.
 */
export function fractional<T extends object>(fields: T, ...whole: (keyof T)[]): T {
  const numbers = fields as Record<keyof T, unknown>;
  for (const key of Object.keys(fields) as (keyof T)[]) {
    const value = numbers[key];
    if (typeof value !== 'number' || whole.includes(key)) continue;
    numbers[key] = 0.5;
    numbers[key] = value;
  }
  return fields;
}
