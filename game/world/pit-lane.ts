// The pit road, its walls and its boxes.

import { TAU } from '../../sim/math/trig.ts';
import { pitRoadOffset } from '../../sim/track/place.ts';
import { SIDES } from '../../sim/track/track.ts';
import { type Easel, SHADOW } from '../paint/easel.ts';
import { CREAM, fade, GLASS, lit, mix, ROAD_PAINT } from '../paint/palette.ts';
import { person } from '../paint/props/people.ts';
import { pathOf, rectangle, times } from '../paint/shapes.ts';
import { paintArmco } from './barriers.ts';
import type { Reach, Ribbon } from './ribbon.ts';

export interface PitTeam {
  readonly name: string;
  readonly color: string;
}

/** From the middle of the boxes to the garage doors, m. */
export const APRON = 3.6;
const PIT_TARMAC = '#5d5e68';

/** Only cars wear a team's pure colour. */
export const muted = (color: string): string => mix(color, '#6f6a72', 0.36);

const nearPits = (easel: Easel, road: Ribbon): boolean => easel.shows(...road.spot(0, 0), 50 - road.track.pit.entry);

/** Before the asphalt, which covers both of its ends. */
export function paintPitRoad(easel: Easel, road: Ribbon, teams: readonly PitTeam[]): void {
  if (!nearPits(easel, road)) return;
  const { ground } = easel;
  const { track } = road;
  const { side, entry, exit, limitStart, limitEnd, laneOffset, boxOffset, width, boxes } = track.pit;
  const limited: Reach = [limitStart, limitEnd];
  // It runs on under the track at each end, so that it leaves and rejoins without a step.
  const merged = (distance: number): number =>
    pitRoadOffset(track, distance) - side * 0.08 * Math.max(0, entry - distance, distance - exit);
  const middle = pathOf(road.run([entry - 16, exit + 16], merged), false);
  ground.line(middle, '#e9e2cc', width + 0.6);
  ground.line(middle, PIT_TARMAC, width);
  ground.fill(road.band(limited, road.verge(side, 'edge'), laneOffset), PIT_TARMAC);
  ground.fill(road.band(limited, laneOffset + (side * width) / 2, boxOffset + side * (APRON + 1)), '#bdb3a2');
  times(3, (i) => ground.line(middle, '#1c1b280e', 1.8 + i * 0.7));
  ground.line(road.run(limited, laneOffset + (side * width) / 2), '#6cb0d0', 0.45);
  for (const line of limited) road.at(easel, line, laneOffset, () => ground.box(-0.3, -width / 2, 0.6, width, CREAM));
  road.at(easel, limitStart + 4, laneOffset, () => ground.text('80', 0, 0, 4.2, fade(ROAD_PAINT, 0.55), -TAU / 4));
  road.at(easel, limitStart - 12, pitRoadOffset(track, limitStart - 12), () =>
    ground.text('PIT', 0, 0, 3.4, fade(ROAD_PAINT, 0.55), -TAU / 4),
  );
  for (const [i, distance] of boxes.entries()) {
    road.at(easel, distance, boxOffset, () => {
      ground.box(-3.1, -1.7, 6.2, 3.4, '#4a4b58');
      ground.box(-3.1, side * 1.7, 6.2, side * 0.7, muted(teams[i]?.color ?? CREAM));
      ground.line(pathOf(rectangle(-3.1, -1.7, 6.2, 3.4)), CREAM, 0.2);
      for (const wheels of SIDES) ground.box(-2.5, wheels * 0.8 - 0.14, 6.5, 0.28, '#15141f30');
    });
  }
}

export function paintPitWalls(easel: Easel, road: Ribbon, teams: readonly PitTeam[]): void {
  if (!nearPits(easel, road)) return;
  const { top } = easel;
  const { track } = road;
  const { side, entry, exit, limitStart, limitEnd, width, boxes } = track.pit;
  const wall = road.verge(side, 'wall', 0.3);
  const outside = (distance: number): number => pitRoadOffset(track, distance) + side * (width / 2 + 0.8);
  for (const end of [
    [entry, limitStart],
    [limitEnd, exit],
  ] as const) {
    for (const part of road.where(end, (distance) => side * (outside(distance) - wall(distance)) > 0))
      paintArmco(easel, road.run(part, outside), [], false);
  }
  const pitWall = road.run([limitStart, limitEnd], wall);
  easel.shade.line(easel.lifted(pitWall, 0.6), SHADOW, 1);
  top.line(pitWall, '#6c6a70', 0.85);
  top.line(easel.lifted(pitWall, -0.05), '#ded7c4', 0.6);
  for (const [i, { color }] of teams.entries()) {
    easel.seed(i);
    road.at(easel, boxes[i], wall, () => {
      easel.solid(-1.9, -0.6, 3.8, 1.2, 1.3, lit(muted(color), -0.1));
      times(3, (seat) => {
        top.box(seat * 1.15 - 1.55, side * -0.45, 0.8, side * 0.3, GLASS);
        person(easel, seat * 1.15 - 1.15, side * 0.3, CREAM, false);
      });
    });
  }
}
