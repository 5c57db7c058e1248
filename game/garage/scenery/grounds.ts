// Each kind of open ground.

import type { Patch } from '../../../sim/garage/things.ts';
import { SIDES } from '../../../sim/track/track.ts';
import type { Easel } from '../../paint/easel.ts';
import { CREAM, fade, lit, ROAD_PAINT, STEEL } from '../../paint/palette.ts';
import { arc, pathOf, rectangle, spots, times } from '../../paint/shapes.ts';
import { footprint, oilStain, type Painter, SAFETY_YELLOW } from './painter.ts';
import { setts } from './setts.ts';
import { paintFloor } from './workshop.ts';
import { paintYard } from './yard.ts';

function spread({ ground }: Easel, length: number, width: number, color: string, softness = 0): void {
  for (const out of softness ? [1, 0.5] : []) {
    const margin = softness * out;
    ground.box(
      -length / 2 - margin,
      -width / 2 - margin,
      length + 2 * margin,
      width + 2 * margin,
      fade(color, 0.3),
      4 * softness,
    );
  }
  ground.box(-length / 2, -width / 2, length, width, color, 3 * softness);
}

/** One for every so many square metres. */
const scatter = (
  easel: Easel,
  length: number,
  width: number,
  area: number,
  mark: (x: number, y: number) => void,
): unknown =>
  easel.scale > 2 &&
  times((length * width) / area, () => mark(easel.about(length / 2 - 2), easel.about(width / 2 - 2)));

const mown =
  (color: string, stripe: number): Painter =>
  (easel, length, width) => {
    spread(easel, length, width, color);
    times(length / stripe / 2 - 0.5, (i) =>
      easel.ground.box(i * 2 * stripe - length / 2, -width / 2, stripe, width, '#e2e08a22'),
    );
  };

const furrowed =
  (color: string, furrow: string): Painter =>
  (easel, length, width) => {
    spread(easel, length, width, color, 1);
    times(width / 1.3 - 2, (row) =>
      easel.ground.box(
        1.5 - length / 2,
        1.2 - width / 2 + row * 1.3,
        length - 3,
        0.5,
        fade(furrow, row % 7 ? 0.2 : 0.4),
      ),
    );
  };

function slabs(easel: Easel, length: number, width: number, color: string): void {
  const { ground } = easel;
  spread(easel, length, width, color);
  if (easel.scale < 2) return;
  for (let x = 0; x < length; x += 7) {
    for (let y = 0; y < width; y += 7) {
      const slab = [x - length / 2, y - width / 2, Math.min(6.9, length - x), Math.min(6.9, width - y)] as const;
      ground.box(...slab, fade(CREAM, easel.between(0.05, 0.15)));
    }
  }
  scatter(easel, length, width, 260, (x, y) => ground.glow(x, y, easel.between(0.8, 2.4), '#2a2430', 0.25));
}

