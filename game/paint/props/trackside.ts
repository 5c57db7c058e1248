// What stands beside a circuit. Each is at the origin, along x, with the track toward -y.

import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import { type Easel, SHADOW } from '../easel.ts';
import {
  BLUE,
  CARBON,
  CAUTION,
  CONCRETE,
  CREAM,
  INK,
  lit,
  NAVY,
  ORANGE,
  RED,
  STEEL,
  TEAL,
  TIMBER,
} from '../palette.ts';
import { pathOf, rectangle, spots, times } from '../shapes.ts';
import { canopy, flag, person } from './people.ts';

export const SPONSORS = [
  ['HALDRY OIL', NAVY, CREAM],
  ['ZEVRO', CREAM, RED],
  ['NORVANE', TEAL, CREAM],
  ['KELVRA', RED, CREAM],
  ['OSTRAND', '#e3b45a', NAVY],
  ['TORQA TIRES', CREAM, NAVY],
] as const;

export function hoarding(easel: Easel, sponsor: number): void {
  const [name, board, letters] = SPONSORS[sponsor % SPONSORS.length];
  easel.solid(-4, -0.8, 8, 1.6, 1.2, board);
  easel.sign(name, 0, 0, 1.45, letters);
}

export function brakingBoard(easel: Easel, metres: number): void {
  easel.solid(-1.6, -1, 3.2, 2, 1.3, CREAM);
  easel.top.box(-1.6, -1, 3.2, 0.3, RED);
  easel.sign(String(metres), 0, 0.15, 1.9, INK, 3, '700');
}

export const STAND_DEPTH = 16;
const ROWS = 9;
const ROW = 0.95;

/** Its roof covers only the back rows, so that the crowd catches the sun. */
export function grandstand(easel: Easel, length: number, color: string): void {
  const { top } = easel;
  const [left, front] = [-length / 2 + 1.2, 2 - STAND_DEPTH / 2];
  const [span, back] = [length - 2.4, front + ROWS * ROW];
  const bays = Math.round(span / 7);
  const bay = span / bays;
  easel.ground.box(-length / 2, -STAND_DEPTH / 2, length, STAND_DEPTH, CONCRETE, 0.6);
  times(3, (tier) => easel.cast(rectangle(left, front + tier * 3, span, 3), 1.4 + tier * 1.4));
  easel.cast(rectangle(left - 0.4, back - 0.4, span + 0.8, 4.8), 6.5);
  easel.solid(left - 0.3, front - 0.4, span + 0.6, ROWS * ROW + 0.4, 0, '#cfc5b2');
  times(ROWS, (row) => {
    const y = front + row * ROW;
    top.box(left, y, span, ROW, lit('#8d8a8c', row * 0.02));
    top.box(left, y, span, 0.2, '#161a3355');
    times(bays, (i) => {
      top.box(left + i * bay + 0.6, y + 0.3, bay - 1.2, 0.55, '#39405c');
      for (let seat = 0.95; seat < bay - 0.7; seat += 0.8) {
        if (easel.chance(0.86))
          person(easel, left + i * bay + seat + easel.about(0.07), y + 0.5 + easel.about(0.08), undefined, false);
      }
    });
  });
  top.box(left, back - 1.8, span, 1.8, top.ramp(0, back, 0, back - 1.8, '#161a3399', '#161a3300'));
  const fold = (span + 0.8) / bays / 4;
  top.box(left - 0.4, back, span + 0.8, 4.3, lit(color, -0.2));
  times(bays * 2, (i) => {
    const ridge = left - 0.4 + (2 * i + 1) * fold;
    for (const side of SIDES) {
      const eave = ridge + side * fold;
      const cloth = lit(i % 2 ? CREAM : color, easel.facing(side > 0 ? 0 : Math.PI) * 0.18 - 0.07 + side * 0.03);
      top.fill(spots(eave, back + 4.4, ridge, back + 4.7, ridge, back - 0.7, eave, back - 0.1), cloth);
    }
  });
  easel.solid(left - 0.3, front - 1.2, span + 0.6, 1.2, 1, NAVY);
  times(bays, (i) => {
    flag(easel, left + i * bay + easel.between(1, 4), back + 5.2, easel.pick([RED, CREAM, BLUE]), 8);
    easel.sign(SPONSORS[(bays + i) % SPONSORS.length][0], left + (i + 0.5) * bay, front - 0.6, 1.15, CREAM);
  });
}

