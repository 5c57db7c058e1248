// Roofs, and the long shadows of what is under them.

import type { BuildingKind } from '../../../sim/garage/things.ts';
import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import type { Easel } from '../../paint/easel.ts';
import { BLUE, CARBON, CONCRETE, CREAM, GLASS, lit, NAVY, RED, STEEL, TEAL, TIMBER } from '../../paint/palette.ts';
import { canopy } from '../../paint/props/people.ts';
import { house } from '../../paint/props/trackside.ts';
import { arc, rectangle, spots, times } from '../../paint/shapes.ts';
import { block, circle, footprint, type Painter } from './painter.ts';

const TILES = ['#b0603f', '#a8563c', '#bf7448', '#96604a', '#6c7080', '#5a6078', '#a8563c'];
const CLADDING = ['#7c8a94', '#5c8484', '#9a7c64', '#8c9088', '#6c7c9c', '#a8664c'];
const AWNINGS = [RED, TEAL, BLUE, '#d9a23c', '#5c8068'];
const SHADE = '#161a3344';
/** Of one house in a terrace, m. */
const FRONTAGE = 6.5;

/** Something standing on a roof, with the shadow that it throws there. */
function onRoof(easel: Easel, x: number, y: number, length: number, width: number, color: string): void {
  for (const height of [0.2, 0.45])
    easel.top.box(x + easel.sun[0] * height, y + easel.sun[1] * height, length, width, '#161a3330');
  easel.solid(x, y, length, width, 0, color);
}

function weatherRoof(easel: Easel, length: number, width: number): void {
  if (easel.scale < 4) return;
  easel.top.inside(footprint(length, width), () =>
    times((length * width) / 30, () =>
      easel.top.glow(
        easel.about(length / 2),
        easel.about(width / 2),
        easel.between(1, 3.4),
        easel.pick(['#161a33', '#fff0c2', '#6f7a3a']),
        0.11,
      ),
    ),
  );
}

function flatRoof(easel: Easel, length: number, width: number): void {
  block(easel, length, width, 0, '#cfc2aa');
  easel.top.box(
    0.4 - length / 2,
    0.4 - width / 2,
    length - 0.8,
    width - 0.8,
    easel.pick(['#7c7880', '#8c8480', '#a8907c']),
  );
  onRoof(easel, easel.about(1) - 1, width / 2 - 3.4, 2.2, 2.2, CONCRETE);
  if (easel.chance(0.5)) canopy(easel, easel.about(1), -1.6, 1.4, 8, [CREAM, easel.pick(AWNINGS)]);
  else times(2, (i) => onRoof(easel, -2 + i * 2.2, -2.6, 1.7, 2.6, '#34507c'));
}

function awning(easel: Easel, front: number): void {
  const color = easel.pick(AWNINGS);
  easel.cast(rectangle(-2.5, front - 1.5, 5, 1.5), 2.4, 2);
  times(9, (i) =>
    easel.top.box(-2.5 + i * 0.555, front - 1.5, 0.56, 1.6, lit(i % 2 ? CREAM : color, -0.08), [0.25, 0.25, 0, 0]),
  );
}

function townHouse(easel: Easel, depth: number): void {
  const [roof, height, style] = [easel.pick(TILES), easel.between(4.6, 7.4), easel.between(0, 1)];
  easel.cast(footprint(FRONTAGE, depth), height);
  if (easel.chance(0.45)) awning(easel, -depth / 2);
  if (style < 0.2) return flatRoof(easel, FRONTAGE, depth);
  house(easel, FRONTAGE, depth, lit(roof, easel.about(0.06)));
  for (const side of SIDES) {
    easel.top.box(side * (FRONTAGE / 2 - 0.1) - 0.1, -depth / 2, 0.2, depth, lit(roof, -0.4));
    if (style > 0.65) onRoof(easel, -2, side * depth * 0.27 - 0.8, 1.5, 1.6, lit(roof, 0.14));
    else if (easel.chance(0.6)) easel.solid(easel.about(1.6) - 0.5, side * depth * 0.27 - 0.6, 0.9, 1.2, 0, '#8fb4c8');
  }
}

function corrugated(easel: Easel, length: number, width: number, color: string): void {
  const { top } = easel;
  block(easel, length, width, 6, lit(color, -0.3));
  for (const side of SIDES) {
    top.box(-length / 2, 0, length, side * (width / 2 - 0.15), lit(color, easel.facing((side * TAU) / 4) * 0.2 - 0.05));
    times(length / 9, () =>
      top.box(
        easel.about(length / 2 - 2) - 1,
        0,
        2,
        side * (width / 2 - 0.2),
        easel.pick(['#a8563c44', '#fff0c222', '#161a3322']),
      ),
    );
  }
  if (easel.scale > 4) times(length / 0.6, (i) => top.box(i * 0.6 - length / 2, -width / 2, 0.14, width, '#161a3320'));
  top.box(-length / 2, -0.2, length, 0.4, lit(color, 0.3));
}

function sawtooth(easel: Easel, length: number, width: number, color: string): void {
  const { top } = easel;
  const teeth = Math.round(length / 6);
  const pitch = (length - 1) / teeth;
  block(easel, length, width, 6.5, '#9c6a50');
  times(teeth, (i) => {
    const x = 0.5 + i * pitch - length / 2;
    top.box(x, 0.5 - width / 2, pitch, width - 1, top.ramp(x, 0, x + pitch, 0, lit(color, -0.25), lit(color, 0.2)));
    top.box(x + pitch - 1.2, 0.5 - width / 2, 1.2, width - 1, '#8fb4c8');
    times(width / 1.5 - 1, (pane) => top.box(x + pitch - 1.2, 1.2 - width / 2 + pane * 1.5, 1.2, 0.14, GLASS));
  });
}

