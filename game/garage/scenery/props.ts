// What stands about in the streets, the docks and the fields.

import type { PropKind } from '../../../sim/garage/things.ts';
import { SIDES } from '../../../sim/track/track.ts';
import { type Easel, SHADOW } from '../../paint/easel.ts';
import {
  BLUE,
  CARBON,
  CONCRETE,
  CREAM,
  GLASS,
  lit,
  NAVY,
  ORANGE,
  RED,
  STEEL,
  TEAL,
  TIMBER,
} from '../../paint/palette.ts';
import { canopy, person } from '../../paint/props/people.ts';
import { parkedCar, tire } from '../../paint/props/vehicles.ts';
import { arc, mirrored, pathOf, rectangle, rounded, spots, times } from '../../paint/shapes.ts';
import { block, circle, footprint, hazard, type Painter, SAFETY_YELLOW } from './painter.ts';

const FREIGHT = ['#a8503f', '#3f6f98', '#c98a3c', '#4a8478', '#8c9088', '#7c4c58'];
const HEDGE = ['#2f4c34', '#3f6c3a', '#567a35', '#7c9a3e'];
const WATER = ['#5fa4a4', '#3a7f8c', '#2f627e'];

function container(easel: Easel, length: number, width: number, color = easel.pick(FREIGHT)): void {
  block(easel, length, width, easel.pick([2.5, 2.5, 3.9]), color);
  if (easel.scale > 4)
    times(length / 0.5 - 1, (i) =>
      easel.top.box(0.35 + i * 0.5 - length / 2, 0.2 - width / 2, 0.16, width - 0.4, '#161a3326'),
    );
  easel.top.glow(easel.about(length / 3), 0, 1.1, '#6a3c28', 0.35);
}

export function mound(easel: Easel, radius: number, color: string): void {
  easel.ground.glow(0, 0, radius * 1.6, color, 0.7);
  times(4, (i) => {
    const [x, y] = easel.toSun(radius * i * 0.11);
    const contour = easel.blob(x, y, radius * (1.05 - i * 0.22), 11, 0.13);
    easel.cast(contour, radius * 0.2 * (i + 1));
    easel.top.fill(rounded(contour), lit(color, i * 0.13 - 0.28));
  });
  times(radius * 9, () =>
    easel.top.dot(easel.about(radius * 0.6), easel.about(radius * 0.6), 0.1, lit(color, easel.about(0.4))),
  );
}

function ripples(easel: Easel, length: number, width: number, count: number): void {
  if (easel.scale < 2) return;
  times(count, () =>
    easel.ground.box(
      easel.about(length / 2),
      easel.about(width / 2),
      easel.between(0.6, 2.6),
      0.12,
      easel.pick(['#fff0c255', '#16304a44']),
    ),
  );
}

function basin(easel: Easel, radius: number): void {
  const { ground, top } = easel;
  ground.dot(0, 0, radius, ground.ramp(...easel.toSun(radius), ...easel.toSun(-radius), ...WATER));
  ground.inside(arc(0, 0, radius), () => ripples(easel, 2 * radius, 2 * radius, radius * 7));
  easel.shade.line(arc(easel.sun[0] * 0.4, easel.sun[1] * 0.4, radius - 0.3), SHADOW, 0.8);
  top.line(arc(0, 0, radius - 0.35), lit(CONCRETE, -0.35), 0.8);
  top.line(arc(0, 0, radius - 0.35), lit(CONCRETE, 0.25), 0.55);
}

function ship(easel: Easel, length: number, width: number): void {
  const hull = (inset: number): Path2D => {
    const [bow, beam] = [length / 2 - inset, width / 2 - inset];
    return rounded(mirrored(spots(bow + 1, 0, bow * 0.6, beam, 0, beam, -bow, beam, -bow, beam / 3)));
  };
  easel.cast(footprint(length * 0.8, width * 0.9), 1.6);
  easel.top.fill(hull(0), easel.pick([NAVY, RED, TEAL]));
  easel.top.fill(hull(0.45), '#b8a07c');
  easel.solid(-length * 0.42, -width * 0.33, length * 0.2, width * 0.66, 3.6, CREAM, 0.4);
  easel.top.dot(-length * 0.34, 0, width * 0.1, RED);
  times(3, (i) =>
    easel.solid(length * (i * 0.15 - 0.18), -width * 0.3, length * 0.135, width * 0.6, 0, easel.pick(FREIGHT)),
  );
}

