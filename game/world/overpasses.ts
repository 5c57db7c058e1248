// What spans the road: the start gantry, and a footbridge on each long straight. Cars pass beneath them.

import { wrap } from '../../sim/math/scalar.ts';
import { TAU } from '../../sim/math/trig.ts';
import { isWithin } from '../../sim/track/place.ts';
import { SIDES } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { CONCRETE, INK, lit, NAVY } from '../paint/palette.ts';
import { person } from '../paint/props/people.ts';
import { SPONSORS } from '../paint/props/trackside.ts';
import { rectangle, times } from '../paint/shapes.ts';
import { isPitSide } from './barriers.ts';
import type { Ribbon } from './ribbon.ts';

export interface Overpass {
  readonly distance: number;
  /** Along the road, m. */
  readonly breadth: number;
  /** The offsets of its ends. */
  readonly left: number;
  readonly right: number;
}

/** How far past the start line the gantry stands, m. */
export const GANTRY = 7;
/** A straight this long has a footbridge, m. */
const LONG_STRAIGHT = 130;
/** The stairs at each end of a footbridge, m. */
export const STAIRS = 4;

/** The gantry is first. */
export function overpassesOf(road: Ribbon): Overpass[] {
  const { track } = road;
  const span = (distance: number, breadth: number): Overpass => {
    const [left, right] = SIDES.map((side) => road.verge(side, 'wall', 0.8)(distance));
    return { distance, breadth, left, right };
  };
  const footbridges = track.corners.flatMap(({ end }, i) => {
    const straight = wrap(track.corners[(i + 1) % track.corners.length].start - end, track.length);
    // Early on the straight, so that it never hides a braking zone.
    const distance = wrap(end + straight * 0.2 + 40, track.length);
    const crowded = track.bridges.some(({ over, under }) =>
      [-20, 0, 20].some((near) => isWithin(over, distance + near) || isWithin(under, distance + near)),
    );
    const onGrid = distance - track.length > track.grid[track.grid.length - 1].distance - 10;
    return straight < LONG_STRAIGHT ||
      straight > track.length / 2 ||
      crowded ||
      onGrid ||
      isPitSide(track, track.pit.side, distance)
      ? []
      : [span(distance, 3.6)];
  });
  return [span(GANTRY, 1.6), ...footbridges];
}

export function paintOverpass(easel: Easel, road: Ribbon, { distance, breadth, left, right }: Overpass): void {
  if (!easel.shows(...road.spot(distance, 0), Math.max(left, -right) + 16)) return;
  const { top } = easel;
  easel.seed(distance);
  easel.at(...road.spot(distance, 0), road.heading(distance) + TAU / 4, () => {
    const [length, near] = [left - right, -breadth / 2];
    easel.cast(rectangle(right, near, length, breadth), 5.4, 4.4);
    if (distance === GANTRY) {
      for (const leg of [right, left]) easel.pole(leg, 0, 5, 0.6);
      easel.solid(right, near, length, breadth, 0, NAVY);
      top.line(
        times(length / 1.2, (i) => [right + 0.3 + i * 1.2, i % 2 ? 0.6 : -0.6]),
        '#8d93a8',
        0.14,
      );
      easel.solid(-4.6, near, 9.2, breadth, 0, INK, 0.3);
      times(5, (i) => top.dot((i - 2) * 1.7, 0, 0.55, '#7a2c34'));
      return;
    }
    for (const end of [right - STAIRS, left]) {
      easel.solid(end, -3, STAIRS, 6, 4.4, lit(CONCRETE, -0.1));
      times(11, (i) => top.box(end + 0.4, i * 0.5 - 2.6, STAIRS - 0.8, 0.16, '#161a3344'));
    }
    const [name, board, letters] = easel.pick(SPONSORS);
    easel.solid(right, near, length, breadth, 0, CONCRETE);
    times(length / 2.5, () => person(easel, easel.between(right, left), 1.2, undefined, false));
    easel.solid(right + 1, near, length - 2, 2.5, 0, board);
    const signs = Math.floor(length / 13);
    times(signs, (i) => easel.sign(name, right + ((i + 0.5) * length) / signs, near + 1.25, 2.3, letters));
  });
}
