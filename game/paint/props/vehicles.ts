// Vehicles that stand still, each at the origin and pointing along x.

import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import { type Easel, SHADOW } from '../easel.ts';
import { CARBON, CREAM, GLASS, lit, mix, ORANGE, RED, STEEL } from '../palette.ts';
import { mirrored, polar, rectangle, rounded, spots, times } from '../shapes.ts';
import { SHIRTS } from './people.ts';

/** Muted, since only racing cars wear pure colour. */
export function parkedCar(easel: Easel, color = mix(easel.pick(SHIRTS), '#8a8a8a', 0.3)): void {
  easel.solid(-2, -0.85, 4, 1.7, 1.1, color, 0.55);
  easel.top.box(-1.6, -0.68, 2.6, 1.36, GLASS, 0.4);
  easel.top.box(-1.2, -0.62, 1.6, 1.24, lit(color, 0.12), 0.2);
}

export function van(easel: Easel, color = easel.pick(SHIRTS), length = 5.4, roof = CREAM): void {
  const tail = -length / 2;
  easel.solid(tail, -1.05, length, 2.1, 1.9, color, 0.45);
  easel.top.box(-tail - 1.25, -0.88, 0.65, 1.76, GLASS, [0.05, 0.35, 0.35, 0.05]);
  easel.solid(tail + 0.2, -0.85, length - 1.5, 1.7, 0, roof, 0.25);
  easel.solid(-0.5, -0.35, 0.8, 0.7, 0, '#8fa3ad');
  times(3, (i) => easel.top.box(tail + 0.5 + i * 0.4, -0.7, 0.1, 1.4, '#161a3333'));
}

export function ambulance(easel: Easel): void {
  van(easel, CREAM, 5.8);
  easel.top.box(-2.3, -0.2, 1.4, 0.4, RED);
  easel.top.box(-1.8, -0.7, 0.4, 1.4, RED);
  easel.top.box(1, -0.7, 0.3, 1.4, '#3f8fe8');
}

export function transporter(easel: Easel, color: string, stripe: string): void {
  easel.solid(-7, -1.3, 12, 2.6, 3, color);
  easel.top.box(-6.6, -0.35, 11.2, 0.7, stripe);
  easel.solid(5.4, -1.2, 2.4, 2.4, 2.6, color, 0.6);
  easel.top.box(7, -1, 0.5, 2, GLASS);
}

export function recoveryTruck(easel: Easel): void {
  easel.solid(-3.4, -1.15, 5, 2.3, 1.1, '#59606e');
  easel.solid(1.4, -1.15, 2.1, 2.3, 2.2, ORANGE, 0.4);
  easel.top.box(2.8, -0.95, 0.5, 1.9, GLASS, 0.2);
  easel.top.box(2, -0.7, 0.3, 1.4, CREAM);
  times(6, (i) => easel.top.box(-3.4, i * 0.383 - 1.15, 0.4, 0.383, i % 2 ? CREAM : RED));
  easel.cast(rectangle(-5.2, -0.25, 5.6, 0.5), 2.6, 2.2);
  easel.top.dot(0.4, 0, 0.75, CARBON);
  easel.solid(-5.2, -0.2, 3, 0.4, 0, STEEL);
  easel.solid(-2.8, -0.33, 3.4, 0.66, 0, ORANGE);
}

export function helicopter(easel: Easel): void {
  const { top } = easel;
  const hull = mirrored(spots(3.4, 0.4, 2.2, 1.4, -1, 1.3, -2.2, 0.35, -7, 0.2));
  easel.cast(hull, 1.8, 0.6);
  for (const side of SIDES) top.box(-1.4, side * 1.5 - 0.1, 4, 0.2, CARBON);
  top.fill(rounded(hull), RED);
  top.box(-6.2, -1.1, 0.7, 2.2, CREAM);
  top.dot(2, 0, 0.9, GLASS);
  top.box(-1.4, -0.5, 2.4, 1, CREAM, 0.4);
  times(4, (i) => {
    const blade = [[0, 0] as const, polar(0, 0, 5.4, 0.5 + (i * TAU) / 4)];
    top.line(blade, '#2a2c38', 0.32);
    easel.shade.line(easel.lifted(blade, 2.6), SHADOW, 0.3);
  });
}

export function boat(easel: Easel): void {
  const hull = mirrored(spots(2, 0, 0.9, 0.75, -1.5, 0.65, -1.6, 0.3));
  easel.cast(hull, 0.4);
  easel.top.fill(rounded(hull), CREAM);
  easel.top.box(-1.2, -0.42, 2.1, 0.84, '#a8663c', 0.35);
  easel.top.box(-0.3, -0.5, 0.3, 1, CREAM);
}

/** Lying flat, or the top of a stack. */
export function tire(easel: Easel, x: number, y: number, color = '#33333d', radius = 0.46): void {
  const [sunX, sunY] = easel.toSun(radius * 0.12);
  if (easel.scale > 8) easel.top.dot(x, y, radius, lit(color, -0.55));
  easel.top.dot(x + sunX, y + sunY, radius * 0.9, color);
  easel.top.dot(x, y, radius * 0.44, '#101019');
}
