export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

/** `Math.round`, without the branch that V8 compiles it to and that a processor guesses wrong half the time. */
export const nearest = (value: number): number => Math.floor(value + 0.5);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from`, 1 at `to`, and level at both. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Moves toward `target` by at most `step`. */
export const approach = (value: number, target: number, step: number): number =>
  value + clamp(target - value, -step, step);

/** Into [0, period). */
export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

/** Into [-period / 2, period / 2): the short way round a lap or a circle. */
export const wrapSigned = (value: number, period: number): number => value - Math.floor(value / period + 0.5) * period;

export const magnitude = (x: number, y: number): number => Math.sqrt(x * x + y * y);
