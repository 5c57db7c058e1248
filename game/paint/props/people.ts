// People, and the cloth that they put up.
import { TAU } from '../../../sim/math/trig.ts';
import { type Easel, SHADOW } from '../easel.ts';
import { BLUE, CREAM, lit, RED } from '../palette.ts';
import { polar, type Spot, spots, times } from '../shapes.ts';

export const SHIRTS = [CREAM, CREAM, RED, RED, '#e3b45a', BLUE, '#2d3550', '#4aa59c', '#e88f9c', '#e07a3c'];
const HAIR = ['#3a2a24', '#5b3b28', '#d9a878', '#20202a', '#c98f62'];

/** Facing along the frame's y, and a little larger than life so as to be seen. */
export function person(easel: Easel, x: number, y: number, shirt = easel.pick(SHIRTS), standing = true): void {
  const { top, scale } = easel;
  const hair = easel.pick(HAIR);
  if (scale < 1) return;
  if (standing) easel.pole(x, y, 1.35, 0.45);
  if (scale < 4) return top.box(x - 0.4, y - 0.35, 0.8, 0.7, shirt);
  if (scale > 8) top.dot(x, y, 0.46, '#161a3388', 0.31);
  top.dot(x, y, 0.41, shirt, 0.29);
  top.dot(x, y - 0.06, 0.15, hair);
}

export function crowd(easel: Easel, count: number, length: number, width: number, shirt?: string): void {
  times(count, () => person(easel, easel.about(length / 2), easel.about(width / 2), shirt));
}

/** A hipped roof of cloth: four facets make a gazebo and eight a parasol. */
export function canopy(
  easel: Easel,
  x: number,
  y: number,
  radius: number,
  facets: number,
  colors: readonly string[],
  height = 2.2,
): void {
  const angle = (i: number): number => ((i + 0.5) / facets) * TAU;
  const rim = times(facets, (i) => polar(x, y, radius, angle(i)));
  easel.cast(rim, height, height * 0.7);
  for (const leg of facets > 4 ? [[x, y] as const] : rim) easel.pole(...leg, height * 0.8, 0.1);
  easel.top.fill(rim, colors[0]);
  for (const [i, corner] of rim.entries()) {
    easel.top.fill(
      [[x, y], corner, rim[(i + 1) % facets]],
      lit(colors[i % colors.length], easel.facing(angle(i + 0.5)) * 0.27 - 0.06),
    );
  }
}

export function tent(easel: Easel, color: string): void {
  easel.cast(spots(-1.5, 0, 0, 1.1, 1.5, 0, 0, -1.1), 1);
  easel.top.fill(spots(-1.9, 0, -1.4, 1.1, 1.4, 1.1, 1.9, 0), lit(color, easel.facing(TAU / 4) * 0.3));
  easel.top.fill(spots(-1.9, 0, -1.4, -1.1, 1.4, -1.1, 1.9, 0), lit(color, easel.facing(-TAU / 4) * 0.3 - 0.1));
  easel.top.line(spots(-1.9, 0, 1.9, 0), lit(color, -0.5), 0.08);
}

const CLOTH = spots(0, 0, 0.8, 0.5, 1.5, 0.3, 2.2, 0.7, 2.3, -0.3, 1.5, -0.7, 0.8, -0.5, 0.1, -0.9);

export function flag(easel: Easel, x: number, y: number, color: string, height = 5): void {
  const cloth = CLOTH.map(([u, v]): Spot => [x + u, y + v]);
  easel.pole(x, y, height, 0.1);
  easel.shade.fill(easel.lifted(cloth, height), SHADOW);
  easel.top.fill(cloth, easel.top.ramp(x, y, x + 2.3, y, color, lit(color, 0.3), lit(color, -0.25), color));
  easel.top.dot(x, y, 0.15, CREAM);
}
