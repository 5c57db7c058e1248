// Dresses any circuit: decides where every stand, camp, pond and trail goes, the most important first.

import { between, chance, pick, shuffled } from '../../sim/math/random.ts';
import { TAU } from '../../sim/math/trig.ts';
import { SIDES } from '../../sim/track/track.ts';
import { CORNERS } from '../../sim/tuning/furnishing.ts';
import { grown, trackBounds } from '../camera/camera.ts';
import { SUN } from '../paint/easel.ts';
import { noise } from '../paint/noise.ts';
import { brakingBoard } from '../paint/props/trackside.ts';
import { isPitSide } from './barriers.ts';
import { buildPits } from './pit-complex.ts';
import { type PitTeam } from './pit-lane.ts';
import type { Ribbon } from './ribbon.ts';
import {
  CAMERA_TOWER,
  CAMP,
  CAR_PARK,
  FANS,
  FARM,
  FLOODLIGHT,
  field,
  MARSHALS,
  pond,
  RESCUE,
  type Scene,
  STALLS,
} from './scenes.ts';
import { Site } from './site.ts';
import { layTrails } from './trails.ts';

/** Farms and lakes lie this far apart, and this far out from the circuit, m. */
const HOLDING = 74;
const OUTSKIRTS = 520;
const BANK_SCENES = [CAMP, CAMP, CAMP, STALLS, FARM, CAR_PARK, field(34, 22)];

function dressCorners(site: Site): void {
  const { road, random } = site;
  let previousEnd = (road.track.corners.at(-1)?.end ?? 0) - road.track.length;
  for (const { start, apex, end, side, radius } of road.track.corners) {
    const outside = side > 0 ? -1 : 1;
    const slow = radius < CORNERS.brakingRadius;
    const boardPitch = (8.6 * radius) / (radius + Math.abs(site.behindWall(outside, apex, 1)));
    for (let step = -2; step < 3; step++) site.board(outside, apex + step * boardPitch);
    for (const distance of slow || chance(random, 0.4) ? [end + 8, start - 8, apex] : []) {
      if (site.stand(outside, distance, pick(random, [30, 37, 44]))) break;
    }
    if (!site.beside(side, apex, 1, MARSHALS)) site.beside(outside, start, 1, MARSHALS);
    if (slow && chance(random, 0.6) && !site.beside(side, end + 14, 2, RESCUE))
      site.beside(outside, end + 34, 2, RESCUE);
    site.beside(side, start - 16, 2, CAMERA_TOWER);
    for (const metres of slow ? [50, 100, 150] : []) {
      const distance = start - metres;
      if (distance < previousEnd + 10 || isPitSide(road.track, outside, distance)) continue;
      const offsets = [road.verge(outside, 'edge', 3.4), road.verge(outside, 'wall')].map((at) =>
        Math.abs(at(distance)),
      );
      const plot = road.plot(distance, outside * Math.min(...offsets), 3.2, 0);
      site.features.push({
        ...plot,
        heading: road.heading(distance) - TAU / 4,
        paint: (easel) => brakingBoard(easel, metres),
      });
    }
    previousEnd = end;
  }
}

function shadeRoad(site: Site): void {
  const { road, random, plots } = site;
  for (let distance = 0; distance < road.track.length; distance += between(random, 35, 75)) {
    const heading = road.heading(distance);
    const side = SUN[0] * Math.sin(heading) > SUN[1] * Math.cos(heading) ? 1 : -1;
    if (chance(random, 0.25)) site.beside(side, distance, 0.6, FLOODLIGHT, 2);
    else {
      for (let count = pick(random, [2, 3, 4]); count > 0; count--) {
        const radius = between(random, 3.8, 5.6);
        distance += radius * 1.5;
        const [x, y] = road.spot(distance, site.behindWall(side, distance, radius + between(random, 0, 2.5)));
        if (plots.clearance(x, y) < radius * 0.7) continue;
        plots.claimCircle(x, y, radius * 0.55);
        site.giants.push({ x, y, radius });
      }
    }
  }
}

function lineFences(site: Site): void {
  const { road, random } = site;
  for (const side of SIDES) {
    for (let distance = 0; distance < road.track.length; distance += between(random, 16, 34)) {
      const kind = between(random, 0, 1);
      if (kind < 0.42) site.beside(side, distance, 0.8, FANS, 2);
      else if (kind < 0.7)
        for (let boards = pick(random, [2, 3, 4]); boards > 0; boards--) site.board(side, (distance += 8.4));
      else if (kind < 0.78) site.beside(side, distance, 1, pick(random, [MARSHALS, CAMERA_TOWER]));
      else if (kind < 0.81) site.stand(side, distance, 30);
    }
  }
}

function settleBanks(site: Site): void {
  const { road, random } = site;
  let pack: Scene[] = [];
  for (const side of SIDES) {
    for (let distance = 0; distance < road.track.length; distance += between(random, 24, 56)) {
      // Dealt from a pack, so that neighbours differ.
      if (!pack.length) pack = shuffled(random, [...BANK_SCENES, pond(between(random, 10, 16))]);
      site.beside(side, distance, 4, pack.pop() as Scene, 20);
    }
  }
}

function settleCountry(site: Site): void {
  const { random } = site;
  const { west, south, east, north } = grown(trackBounds(site.road.track), OUTSKIRTS);
  for (let column = west; column < east; column += HOLDING) {
    for (let row = south; row < north; row += HOLDING) {
      const [x, y] = [column + noise(column, row, 210) * 45, row + noise(column, row, 190) * 45];
      const farmed = noise(x, y, 260) > 0.2;
      if (!chance(random, farmed ? 0.9 : 0.13)) continue;
      const crops = field(between(random, 50, 66), between(random, 40, 60));
      const scene = pick(
        random,
        farmed ? [crops, crops, crops, crops, FARM] : [FARM, CAMP, pond(between(random, 14, 36))],
      );
      const heading = noise(x, y, 500) * 0.5 + pick(random, [0, TAU / 4]);
      site.put({ x, y, heading, length: scene.length, width: scene.width }, scene);
    }
  }
}

export function dressCircuit(road: Ribbon, teams: readonly PitTeam[]): Site {
  const site = new Site(road);
  buildPits(site, teams);
  dressCorners(site);
  shadeRoad(site);
  lineFences(site);
  for (const side of SIDES) layTrails(site, side);
  settleBanks(site);
  settleCountry(site);
  return site;
}
