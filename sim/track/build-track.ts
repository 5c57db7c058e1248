import { wrap } from '../math/scalar.ts';
import { CLASSES } from '../tuning/classes.ts';
import { RACING_LINE } from '../tuning/line.ts';
import { findCorners, placeDrsZones, splitSectors } from './corners.ts';
import { drawRacingLine } from './racing-line.ts';
import { layRoad, type Road, roadFrom } from './road.ts';
import { lapSpeeds } from './speed-profile.ts';
import { chooseStart, layGrid, layPitLane } from './start-line.ts';
import { type Bridge, type Circuit, SIDES, type Track } from './track.ts';
import { layVerge } from './verges.ts';

function bridgesOf({ crossings, spacing, length }: Road): Bridge[] {
  return crossings.map(({ under, over, reach }) => {
    const about = (middle: number) => ({
      start: wrap((middle - reach) * spacing, length),
      end: wrap((middle + reach) * spacing, length),
    });
    return { over: about(over), under: about(under) };
  });
}

/** Furnishes a circuit and draws its racing line, `margin` metres from the edges. */
export function buildTrack(circuit: Circuit, margin: number = RACING_LINE.margin): Track {
  const surveyed = layRoad(circuit.points);
  const { first, side: pitSide } = chooseStart(surveyed);
  const road = roadFrom(surveyed, first);
  const { length, count, spacing, x, y, dirX, dirY, curvature } = road;

  const line = drawRacingLine(road, margin);
  const speeds = lapSpeeds(line, CLASSES.gt);
  const corners = findCorners(road, circuit);
  const pit = layPitLane(road, pitSide);
  const [left, right] = SIDES.map((side) => layVerge(road, corners, speeds, pit, side));
  return {
    circuit,
    length,
    count,
    spacing,
    x,
    y,
    dirX,
    dirY,
    curvature,
    left,
    right,
    line,
    grid: layGrid(road, corners[0]?.side ?? pitSide),
    pit,
    sectors: splitSectors(road, line, speeds),
    drsZones: placeDrsZones(road, corners),
    corners,
    bridges: bridgesOf(road),
  };
}
