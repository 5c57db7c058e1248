// The small sprites that every scene shares. Most are white, to be tinted.

import { TAU } from '../../sim/math/trig.ts';
import { SIDES } from '../../sim/track/track.ts';
import { paintWheel } from '../cars/coachwork.ts';
import { Easel } from '../paint/easel.ts';
import { CARBON } from '../paint/palette.ts';
import { arc, mirrored, rounded, spots, times } from '../paint/shapes.ts';
import { createSheet, type Sprite } from '../stage/sheet.ts';

const WHITE = '#ffffff';
/** Each is painted from -1 to 1 in a cell of this many pixels. */
const CELL = 128;
const COLUMNS = 4;

const PAINTERS = {
  glow: ({ top }) => top.glow(0, 0, 1, WHITE, 1),
  dot: ({ top }) => top.dot(0, 0, 0.9, WHITE),
  /** Soft along its sides and square at its ends, so that lengths of it join up. */
  strip: ({ top }) => top.box(-0.6, -1, 1.2, 2, top.ramp(0, -1, 0, 1, '#ffffff00', WHITE, WHITE, WHITE, '#ffffff00')),
  /** Bright at its front and gone at its back. */
  trail: ({ top }) =>
    top.fill(rounded(mirrored(spots(1, 0.3, 0.6, 0.9, -1, 0.1))), top.ramp(-1, 0, 1, 0, '#ffffff00', WHITE)),
  /** A blurred car. */
  shadow: ({ top }) =>
    times(8, (i) => top.box(i * 0.025 - 0.97, i * 0.05 - 0.95, 1.94 - i * 0.05, 1.9 - i * 0.1, '#ffffff55', 0.4)),
  puff(easel) {
    easel.top.glow(0, 0, 1, '#ececf0', 0.6);
    times(9, () => {
      const [x, y, radius] = [easel.about(0.38), easel.about(0.38), easel.between(0.25, 0.42)];
      easel.top.fill(rounded(easel.blob(x, y, radius)), '#dcdce266');
      easel.top.fill(rounded(easel.blob(x - 0.08, y + 0.06, radius * 0.72)), '#ffffff88');
    });
  },
  wheel: ({ top }) => paintWheel(top, 0, 0, 1.8, 1.8),
  chevron: ({ top }) => top.fill(mirrored(spots(0.9, 0, -0.2, 0.9, -0.9, 0.9, 0.15, 0)), WHITE),
  ring: ({ top }) =>
    SIDES.map((side) => top.line(arc(0, 0, 0.9, (side * TAU) / 4 - 1.1, (side * TAU) / 4 + 1.1), WHITE, 0.08)),
  reticle({ top }) {
    for (const [color, width] of [
      ['#00000088', 0.26],
      [WHITE, 0.13],
    ] as const) {
      times(4, (i) => top.line(arc(0, 0, 0.75, (i * TAU) / 4 + 0.3, (i * TAU) / 4 + 1.27), color, width));
      top.dot(0, 0, width, color);
    }
  },
  pointer: ({ top }) => top.fill(spots(-0.9, 0.9, 0.9, 0.9, 0, -0.9), WHITE),
  /** Facing along x, with arms out. */
  mechanic({ top }) {
    top.dot(-0.15, 0, 0.5, CARBON, 0.85);
    for (const side of SIDES) top.dot(0.3, side * 0.55, 0.55, '#b8b8c0', 0.18);
    top.dot(-0.15, 0, 0.42, '#dcdce0', 0.75);
    top.dot(0, 0, 0.38, CARBON);
    top.dot(-0.04, 0, 0.3, WHITE);
  },
} satisfies Record<string, (easel: Easel) => unknown>;

/** `solid` is a plain rectangle. */
export type Marks = Readonly<Record<keyof typeof PAINTERS | 'solid', Sprite>>;

function paintMarks(): Marks {
  const side = CELL * COLUMNS;
  const easel = new Easel(side);
  const sheet = createSheet(side, side, true);
  easel.begin(CELL / 2, -1, 1);
  const sprites = Object.entries(PAINTERS).map(([name, paint], i) => {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    easel.at(column * 2, row * -2, 0, () => paint(easel));
    const cut = (x: number, y: number) => sheet.sprite(column * CELL + x, row * CELL + y, CELL - 2 * x, CELL - 2 * y);
    return name === 'strip' ? { strip: cut(CELL / 2, 0), solid: cut(CELL / 2, CELL / 2) } : { [name]: cut(0, 0) };
  });
  sheet.upload(easel.top.canvas);
  return Object.assign({}, ...sprites);
}

let marks: Marks | undefined;

export function sharedMarks(): Marks {
  marks ??= paintMarks();
  return marks;
}
