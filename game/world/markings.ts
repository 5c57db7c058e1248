// What is painted on the circuit: the start line, the grid, DRS lines and the names of the corners.
import { valueAt } from '../../sim/track/place.ts';
import type { Corner } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { CARBON, CREAM, fade, ROAD_PAINT } from '../paint/palette.ts';
import { spots, TAU, times } from '../paint/shapes.ts';
import { paintSkid } from './asphalt.ts';
import type { Ribbon } from './ribbon.ts';

/** From the middle of a grid slot to the line that a car's nose stops behind, m. */
const SLOT_FRONT = 3;
/** The height of a corner's name, m. */
const LETTERS = 3;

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
  for (const corner of corners) paintName(easel, road, corner);
}
