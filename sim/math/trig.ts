// Built from + - * / and sqrt, which every engine rounds alike. Accurate to about 1e-12.
import { wrapSigned } from './scalar.ts';

export const TAU = 2 * Math.PI;
export const DEGREE = Math.PI / 180;
const QUARTER = Math.PI / 2;

export function sin(angle: number): number {
  const turned = wrapSigned(angle, TAU);
  const x = turned > QUARTER ? Math.PI - turned : turned < -QUARTER ? -Math.PI - turned : turned;
  let series = 1;
  for (let n = 16; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export const cos = (angle: number): number => sin(angle + QUARTER);

/** For |slope| <= 1. The angle is halved twice, so that the series converges in a few terms. */
function atanNear(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 15; n > 0; n -= 2) series = 1 / n - series * x * x;
  return 4 * x * series;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? QUARTER : -QUARTER) - atanNear(x / y);
  if (x === 0) return 0;
  return atanNear(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}