/** Trees are not here: they are stamped, and last. */
export const PROP_PAINTERS: Readonly<Record<Exclude<PropKind, 'tree' | 'pine' | 'roadworks' | 'barrier'>, Painter>> = {
  picnic(easel, length, width) {
    for (const side of SIDES) {
      easel.solid(-length / 2, side * (width / 2 - 0.25) - 0.25, length, 0.5, 0.4, TIMBER);
      times(2, (i) => easel.chance(0.6) && person(easel, i * 1.3 - 0.65, side * (width / 2 - 0.25), undefined, false));
    }
    block(easel, length, 1.1, 0.8, lit(TIMBER, 0.2));
    if (easel.chance(0.4)) canopy(easel, 0.6, 0, 1.5, 8, [CREAM, easel.pick([RED, TEAL, BLUE])]);
  },
  cow(easel, length, width) {
    const patches = easel.pick(['#2a2c38', '#7a4a38']);
    easel.solid(-length / 2, -width / 2, length - 0.5, width, 1.1, CREAM, 0.4);
    times(3, (i) => easel.top.dot(i * 0.5 - 0.75, easel.about(0.2), easel.between(0.15, 0.28), patches));
    easel.top.dot(length / 2 - 0.3, 0, 0.36, patches, 0.24);
  },
  goal(easel, length, width) {
    for (const [x, y] of footprint(length, width)) easel.pole(x, y, 2.4);
    easel.top.fill(footprint(length, width), '#f6eedb55');
    easel.top.line(pathOf(footprint(length, width)), CREAM, 0.16);
  },
  timber(easel, length, width) {
    block(easel, length, width, easel.between(1, 2.4), '#8a6a44');
    times(6, (i) =>
      easel.top.box(
        easel.about(0.2) - length / 2,
        (i / 6 - 0.5) * width,
        length,
        width / 7,
        lit('#c9a56c', easel.about(0.15)),
      ),
    );
    for (const side of SIDES) easel.top.box(side * 2, -width / 2, 0.12, width, CARBON);
  },
  boat: ship,
  parked: (easel) => parkedCar(easel),
  container: (easel, length, width) => container(easel, length, width),
  wagon: (easel, length, width) => container(easel, length, width, easel.pick(['#7a4a38', '#565c70', '#5c6c54'])),
  heap: (easel, size) => mound(easel, size / 2, easel.pick(['#c9ad86', '#8f7654', '#7c7880'])),
  tires(easel, size) {
    easel.cast(circle(size / 2, 10), 0.9);
    tire(easel, 0, 0, '#3b3b46', size / 2);
    easel.top.line(arc(0, 0, size * 0.32), easel.pick(['#ff7566', '#f5dc5f', CREAM, '#3b3b46']), 0.04);
  },
  drum(easel, size) {
    const color = easel.pick([RED, TEAL, '#3f6fa8']);
    easel.cast(circle(size / 2, 10), 0.8);
    for (const [share, light] of [
      [1, -0.4],
      [0.88, 0.3],
      [0.75, 0],
    ])
      easel.top.dot(0, 0, (size / 2) * share, lit(color, light));
    easel.top.dot(0.1, 0.08, 0.05, CREAM);
  },
  crate(easel, size) {
    block(easel, size, size, 0.7, '#b8935f');
    easel.top.box(-size / 2, -0.05, size, 0.1, '#e6d2a4');
    easel.top.box(size * 0.1, -size * 0.34, size * 0.26, size * 0.17, CREAM);
  },
  trailer(easel, length, width) {
    easel.top.line(spots(-length / 2, 0.6, -length / 2 - 0.9, 0, -length / 2, -0.6), '#3a3c48', 0.1);
    easel.top.box(-0.2, -width / 2 - 0.2, 0.8, width + 0.4, CARBON, 0.1);
    block(easel, length, width, 0.45, '#59606e');
    for (const side of SIDES) {
      easel.solid(0.1 - length / 2, side * 0.58 - 0.22, length - 0.2, 0.44, 0, '#aab0b6');
      times(13, (i) => easel.top.dot(i * 0.32 - 1.9, side * 0.58, 0.06, '#3a3c48'));
    }
  },
  board(easel, length, width) {
    block(easel, length, width, 1.6, '#5c402a');
    easel.top.box(0.12 - length / 2, 0.12 - width / 2, length - 0.24, width - 0.24, '#b98a55');
    times(6, (i) =>
      easel.at(i * 0.68 - 1.7, easel.about(0.08), easel.about(0.2), () => {
        easel.top.box(-0.24, -0.3, 0.48, 0.6, easel.pick([CREAM, CREAM, '#ecd36a', '#e8b0b0']));
        times(3, (line) => easel.top.box(-0.16, line * 0.13 - 0.2, 0.32, 0.035, '#59606e'));
        easel.top.dot(0, 0.23, 0.04, RED);
      }),
    );
  },
  fence(easel, length, width) {
    easel.at(0, 0, length > width ? 0 : Math.PI / 2, () => {
      const [run, thickness] = [Math.max(length, width), Math.min(length, width)];
      block(easel, run, thickness, 1.5, '#a8705a');
      times(run / 4, (i) => easel.solid(i * 4 - run / 2, -0.45, 0.9, 0.9, 1.9, '#cfc2aa'));
    });
  },
  hedge(easel, length, width) {
    const lumps = (length * width) / (easel.scale > 4 && length + width < 100 ? 0.35 : 1.6);
    block(easel, length, width, 1.4, HEDGE[0], 0.5);
    for (const [tone, color] of HEDGE.slice(1).entries()) {
      const [x, y] = easel.toSun(tone * 0.16);
      times(lumps / (1 + tone), () =>
        easel.top.dot(x + easel.about(length / 2 - 0.2), y + easel.about(width / 2 - 0.3), 0.5 - tone * 0.13, color),
      );
    }
  },
  lamp(easel) {
    easel.pole(0, 0, 5.5, 0.16);
    easel.shade.line(easel.lifted(spots(0, 0, 0, -1.7), 5.5), SHADOW, 0.3);
    easel.top.dot(0, 0, 0.3, '#2a2c38');
    easel.top.box(-0.07, -1.2, 0.14, 1.2, '#3a3c48');
    easel.solid(-0.2, -1.8, 0.4, 0.8, 0, '#d9d6c8', 0.15);
  },
  signal(easel) {
    easel.pole(0, 0, 4, 0.18);
    easel.cast(rectangle(-0.15, -4.6, 0.3, 4.6), 4, 3.9);
    easel.top.dot(0, 0, 0.3, '#2a2c38');
    easel.top.box(-0.1, -3, 0.2, 3, '#3a3c48');
    easel.solid(-0.32, -4.6, 0.64, 1.7, 0, CARBON, 0.2);
    for (const [i, color] of ['#6a2c28', '#ffb21e', '#24503c'].entries())
      easel.top.dot(0, -4.25 + i * 0.5, 0.19, color);
  },
  shelter(easel, length, width) {
    easel.ground.line([...rectangle(-6, -5, 12, 2.4), [-6, -5]], '#e9c85a99', 0.15);
    easel.ground.text('BUS', 0, -3.8, 1.8, '#e9c85a99');
    block(easel, length, width, 2.4, TEAL, 0.2);
    times(3, (i) => easel.solid(0.25 + i * 1.35 - length / 2, 0.25 - width / 2, 1.2, width - 0.5, 0, '#a9d2e0'));
    person(easel, length / 2 + 0.6, 0.2);
  },
  wreck(easel) {
    parkedCar(easel, easel.pick(['#8a5a44', '#6c7c7c', '#7c6c54']));
    times(7, () =>
      easel.top.fill(easel.blob(easel.about(1.6), easel.about(0.55), 0.3, 6, 0.4), easel.pick(['#a8563c', '#4a342c'])),
    );
  },
  lorry(easel, length, width, sign) {
    const color = sign ? NAVY : easel.pick(FREIGHT);
    easel.solid(length / 2 - 2.2, 0.1 - width / 2, 2.2, width - 0.2, 2.5, sign ? '#e0a828' : color, 0.5);
    easel.top.box(length / 2 - 0.7, 0.3 - width / 2, 0.45, width - 0.6, GLASS);
    easel.solid(-length / 2, -width / 2, length - 2.4, width, 3, sign ? color : '#d9d2c0');
    easel.sign(sign, -1.2, 0, 2, CREAM);
  },
  crane(easel, length, width) {
    for (const [x, y] of footprint(length - 0.6, width - 0.6)) easel.pole(x, y, 8, 0.6);
    block(easel, length, width, 1, '#59606e');
    hazard(easel.top, -length / 2, width / 2 - 0.7, length, 0.7, SAFETY_YELLOW, CARBON);
    easel.at(0, 0, easel.about(0.6) - Math.PI / 2, () => {
      easel.cast(rectangle(-3, -1.8, 5.4, 3.6), 9, 7);
      easel.cast(rectangle(0, -0.5, 21, 1), 9.5, 9);
      for (const side of SIDES) easel.top.line(spots(2, side * 0.9, 21, side * 0.3), ORANGE, 0.28);
      easel.top.line(
        times(16, (i) => [2 + i * 1.25, (i % 2 ? 1 : -1) * (0.9 - i * 0.04)]),
        ORANGE,
        0.16,
      );
      easel.solid(-3, -1.8, 5.4, 3.6, 0, ORANGE, 0.3);
      easel.top.box(1.4, -1.4, 0.7, 2.8, GLASS);
    });
  },
  stall(easel, length, width) {
    const color = easel.pick([RED, TEAL, BLUE, '#d9a23c']);
    easel.cast(footprint(length, width), 2.3);
    times(8, (i) =>
      SIDES.map((side) =>
        easel.top.box(
          (i / 8 - 0.5) * length,
          0,
          length / 8 + 0.01,
          (side * width) / 2,
          lit(i % 2 ? CREAM : color, side * 0.12 - 0.1),
        ),
      ),
    );
    times(2, () => person(easel, easel.about(length / 2), easel.pick(SIDES) * (width / 2 + 0.35)));
  },
  fountain(easel, size) {
    basin(easel, size / 2);
    easel.cast(circle(size / 9), 3);
    times(3, (i) => easel.top.line(arc(0, 0, size * (0.17 + i * 0.07)), `#f6f6f0${['99', '55', '30'][i]}`, 0.14));
    easel.top.dot(0, 0, size / 8, CONCRETE);
    easel.top.glow(0, 0, size / 7, '#f6f6f0', 0.9);
  },
  bale(easel, size) {
    block(easel, size * 0.9, size * 0.8, 1.2, '#e0c870', 0.3);
    for (const side of SIDES) easel.top.box(side * 0.35, -size * 0.38, 0.07, size * 0.76, '#8a6a3888');
  },
  pipes(easel, length, width) {
    const color = easel.pick([CONCRETE, BLUE, '#a8563c']);
    easel.cast(footprint(length, width), 0.9);
    times(3, (i) => {
      const y = (i / 3 - 0.5) * width;
      easel.top.box(
        easel.about(0.2) - length / 2,
        y,
        length,
        width / 3,
        easel.top.ramp(0, y, 0, y + width / 3, lit(color, -0.4), lit(color, 0.3), lit(color, -0.2)),
      );
    });
  },
  water(easel, length, width) {
    const { ground, top } = easel;
    if (length === width) {
      basin(easel, length / 2);
      return times(9, () => top.dot(easel.about(length / 4), easel.about(length / 4), 0.35, CREAM, 0.22));
    }
    const edge = width / 2;
    ground.box(-length / 2, -edge, length, width, ground.ramp(0, edge, 0, edge - 40, ...WATER));
    ripples(easel, length, width, 9000);
    easel.solid(-length / 2, edge - 0.9, length, 0.9, 1.8, CONCRETE);
    return times(length / 9, (i) => {
      top.dot(i * 9 - length / 2, edge - 0.45, 0.36, CARBON);
      top.dot(i * 9 - length / 2, edge - 0.45, 0.2, i % 2 ? STEEL : TIMBER);
    });
  },
};
