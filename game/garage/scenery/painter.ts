import type { Shape } from '../../../sim/garage/shape.ts';
import { TAU } from '../../../sim/math/trig.ts';
import type { Easel } from '../../paint/easel.ts';
import { type Outline, polar, rectangle, times } from '../../paint/shapes.ts';

/** Paints a thing in its own frame: its middle at the origin, its length along x, and any street that it faces at -y. */
export type Painter = (easel: Easel, length: number, width: number, sign: string) => unknown;

export const headingOf = ({ dirX, dirY }: Pick<Shape, 'dirX' | 'dirY'>): number => Math.atan2(dirY, dirX);

export const footprint = (length: number, width: number): Outline => rectangle(-length / 2, -width / 2, length, width);

export const circle = (radius: number, corners = 16): Outline =>
  times(corners, (i) => polar(0, 0, radius, (i / corners) * TAU));

/** `easel.solid` about the origin. */
export const block = (easel: Easel, length: number, width: number, height: number, color: string, radius = 0): void =>
  easel.solid(-length / 2, -width / 2, length, width, height, color, radius);

export const SAFETY_YELLOW = '#e9c85a';

/** Diagonal warning stripes over a box. */
export function hazard(
  brush: Easel['top'],
  x: number,
  y: number,
  length: number,
  width: number,
  light: string,
  dark: string,
): void {
  const pitch = Math.min(length, width) < 1.2 ? 0.45 : 1.2;
  brush.box(x, y, length, width, light);
  brush.inside(rectangle(x, y, length, width), () =>
    times((length + width) / pitch + 1, (i) =>
      brush.line(
        [
          [x + i * pitch - width - 1, y - 1],
          [x + i * pitch + 1, y + width + 1],
        ],
        dark,
        pitch * 0.34,
      ),
    ),
  );
}

export function oilStain(easel: Easel, x: number, y: number, radius: number): void {
  const { ground } = easel;
  ground.glow(x, y, radius * 2, '#2a2430', 0.25);
  times(3, () =>
    ground.fill(
      easel.blob(x + easel.about(radius / 2), y + easel.about(radius / 2), radius * 0.7, 11, 0.3),
      '#1e1a2630',
    ),
  );
  times(6, () =>
    ground.dot(x + easel.about(radius * 2), y + easel.about(radius * 2), easel.between(0.02, 0.07), '#1e1a2666'),
  );
}

/** The radius of a tree's crown, from its trunk, m. */
export const crownOf = (trunk: Shape): number => trunk.width * 4.1;
