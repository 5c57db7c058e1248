const figure = (name, value, unit, target, ok) => ({ name, value: Number(value.toPrecision(4)), unit, target, ok });

export const atMost = (name, value, unit, target) => figure(name, value, unit, target, value <= target);
export const atLeast = (name, value, unit, target) => figure(name, value, unit, target, value >= target);
/** A figure that is worth knowing and has no target. */
export const measured = (name, value, unit) => figure(name, value, unit, null, true);

export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * q)];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