function dome(easel: Easel, radius: number, height: number, color: string): void {
  const { top } = easel;
  easel.cast(circle(radius, 20), height);
  top.dot(0, 0, radius, lit(color, -0.45));
  top.dot(
    0,
    0,
    radius * 0.95,
    top.ramp(...easel.toSun(radius), ...easel.toSun(-radius), lit(color, 0.35), color, lit(color, -0.35)),
  );
  for (const rim of circle(radius * 0.95, 12)) top.line([[0, 0], rim], '#161a3326', 0.1);
}

export const BUILDING_PAINTERS: Readonly<Record<BuildingKind, Painter>> = {
  terrace(easel, length, depth) {
    times(Math.round(length / FRONTAGE), (i) =>
      easel.at((i + 0.5) * FRONTAGE - length / 2, 0, 0, () => townHouse(easel, depth)),
    );
    weatherRoof(easel, length, depth);
  },
  house(easel, length, width) {
    const roof = easel.pick(TILES);
    easel.cast(footprint(length, width), 4.4);
    house(easel, length, width, roof);
    easel.at(easel.about(length / 2 - 2.4), -width / 4, TAU / 4, () => {
      for (const side of SIDES) {
        const slope = spots(width / 4 - 0.2, 0, 0, side * 2.1, -width / 4 - 0.5, side * 2.1, -width / 4 - 0.5, 0);
        easel.top.fill(slope, lit(roof, easel.facing((side * TAU) / 4) * 0.26 - 0.08));
      }
    });
    if (easel.chance(0.4)) times(3, (i) => easel.solid(i * 1.5 - 4.2, 1, 1.35, 2.2, 0, '#34507c'));
    weatherRoof(easel, length, width);
  },
  shed(easel, length, width) {
    const color = easel.pick(CLADDING);
    if (easel.chance(0.4)) sawtooth(easel, length, width, color);
    else {
      corrugated(easel, length, width, color);
      times(length / 6 - 1, (i) =>
        SIDES.map((side) => easel.solid(3.4 + i * 6 - length / 2, (side * width) / 4 - 1.6, 1.3, 3.2, 0, '#b4ccd4')),
      );
      times(3, (i) => onRoof(easel, (i - 1) * length * 0.3 - 0.6, -0.6, 1.2, 1.2, STEEL));
    }
    weatherRoof(easel, length, width);
  },
  barn(easel, length, width) {
    corrugated(easel, length, width, '#a04c3a');
    weatherRoof(easel, length, width);
  },
  depot(easel, length, width, sign) {
    const color = easel.pick([TEAL, '#a04c3a', '#4a5c8c', '#5c8068']);
    corrugated(easel, length, width, color);
    weatherRoof(easel, length, width);
    onRoof(easel, 2 - length / 2, -2.6, length - 4, 5.2, CREAM);
    easel.top.box(2.4 - length / 2, -2.2, length - 4.8, 4.4, NAVY);
    easel.sign(sign.toUpperCase(), 0, 0, 4, CREAM, length - 6.5);
  },
  church(easel, length, width) {
    easel.cast(footprint(length, width), 7);
    house(easel, length, width, '#5a6078');
    weatherRoof(easel, length, width);
    easel.at(length / 2 - 4.5, 0, 0, () => {
      easel.top.fill(easel.lifted(footprint(9, 9), 0.7), SHADE);
      block(easel, 9, 9, 12, '#cfc2aa');
      easel.softShade.fill([...easel.lifted(spots(0, 4, -4, 0, 0, -4), 12), ...easel.lifted([[0, 0]], 19)], CARBON);
      canopy(easel, 0, 0, 4.1, 8, ['#5c9c8c'], 1);
      easel.top.dot(0, 0, 0.35, '#e3b44a');
    });
  },
  tank(easel, size) {
    dome(easel, size / 2, Math.min(9, size * 0.6), easel.pick(['#c9c5ba', '#8c9c94', '#a8846c']));
    easel.top.line(arc(0, 0, size * 0.3), '#161a3326', 0.14);
    easel.top.line(arc(0, 0, size * 0.47, 0.4, 1.9), '#e9c85a', 0.4);
    onRoof(easel, -0.5, -0.5, 1, 1, STEEL);
  },
  chimney(easel, size) {
    easel.cast(circle(size * 0.4), 18);
    dome(easel, size / 2, 3, '#a8664c');
    easel.top.dot(0, 0, size * 0.27, CARBON);
  },
  bandstand: (easel, size) => canopy(easel, 0, 0, size / 2 + 0.4, 8, ['#5c9c8c', CREAM], 3.8),
  windmill(easel, size) {
    dome(easel, size / 2, 9, CREAM);
    times(4, (i) =>
      easel.at(0, 0, 0.5 + (i * TAU) / 4, () => {
        easel.cast(rectangle(2, 0, 8, 1.9), 9, 8.9);
        easel.solid(2, 0, 8, 1.9, 0, '#e6d8bc');
        times(8, (rib) => easel.top.box(2.4 + rib, 0, 0.12, 1.9, TIMBER));
        easel.top.box(0, -0.2, 10.3, 0.4, '#5c402a');
      }),
    );
  },
};
