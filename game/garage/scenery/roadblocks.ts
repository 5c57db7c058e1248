// A closed street: its barriers, the warning before them, and the trouble behind them.

import type { Trouble } from '../../../sim/garage/district/plan.ts';
import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import type { Easel } from '../../paint/easel.ts';
import { BLUE, CARBON, CAUTION, CREAM, fade, GLASS, ORANGE, RED, STEEL } from '../../paint/palette.ts';
import { person } from '../../paint/props/people.ts';
import { recoveryTruck, transporter, van } from '../../paint/props/vehicles.ts';
import { rectangle, spots, times } from '../../paint/shapes.ts';
import { block, hazard, type Painter } from './painter.ts';
import { mound, PROP_PAINTERS } from './props.ts';

/** How far before its barriers a closure is announced on the road, m. */
export const WARNING = 26;
const PLANT_YELLOW = '#e0a828';

export function cone(easel: Easel, x: number, y: number): void {
  easel.pole(x, y, 0.6, 0.22);
  easel.top.box(x - 0.22, y - 0.22, 0.44, 0.44, '#b8481e', 0.05);
  easel.top.dot(x, y, 0.16, CREAM);
  easel.top.dot(x, y, 0.1, '#f07a30');
}

function digger(easel: Easel): void {
  for (const side of SIDES) easel.solid(-2.2, side * 1.2 - 0.35, 4.4, 0.7, 0.6, CARBON, 0.2);
  easel.at(0, 0, 0.35, () => {
    easel.solid(-2, -1.2, 3.4, 2.4, 2.2, PLANT_YELLOW, 0.4);
    easel.solid(0, 0, 1.3, 1.1, 0, GLASS);
    easel.cast(rectangle(1, -0.7, 5.4, 0.5), 3, 2.5);
    easel.solid(1, -0.7, 5.4, 0.5, 0, PLANT_YELLOW);
    easel.solid(6, -1, 1, 1.1, 0, '#59606e');
  });
}

function trench(easel: Easel, pipe: string): void {
  easel.ground.box(-15, -5.5, 30, 11, '#8f7654', 2.5);
  easel.ground.box(-12, -2, 17, 4, '#3a2e2c', 1);
  easel.ground.box(-11.5, -0.4, 16, 0.8, pipe);
  easel.at(12, -1, Math.PI, () => digger(easel));
  for (const x of [-9, -3]) easel.at(x, 4.4, 0, () => mound(easel, 2.3, '#a8875c'));
}

const TROUBLES: Readonly<Record<Trouble, (easel: Easel) => unknown>> = {
  'Gas leak': (easel) => trench(easel, CAUTION),
  'Burst main'(easel) {
    trench(easel, BLUE);
    times(9, () =>
      easel.ground.fill(
        easel.blob(easel.about(7) - 4, easel.about(3) - 1, easel.between(1.5, 3), 14, 0.1),
        '#5fa4b488',
      ),
    );
    easel.top.glow(-4, 0, 2.2, '#f6f6f0', 0.9);
  },
  'Fallen tree'(easel) {
    easel.at(-3, 8, -1.25, () => {
      mound(easel, 2, '#6a4e38');
      easel.solid(0, -0.6, 12, 1.2, 1.1, '#6a4a34', 0.5);
      for (const [tone, color] of ['#27493a', '#3f6c3a', '#6f9440', '#abbb55'].entries()) {
        times(30 - tone * 5, () => {
          const leaves = easel.blob(13 + easel.about(3.4), easel.about(4.6), 1.7 - tone * 0.36);
          easel.cast(leaves, 2);
          easel.top.fill(leaves, color);
        });
      }
    });
    easel.at(11, 3, 3, () => recoveryTruck(easel));
  },
  'Spilled load'(easel) {
    times(26, () =>
      easel.at(easel.about(8) - 6, easel.about(6) + 1, easel.about(3), () => PROP_PAINTERS.crate(easel, 1.2, 1.2, '')),
    );
    times(160, () => easel.ground.dot(easel.about(5) + easel.about(6) - 6, easel.about(7), 0.16, ORANGE));
    easel.at(7, 0, 0.8, () => transporter(easel, '#4a8478', CREAM));
  },
  Resurfacing(easel) {
    easel.ground.box(-18, -5.5, 36, 11, '#8c8478');
    easel.ground.box(-18, -5.5, 22, 7, '#2c2c38');
    easel.at(2, -1.6, 0, () => {
      for (const end of SIDES) easel.solid(end * 1.7 - 0.6, -1.2, 1.2, 2.4, 1, STEEL, 0.2);
      block(easel, 2.8, 1.8, 2.2, PLANT_YELLOW, 0.3);
    });
    easel.at(12, 2.5, 0, () => mound(easel, 2.6, '#4a4a56'));
  },
  Subsidence(easel) {
    times(14, (i) =>
      easel.at(0, 0, (i / 14) * TAU, () =>
        easel.ground.line(spots(4, 0, 6, easel.about(0.8), 7, easel.about(1)), '#24232e', 0.16),
      ),
    );
    for (const [depth, color] of ['#8f7654', '#54423a', '#2a2028'].entries())
      easel.ground.fill(easel.blob(depth * 0.3, 0, 5.2 - depth * 1.1, 13), color);
    easel.at(12, 2, Math.PI, () => digger(easel));
  },
};

const barrier: Painter = (easel, length, width) => {
  const pieces = Math.round(length / 2);
  times(pieces, (i) =>
    easel.solid((i / pieces - 0.5) * length, -width / 2, length / pieces - 0.1, width, 1, i % 2 ? CREAM : RED),
  );
};

const roadworks: Painter = (easel, length, width, sign) => {
  TROUBLES[sign as Trouble](easel);
  easel.at(-12, 2.2 - width / 2, 0.05, () => van(easel, ORANGE));
  times(4, () => person(easel, easel.about(6), 2.6 - width / 2 + easel.about(0.8), '#ff7a22'));
  for (const side of SIDES) {
    easel.at(0, side * (width / 2 - 0.3), 0, () => barrier(easel, length, 0.6, ''));
    easel.at(side * (length / 2 - 0.7), 0, (side * TAU) / 4, () => {
      block(easel, width, 1.4, 1.4, CREAM);
      hazard(easel.top, -width / 2, -0.65, width, 1.3, CREAM, RED);
      easel.solid(-5.5, 0.7, 11, 2.6, 1.6, CAUTION);
      easel.sign(sign.toUpperCase(), 0, 2, 2.2, CARBON, 10);
      times(width / 2.2, (i) => cone(easel, 1 + i * 2.2 - width / 2, -1.1));
      for (const [i, word] of ['CLOSED', 'ROAD'].entries())
        easel.ground.text(word, 0, 8 - WARNING + i * 4, 4.2, fade(CAUTION, 0.75));
    });
  }
};

export const ROADBLOCK_PAINTERS = { roadworks, barrier };
