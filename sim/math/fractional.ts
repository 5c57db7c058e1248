/**
 * Tells V8 that an object's fields will change, and that its numbers, but for those named, will not stay whole. Left
 * to find that out a field at a time, it throws away all the code that it has compiled for the step, dozens of times
 * in a race. No value changes.
 */
export function fractional<T extends object>(fields: T, ...whole: (keyof T)[]): T {
  const values = fields as Record<keyof T, unknown>;
  for (const key of Object.keys(fields) as (keyof T)[]) {
    const value = values[key];
    if (typeof value === 'object' && value !== null) continue;
    values[key] = typeof value !== 'number' ? 0 : whole.includes(key) ? value + 1 : 0.5;
    values[key] = value;
  }
  return fields;
}
