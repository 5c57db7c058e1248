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
