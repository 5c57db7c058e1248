// Inside the garage: its floor and its fittings.

import { MODELS } from '../../../sim/career/models.ts';
import { BAY, BAYS, ROOM } from '../../../sim/garage/premises.ts';
import type { IndoorKind } from '../../../sim/garage/things.ts';
import { SIDES } from '../../../sim/track/track.ts';
import type { Easel } from '../../paint/easel.ts';
import { BLUE, CARBON, CREAM, DUSK, fade, RED, STEEL, SUNLIGHT } from '../../paint/palette.ts';
import { arc, pathOf, rounded, type Spot, spots, times } from '../../paint/shapes.ts';
import { block, circle, footprint, hazard, oilStain, type Painter, SAFETY_YELLOW } from './painter.ts';

const BAY_PAINT = { formula: '#6c6478', gt: '#456a80', club: '#5c8068' };

function paintBay(easel: Easel, place: number): void {
  const { ground } = easel;
  const { x, y, dirY } = BAYS[place];
  const { carClass } = MODELS[place];
  easel.at(x, y, 0, () => {
    ground.fill(footprint(BAY.width, BAY.length), BAY_PAINT[carClass]);
    ground.line(pathOf(footprint(BAY.width, BAY.length)), '#f1e9d6bb', 0.09);
    times(26, () =>
      ground.fill(
        easel.blob(easel.about(1.95), easel.pick(SIDES) * easel.between(2.4, 3.35), easel.between(0.03, 0.12), 5, 0.5),
        '#a9a49c99',
      ),
    );
    ground.text(`${place + 1}  ${carClass.toUpperCase()}`, 0, dirY * 3.85, 0.66, '#22243add');
    oilStain(easel, easel.about(1), easel.about(2.4), easel.between(0.25, 0.5));
  });
  const lane = easel.about(1);
  for (const side of SIDES) {
    const exit = new Path2D();
    exit.moveTo(x + side * 0.78, y);
    exit.quadraticCurveTo(x + side * 0.78, lane + side * dirY * 0.78, x - 8, lane + side * dirY * 0.78);
    exit.lineTo(x - 20, lane + side * dirY * 0.78);
    ground.line(exit, '#1e1a2612', 0.26);
  }
}

function paintTurntable({ ground }: Easel): void {
  ground.dot(0, 0, 2.3, '#4a4c5c');
  ground.dot(0, 0, 2.2, ground.ramp(-2, 1, 2, -1, '#a9b0ba', '#6f7788'));
  ground.line(arc(0, 0, 2.04), fade(SAFETY_YELLOW, 0.6), 0.1);
  ground.inside(arc(0, 0, 1.9), () =>
    times(324, (i) => {
      const [x, y, slant] = [
        (i % 18) * 0.22 - 1.9,
        Math.floor(i / 18) * 0.22 - 1.9,
        (i + Math.floor(i / 18)) % 2 ? 0.05 : -0.05,
      ];
      ground.line(spots(x - 0.05, y - slant, x + 0.05, y + slant), '#f6eedb44', 0.035);
    }),
  );
  for (const side of SIDES) ground.box(-1.65, side * 0.8 - 0.22, 3.3, 0.44, '#2e304077', 0.08);
}

function paintLounge(easel: Easel): void {
  const { ground } = easel;
  ground.box(17, ROOM.south, 7.2, 8, '#a67a50');
  times(20, (i) => {
    ground.box(17, ROOM.south + i * 0.4, 7.2, 0.4, fade(easel.pick([SUNLIGHT, '#3a2018']), easel.between(0, 0.12)));
    ground.box(17, ROOM.south + i * 0.4, 7.2, 0.03, '#3a201855');
  });
  ground.box(18.3, -10.3, 4.6, 3.6, '#9c4038', 0.1);
  times(11, (i) => [-10, -7.05].map((y) => ground.box(18.62 + i * 0.37, y, 0.25, 0.09, '#e6c99a')));
  times(8, (i) => [18.6, 22.5].map((x) => ground.box(x, -9.95 + i * 0.37, 0.09, 0.25, '#e6c99a')));
}

export const paintFloor: Painter = (easel, length, width) => {
  const { ground } = easel;
  ground.fill(footprint(length, width), '#aaa9a6');
  if (easel.scale < 2) return;
  ground.inside(footprint(length, width), () =>
    easel.at(-length / 2, 0, 0, () => {
      times(14 * 8, (i) => {
        const slab = [(i % 14) * 2.7 - 2.35, ROOM.south + Math.floor(i / 14) * 3.25] as const;
        ground.box(...slab, 2.7, 3.25, fade(easel.pick([SUNLIGHT, '#3a3a50']), easel.between(0, 0.06)));
        ground.line(spots(slab[0], slab[1] + 3.25, ...slab, slab[0] + 2.7, slab[1]), '#3a3a5040', 0.04);
      });
      times(90, () =>
        ground.glow(
          easel.between(0, length),
          easel.about(width / 2),
          easel.between(0.8, 3),
          easel.pick(['#6f6a6c', '#d0c8b8']),
          0.2,
        ),
      );
      for (const side of SIDES) ground.box(0, side * 3.5 - 0.06, length, 0.13, fade(SAFETY_YELLOW, 0.8));
      times(14, () => {
        const [x, y] = [easel.between(0, length), easel.about(4)];
        ground.line(
          times(6, (i): Spot => [x + i * 0.25, y + easel.about(0.2)]),
          '#2a263644',
          0.03,
        );
      });
      times(9, (i) => ground.box(2.8 + i * 0.13, -0.5, 0.06, 0.9, '#2a263688'));
      easel.at(19.4, -0.6, 0.35, () => paintTurntable(easel));
      times(BAYS.length, (place) => paintBay(easel, place));
      paintLounge(easel);
      oilStain(easel, 28.2, -9.4, 0.6);
      oilStain(easel, 26.4, -6.4, 0.35);
      ground.line(
        rounded(spots(27.3, 4, 27.4, 2.2, 28.8, 0.6, 27, -0.8, 26.4, 1.2, 28.4, 0.4, 27.2, -1.8, 27.1, 2.2)),
        '#b8382c',
        0.06,
      );
    }),
  );
  times(5, (i) =>
    ground.inside(footprint(length, width), () =>
      ground.line(pathOf(footprint(length, width)), fade(DUSK, 0.08), 0.8 + i * 0.5),
    ),
  );
  hazard(ground, -length / 2 - ROOM.wall, -ROOM.door, ROOM.wall, 2 * ROOM.door, SAFETY_YELLOW, CARBON);
};

