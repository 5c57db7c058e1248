/** A symmetric, positive definite system in which each sample of a lap is tied to the two on either side. */
export interface RingSystem {
  readonly own: Float64Array;
  /** The ties from each sample to the one after it, and to the one after that. */
  readonly next: Float64Array;
  readonly second: Float64Array;
  /** The right-hand side, and after solving, the solution. */
  readonly values: Float64Array;
  /** Ties to the last two samples, which elimination spreads round the ring. */
  readonly penultimate: Float64Array;
  readonly last: Float64Array;
}

/** Keeps ties that fade round the ring clear of denormal numbers, which are many times slower. */
const FAINT = 1e-100;

/** For at least six samples. */
export function ringSystem(count: number): RingSystem {
  const zeros = () => new Float64Array(count);
  return { own: zeros(), next: zeros(), second: zeros(), values: zeros(), penultimate: zeros(), last: zeros() };
}

/** Gaussian elimination in linear time. It uses up the ties. */
export function solveRing({ own, next, second, values, penultimate, last }: RingSystem): Float64Array {
  const p = own.length - 2;
  const q = p + 1;
  penultimate.fill(0);
  last.fill(0);
  penultimate[0] = second[p];
  last[0] = next[q];
  last[1] = second[q];
  penultimate[p - 2] = second[p - 2];
  penultimate[p - 1] = next[p - 1];
  last[p - 1] = second[p - 1];
  second[p - 2] = next[p - 1] = second[p - 1] = 0;

  for (let i = 0; i < p; i++) {
    const inverse = 1 / own[i];
    const a = next[i];
    const b = second[i];
    const c = penultimate[i] + FAINT;
    const d = last[i] + FAINT;
    const value = values[i];
    next[i] = a * inverse;
    second[i] = b * inverse;
    penultimate[i] = c * inverse;
    last[i] = d * inverse;
    values[i] = value * inverse;
    own[i + 1] -= a * next[i];
    next[i + 1] -= b * next[i];
    penultimate[i + 1] -= c * next[i];
    last[i + 1] -= d * next[i];
    values[i + 1] -= value * next[i];
    own[i + 2] -= b * second[i];
    penultimate[i + 2] -= c * second[i];
    last[i + 2] -= d * second[i];
    values[i + 2] -= value * second[i];
    own[p] -= c * penultimate[i];
    next[p] -= d * penultimate[i];
    values[p] -= value * penultimate[i];
    own[q] -= d * last[i];
    values[q] -= value * last[i];
  }

  const tie = next[p] / own[p];
  values[q] = (values[q] - tie * values[p]) / (own[q] - tie * next[p]);
  values[p] = values[p] / own[p] - tie * values[q];
  for (let i = p - 1; i >= 0; i--) {
    values[i] -= next[i] * values[i + 1] + second[i] * values[i + 2] + penultimate[i] * values[p] + last[i] * values[q];
  }
  return values;
}
