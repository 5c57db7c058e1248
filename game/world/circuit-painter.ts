// Paints any part of a circuit, layer upon layer.
import type { Track } from '../../sim/track/track.ts';
import { weather } from '../paint/wash.ts';
import type { TilePainter } from '../stage/tile-baker.ts';
import { paintAsphalt, paintMapLine } from './asphalt.ts';
import { paintBarriers } from './barriers.ts';
import { paintBridge } from './bridges.ts';
import { paintLand, paintTrail, paintWoods } from './countryside.ts';
import { dressCircuit } from './dressing.ts';
import { COUNTRIES } from './landscapes.ts';
import { paintMarkings } from './markings.ts';
import { paintOverpass } from './overpasses.ts';
import { type PitTeam, paintPitRoad, paintPitWalls } from './pit-lane.ts';
import { type Reach, Ribbon } from './ribbon.ts';
import { paintEscapes, paintLawn } from './verges.ts';

export interface CircuitWorld {
  readonly track: Track;
  /** By pit box. */
  readonly teams: readonly PitTeam[];
  readonly asphalt?: ImageBitmap;
}

/** The furthest that a feature's shadow falls beyond its plot, m. */
const LONGEST_SHADOW = 32;

export function surveyCircuit({ track, teams, asphalt }: CircuitWorld): TilePainter {
  const road = new Ribbon(track);
  const country = COUNTRIES[track.circuit.landscape];
  const site = dressCircuit(road, teams);
  return (easel) => {
    const reaches = road.shownOn(easel);
    const paintRoad = (reach: Reach) => paintAsphalt(easel, road, reach, country.kerb, asphalt);
    paintLand(easel, country);
    for (const trail of site.trails) paintTrail(easel, trail, country.trail);
    for (const reach of reaches) paintLawn(easel, road, reach, country);
    for (const reach of reaches) paintEscapes(easel, road, reach, country);
    for (const [index, { x, y, heading, length, width, paint }] of site.features.entries()) {
      if (!easel.shows(x, y, Math.hypot(length, width) / 2 + LONGEST_SHADOW)) continue;
      easel.seed(index);
      easel.at(x, y, heading, () => paint(easel, country));
    }
    paintPitRoad(easel, road, teams);
    for (const reach of reaches) paintRoad(reach);
    for (const reach of reaches) paintBarriers(easel, road, reach, country.kerb);
    for (const bridge of track.bridges) paintBridge(easel, road, bridge, paintRoad);
    paintMarkings(easel, road);
    paintPitWalls(easel, road, teams);
    for (const overpass of site.overpasses) paintOverpass(easel, road, overpass);
    paintWoods(easel, site.plots, country, site.giants);
    for (const reach of reaches) paintMapLine(easel, road, reach);
    weather(easel);
    return easel.develop();
  };
}