const TOOLS: readonly ((easel: Easel) => unknown)[] = [
  (easel) => easel.solid(-0.2, -0.12, 0.44, 0.26, 0, easel.pick([RED, BLUE, '#39405c'])),
  ({ top }) => times(3, (i) => top.box(i * 0.12 - 0.12, -0.16, 0.05, 0.3 + i * 0.04, '#e6e8ea')),
  ({ top }) => [top.dot(0.03, -0.03, 0.2, '#3a2a2466'), top.dot(0, 0, 0.19, STEEL), top.dot(0, 0, 0.08, CARBON)],
  ({ top }) => [
    top.box(-0.15, -0.2, 0.3, 0.4, CREAM),
    times(3, (i) => top.box(-0.1, i * 0.1 - 0.12, 0.2, 0.025, '#59606e')),
  ],
];

export const INDOOR_PAINTERS: Readonly<Record<IndoorKind, Painter>> = {
  rack: (easel, length, width) => block(easel, length, width, 1, '#4a5064'),
  wall(easel, length, width) {
    const run = Math.max(length, width);
    block(easel, length, width, 0.4, '#34374c');
    easel.at(0, 0, length > width ? 0 : Math.PI / 2, () =>
      times(Math.round(run / BAY.pitch), (i) =>
        easel.top.box((run * (i + 0.5)) / Math.round(run / BAY.pitch) - run / 2 - 1.2, -0.1, 2.4, 0.2, '#a9d2e0'),
      ),
    );
  },
  column(easel, size) {
    hazard(easel.ground, -0.5, -0.5, 1, 1, SAFETY_YELLOW, CARBON);
    block(easel, size, size, 1.3, '#8b8f9c');
    block(easel, 0.44, 0.44, 0, '#c9c5ba');
  },
  bench(easel, length, width) {
    block(easel, length, width, 0.7, '#b98a55', 0.08);
    times(3, (i) => easel.top.box(-length / 2, i * 0.21 - 0.22, length, 0.02, '#5c402a55'));
    for (let x = 0.35 - length / 2; x < length / 2 - 0.3; x += easel.between(0.45, 0.7)) {
      easel.at(x, easel.about(0.12), easel.about(0.5), () => easel.pick(TOOLS)(easel));
    }
  },
  chest(easel, length, width) {
    block(easel, length, width, 0.7, easel.pick([RED, RED, '#3f6fa8']), 0.08);
    easel.top.box(-0.44, -0.18, 0.88, 0.36, '#2a2c38', 0.04);
    times(4, (i) => easel.top.box(i * 0.17 - 0.34, -0.12, 0.05, 0.14 + i * 0.03, STEEL));
  },
  sofa(easel, length, width) {
    block(easel, length, width, 0.6, '#2f6562', 0.22);
    times(Math.round((length - 0.5) / 0.9), (i) =>
      easel.solid(0.28 + i * 0.9 - length / 2, -0.25, 0.84, 0.78, 0, '#47908a', 0.14),
    );
  },
  table(easel, length, width) {
    block(easel, length, width, 0.4, '#d3ac74', 0.3);
    easel.top.line(rounded(easel.blob(-0.2, 0, 0.36, 7, 0.35)), '#39405c', 0.05);
    easel.top.dot(0.55, 0.2, 0.09, CREAM);
  },
  plant(easel) {
    easel.cast(circle(0.4, 8), 0.6);
    easel.top.dot(0, 0, 0.3, '#a8583a');
    times(11, (i) =>
      easel.at(0, 0, i * 2.4, () => easel.top.dot(0.28, 0, 0.28, ['#567a35', '#8ba23e', '#cbcb62'][i % 3], 0.09)),
    );
  },
  trophies(easel, length, width) {
    block(easel, length, width, 0.6, '#5c402a');
    times(7, (i) => {
      easel.top.dot(i * 0.6 - 1.8, 0, 0.17, i % 3 ? '#e3b44a' : STEEL);
      easel.top.dot(i * 0.6 - 1.8, 0, 0.09, '#6a4a2088');
    });
  },
  engine(easel, length, width) {
    easel.ground.line(spots(-0.9, -0.5, 0.8, -0.5, 0.8, 0.5, -0.9, 0.5), RED, 0.1);
    block(easel, length, width, 0.8, '#8c929c');
    for (const side of SIDES) {
      easel.solid(-0.46, side * 0.27 - 0.11, 0.92, 0.22, 0, RED);
      times(4, (i) => easel.top.dot(i * 0.22 - 0.33, side * 0.07, 0.055, CARBON));
    }
  },
};
