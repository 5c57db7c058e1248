// What is painted on the circuit: the start line, the grid, DRS lines, banners and the names of the corners.

import { wrap } from '../../sim/math/scalar.ts';
import { TAU } from '../../sim/math/trig.ts';
import { valueAt } from '../../sim/track/place.ts';
import { type Corner, SIDES, type Side } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { CARBON, CREAM, fade, NAVY, RED, ROAD_PAINT, TEAL } from '../paint/palette.ts';
import { SPONSORS } from '../paint/props/trackside.ts';
import { spots, times } from '../paint/shapes.ts';
import { paintSkid } from './asphalt.ts';
import { isPitSide } from './barriers.ts';
import type { Ribbon } from './ribbon.ts';

/** From the middle of a grid slot to the line that a car's nose stops behind, m. */
const SLOT_FRONT = 3;
/** The height of a corner's name, m. */
const LETTERS = 3;
/** The outside verge is left to the braking boards for this far before a corner, m. */
const BRAKING_BOARDS = 165;

/** Round the inside of the corner, on the grass, if there is room. */
function paintName(easel: Easel, road: Ribbon, { name, apex, side }: Corner): void {
  const offset = road.verge(side, 'edge', 4.2)(apex);
  if (Math.abs(road.verge(side, 'wall')(apex)) < Math.abs(offset) + 1.6 || !easel.shows(...road.spot(apex, offset), 40))
    return;
  const letters = [...name.toUpperCase()];
  const widths = letters.map((letter) => easel.ground.measure(letter, LETTERS) + 0.25);
  // Each letter's step along the centre line grows as the inside of the bend tightens.
  const stride = (at: number): number => 1 / Math.max(0.3, 1 - valueAt(road.track, road.track.curvature, at) * offset);
  const way = Math.cos(road.heading(apex)) < 0 ? -1 : 1;
  let at = widths.reduce((distance, width) => distance - (way * width * stride(distance)) / 2, apex);
  for (const [i, letter] of letters.entries()) {
    const step = way * widths[i] * stride(at);
    const turn = road.heading(at + step / 2) + (way < 0 ? Math.PI : 0);
    easel.ground.text(letter, ...road.spot(at + step / 2, offset), LETTERS, '#f6eedb70', turn, '700');
    at += step;
  }
}

/** Words painted along a straight verge, if it is all grass and wide enough. */
function paintBanner(easel: Easel, road: Ribbon, side: Side, distance: number, words: string, color: string): void {
  const offset = road.verge(side, 'edge', 3.9)(distance);
  const isLawn = (at: number): boolean =>
    Math.abs(valueAt(road.track, road.track.curvature, at)) < 0.002 &&
    !isPitSide(road.track, side, at) &&
    side * (road.verge(side, 'gravel')(at) - offset) < -3 &&
    side * (road.verge(side, 'wall')(at) - offset) > 2.4;
  const { corners, length } = road.track;
  if (corners.some((corner) => corner.side !== side && wrap(corner.start - distance, length) < BRAKING_BOARDS)) return;
  if (!easel.shows(...road.spot(distance, offset), 30) || ![-18, -9, 0, 9, 18].every((step) => isLawn(distance + step)))
    return;
  const heading = road.heading(distance);
  easel.at(...road.spot(distance, offset), heading + (Math.cos(heading) < 0 ? Math.PI : 0), () => {
    const half = Math.min(28, easel.ground.measure(words, 4.2)) / 2 + 2;
    easel.ground.fill(spots(-half - 0.5, -2.1, half - 0.5, -2.1, half + 0.5, 2.1, 0.5 - half, 2.1), fade(color, 0.55));
    easel.ground.text(words, 0, 0, 4.2, fade(CREAM, 0.8), 0, 'italic 800', 28);
  });
}

export function paintMarkings(easel: Easel, road: Ribbon): void {
  const { ground } = easel;
  const { grid, drsZones, corners } = road.track;
  const across = (distance: number, paint: (right: number, width: number) => void): void => {
    const [right, left] = [road.verge(-1, 'edge')(distance), road.verge(1, 'edge')(distance)];
    road.at(easel, distance, 0, () => paint(right, left - right));
  };
  across(0, (right, width) => {
    const squares = Math.round(width);
    ground.box(-1.5, right, 3, width, CREAM);
    times(
      3 * squares,
      (i) =>
        i % 2 && ground.box((i % 3) - 1.5, right + (Math.floor(i / 3) * width) / squares, 1, width / squares, CARBON),
    );
  });
  if (easel.scale < 2) return;
  for (const [i, { distance, offset }] of grid.entries()) {
    if (!easel.shows(...road.spot(distance, offset), 20)) continue;
    paintSkid(easel, road, [distance - 3, distance + 12], () => offset, 0.2);
    road.at(easel, distance + SLOT_FRONT, offset, () => {
      ground.line(spots(-2, -1.5, 0, -1.5, 0, 1.5, -2, 1.5), fade(ROAD_PAINT, 0.75), 0.26);
      ground.text(String(i + 1), 1.1, 0, 1.5, fade(ROAD_PAINT, 0.45), -TAU / 4);
    });
  }
  for (const { start, detection } of drsZones) {
    across(start, (right, width) => {
      ground.box(-0.15, right, 0.3, width, fade(ROAD_PAINT, 0.67));
      ground.text('DRS', 2, right + width / 2, 3.6, fade(ROAD_PAINT, 0.47), -TAU / 4);
    });
    across(detection, (right, width) =>
      times(width / 1.6, (i) => ground.box(-0.12, right + i * 1.6, 0.24, 0.8, fade(ROAD_PAINT, 0.45))),
    );
  }
  for (const side of SIDES) {
    const title = road.track.circuit.name.toUpperCase();
    for (const [i, words] of [title, 'ATTRITION', title, 'ATTRITION'].entries())
      paintBanner(easel, road, side, -24 - i * 46, words, i % 2 ? RED : NAVY);
    road.each([40, road.track.length - 210], 110, (distance, i) => {
      if (i % 2 === (side > 0 ? 0 : 1))
        paintBanner(easel, road, side, distance, SPONSORS[i % SPONSORS.length][0], [NAVY, TEAL, RED][i % 3]);
    });
  }
  for (const corner of corners) paintName(easel, road, corner);
}
