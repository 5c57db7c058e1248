// The tarmac between the garage door and the gate.

import { JOB_BOARD_AT, SKID_PAD, SPARE_PLACES, YARD } from '../../../sim/garage/premises.ts';
import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import { CARBON, CONCRETE, fade, ROAD_PAINT } from '../../paint/palette.ts';
import { arc, pathOf, spots, times } from '../../paint/shapes.ts';
import { footprint, hazard, oilStain, type Painter, SAFETY_YELLOW } from './painter.ts';
import { cone } from './roadblocks.ts';

const PAINT = fade(ROAD_PAINT, 0.75);
const RUBBER = '#15141f1e';

export const paintYard: Painter = (easel, length, width) => {
  const { ground } = easel;
  ground.line(pathOf(footprint(length, width)), CONCRETE, 0.6);
  ground.fill(footprint(length, width), '#66656d');
  if (easel.scale < 2) return;
  ground.inside(footprint(length, width), () =>
    easel.at(length / 2, 0, 0, () => {
      times(120, () =>
        ground.glow(
          -easel.between(0, length),
          easel.about(width / 2),
          easel.between(1, 5),
          easel.pick(['#857e80', '#4a4a56']),
          0.25,
        ),
      );
      times(7, () =>
        ground.box(
          -easel.between(12, length),
          easel.about(26),
          easel.between(2, 7),
          easel.between(1.5, 4),
          '#1c1b2818',
        ),
      );
      for (const y of [8, 5.2, -5, -7.8]) ground.box(-7, y - 0.06, 5.6, 0.12, PAINT);
      for (const { x, y } of SPARE_PLACES)
        for (const side of SIDES) ground.box(x + side * 1.7 - 0.06, y - 3, 0.12, 6, PAINT);

      ground.dot(SKID_PAD.x, SKID_PAD.y, 11, '#3b807f88');
      for (const radius of [3, 11]) ground.line(arc(SKID_PAD.x, SKID_PAD.y, radius), PAINT, 0.2);
      times(26, () => {
        const [from, x, y, radius] = [
          easel.between(0, TAU),
          SKID_PAD.x + easel.about(1.4),
          SKID_PAD.y + easel.about(1.4),
          easel.between(4.5, 9),
        ];
        for (const track of [0, 1.5]) ground.line(arc(x, y, radius + track, from, from + 2.4), RUBBER, 0.26);
      });
      times(5, () => {
        const [swing, lane] = [easel.between(2.4, 3.8), easel.about(1.6)];
        for (const track of [-0.78, 0.78]) {
          ground.line(
            times(50, (i) => [-14 - i, track - 13 + swing * Math.cos(((i - 8) / 11) * Math.PI)]),
            RUBBER,
            0.26,
          );
          ground.line(
            times(20, (i) => [-4 * i, track + lane * Math.cos(i / 3 + swing)]),
            RUBBER,
            0.26,
          );
        }
      });

      for (const [words, x] of [
        ['TO THE STREETS', -3.9],
        ['OWNERS ONLY', YARD.west + 12],
      ] as const) {
        ground.text(words, x, 0, x > -10 ? 1 : 2.2, PAINT);
        const tip = x - (x > -10 ? 4.9 : 8.4);
        ground.fill(spots(tip, 0, tip + 1.3, 0.8, tip + 1.3, -0.8), PAINT);
      }
      ground.text('PARTS RUNS', JOB_BOARD_AT.x, JOB_BOARD_AT.y + 1.3, 0.95, fade(SAFETY_YELLOW, 0.9));
      ground.text('SKID PAD', SKID_PAD.x, SKID_PAD.y + 12.8, 2, PAINT);
      ground.text('SLALOM', -38, -19.6, 2, PAINT);
      hazard(ground, YARD.west, -YARD.gate, 1.1, 2 * YARD.gate, SAFETY_YELLOW, CARBON);
      times(12, () => oilStain(easel, -easel.between(2, length), easel.about(27), easel.between(0.3, 0.6)));
      times(900, () => {
        const [x, y] = [-(easel.between(0, 1) ** 2) * 26, easel.pick(SIDES) * (17 + easel.about(3) * easel.about(3))];
        ground.dot(x, y, 0.08, easel.pick(['#82543a', '#a8744a', '#cca068']), 0.05);
      });
    }),
  );
  for (const [x, y] of spots(-1, 3.9, -1.9, 4.1, -1, -3.9)) cone(easel, length / 2 + x, y);
};