export const GROUND_PAINTERS: Readonly<Record<Patch['kind'], Painter>> = {
  floor: paintFloor,
  yard: paintYard,
  courtyard(easel, length, width) {
    spread(easel, length, width, '#9c9082');
    easel.ground.fill(footprint(length, width), setts(easel, 0.9));
    scatter(easel, length, 7, 22, (x, y) =>
      easel.ground.glow(x, y + width / 2 - 1.5, easel.between(0.8, 2), '#5d7c38', 0.7),
    );
  },
  lawn: mown('#7f9645', 4),
  wheat: furrowed('#c8ac52', '#7c5c28'),
  plough: furrowed('#8a6a48', '#2a2018'),
  quay: (easel, length, width) => slabs(easel, length, width, '#85807e'),
  forecourt(easel, length, width) {
    slabs(easel, length, width, '#8c8782');
    easel.ground.line(pathOf(footprint(length - 1.2, width - 1.2)), fade(SAFETY_YELLOW, 0.55), 0.16);
    oilStain(easel, easel.about(length / 3), 0, 0.6);
  },
  square(easel, length, width) {
    const { ground } = easel;
    spread(easel, length, width, '#b39c82');
    times(length / 8, (i) => ground.box(3.6 + i * 8 - length / 2, -width / 2, 0.8, width, '#7c5c4c33'));
    ground.line(pathOf(footprint(length - 2, width - 2)), '#7c6c64', 1);
    ground.fill(footprint(length, width), setts(easel, 0.8));
  },
  pitch(easel, length, width) {
    const { ground } = easel;
    const chalk = fade(ROAD_PAINT, 0.8);
    mown('#6f9444', 5)(easel, length, width, '');
    ground.line(pathOf(footprint(length - 6, width - 5)), chalk, 0.2);
    ground.line(spots(0, 2.5 - width / 2, 0, width / 2 - 2.5), chalk, 0.2);
    ground.line(arc(0, 0, 7), chalk, 0.2);
    for (const end of SIDES) {
      ground.line(pathOf(rectangle(end * (length / 2 - 3), -11, -end * 12, 22)), chalk, 0.2);
      ground.glow(end * (length / 2 - 6), 0, 4, '#a3925c', 0.8);
    }
  },
  garden(easel, length, width) {
    const { ground } = easel;
    const feature = easel.between(0, 1);
    mown(easel.pick(['#7f9645', '#86a04c', '#739044']), 1.5)(easel, length, width, '');
    ground.line(pathOf(footprint(length, width)), '#4f6a3866', 0.5);
    ground.box(5.2, -width / 2 - 1, 3.6, 14, '#a9a094');
    ground.box(-7, 1, 8, 4.2, '#b9a488');
    times(26, () =>
      ground.dot(
        easel.between(-9, 3),
        easel.about(0.5) - 10.6,
        0.25,
        easel.pick(['#e88f9c', '#ecd36a', CREAM, '#3f6c3a']),
      ),
    );
    if (feature < 0.3) {
      ground.box(1.6, 6.6, 7.4, 4.8, CREAM, 0.6);
      ground.box(2.1, 7.1, 6.4, 3.8, ground.ramp(2, 11, 8, 7, '#3a8fa8', '#7fd0d0'), 0.4);
    } else if (feature < 0.65)
      times(4, (row) => ground.box(2.5, 7 + row * 1.4, 6.5, 0.8, row % 2 ? '#6a4e38' : '#4f7a3a'));
    else times(5, (i) => easel.solid(2 + i * 1.3, 9, 1, 0.25, 1.2, easel.pick([CREAM, '#e88f9c', '#8fb8d8'])));
  },
  allotment(easel, length, width) {
    spread(easel, length, width, '#a3925c', 1);
    for (let x = 2 - length / 2; x < length / 2 - 8; x += 8.7) {
      for (let y = 1.5 - width / 2; y < width / 2 - 8; y += 9) {
        const crop = easel.pick(['#4f7a3a', '#8ba23e', '#356245', '#b3a53e', '#a06a88']);
        easel.ground.box(x, y, 7.5, 7.8, lit('#7a5c40', easel.about(0.1)), 0.3);
        if (easel.scale > 4)
          times(easel.pick([21, 35, 42]), (i) =>
            easel.ground.dot(x + 0.75 + (i % 7), y + 0.8 + Math.floor(i / 7) * 1.24, 0.38, crop),
          );
      }
    }
  },
  waste(easel, length, width) {
    const { ground } = easel;
    spread(easel, length, width, '#9a8662', 2);
    scatter(easel, length, width, 110, (x, y) =>
      ground.glow(x, y, easel.between(2, 6), easel.pick(['#74883a', '#74883a', '#c9ad86', '#6f5c4a']), 0.55),
    );
    scatter(easel, length, width, 900, (x, y) =>
      ground.fill(easel.blob(x, y, easel.between(0.6, 1.5), 12, 0.2), '#6c8496bb'),
    );
    scatter(easel, length, width, 9, (x, y) => ground.box(x, y, 0.26, 0.2, easel.pick(['#e6d6b4', '#5c4c40'])));
  },
  ballast(easel, length, width) {
    const { ground } = easel;
    spread(easel, length, width, '#857a70', 1);
    for (const line of [-3, 3]) {
      if (easel.scale > 2)
        times(length / 0.9, (i) => ground.box(i * 0.9 - length / 2, line - 1.3, 0.32, 2.6, '#54423a'));
      for (const side of SIDES) ground.box(-length / 2, line + side * 0.75 - 0.07, length, 0.14, STEEL);
    }
  },
};