export function marshalPost(easel: Easel): void {
  easel.ground.box(-3.6, -2.6, 7.2, 5.4, CONCRETE, 0.4);
  easel.cast(rectangle(-2.7, -1, 2.8, 2.8), 2.4);
  canopy(easel, -1.3, 0.4, 2.3, 4, [ORANGE], 2.4);
  person(easel, 1.4, -1.7, '#ff7a22');
  person(easel, 2.3, 0.2, '#ff7a22');
  flag(easel, 1.8, -1.9, easel.pick([CAUTION, BLUE, '#4fae6a']), 1.8);
  times(2, (i) => easel.top.dot(1.2 + i * 0.6, 2, 0.22, RED));
}

export function cameraTower(easel: Easel): void {
  const feet = rectangle(-1.2, -1.2, 2.4, 2.4);
  for (const [i, foot] of feet.entries()) {
    easel.pole(...foot, 4);
    for (const height of [0, 2])
      easel.shade.line(
        [...easel.lifted([foot], height), ...easel.lifted([feet[(i + 1) % 4]], height + 2)],
        SHADOW,
        0.09,
      );
  }
  easel.cast(feet, 4, 3.7);
  easel.solid(-1.2, -1.2, 2.4, 2.4, 0, TIMBER);
  easel.top.line(pathOf(feet), STEEL, 0.16);
  person(easel, 0, 0.4, BLUE, false);
  easel.top.box(-0.25, -1.3, 0.5, 1.3, CARBON, 0.1);
}

/** A pitched roof with its ridge along x. */
export function house(easel: Easel, length: number, width: number, roof: string): void {
  const { top } = easel;
  easel.cast(rectangle(-length / 2, -width / 2, length, width), 2.8);
  easel.cast(spots(-length / 2, 0, 0, width / 4, length / 2, 0, 0, -width / 4), 4);
  easel.solid(-length / 2, -width / 2, length, width, 0, lit(roof, -0.3));
  for (const side of SIDES)
    top.box(-length / 2, 0, length, (side * width) / 2, lit(roof, easel.facing((side * TAU) / 4) * 0.26 - 0.08));
  times(length / 0.7, (i) => top.box(i * 0.7 - length / 2, -width / 2, 0.1, width, '#161a3322'));
  top.box(-length / 2, -0.15, length, 0.3, lit(roof, 0.3));
  top.box(length / 4 + easel.sun[0] / 3, 0.6 + easel.sun[1] / 3, 0.9, 0.9, '#161a3355');
  easel.solid(length / 4, 0.6, 0.9, 0.9, 0, CONCRETE);
}

/** A lattice mast, whose shadow reaches right across the road. */
export function floodlight(easel: Easel): void {
  const leg = (side: number, height: number) =>
    easel.lifted(
      [easel.toSun(side * (0.75 - height * 0.03))].map(([x, y]) => [-y, x]),
      height,
    )[0];
  for (const side of SIDES) easel.shade.line([leg(side, 0), leg(side, 14)], SHADOW, 0.16);
  easel.shade.line(
    times(21, (i) => leg(i % 2 ? 1 : -1, i * 0.7)),
    SHADOW,
    0.1,
  );
  easel.cast(rectangle(-2, -0.4, 4, 0.8), 15, 14);
  easel.ground.box(-1.3, -1.3, 2.6, 2.6, CONCRETE, 0.3);
  easel.solid(-2, -0.4, 4, 0.9, 0, '#59606e');
  times(5, (i) => easel.top.box(i * 0.76 - 1.82, -0.7, 0.6, 0.55, '#fffbe6', 0.12));
}
