// Builds the garages and paddock, and the stands and car parks of the start straight, as far as there is room.
import { type Easel } from '../paint/easel.ts';
import { CREAM } from '../paint/palette.ts';
import { STAND_DEPTH } from '../paint/props/trackside.ts';
import { GARAGE_DEPTH, garage, helipad, PADDOCK_DEPTH, PAVING, paddockBay } from './paddock.ts';
import { APRON, type PitTeam } from './pit-lane.ts';
import { CAR_PARK, type Scene, STALLS } from './scenes.ts';
import type { Site } from './site.ts';

const HELIPAD: Scene = { length: 17, width: 17, paint: helipad };
const SPARE_GARAGES = ['Control', 'Medical', 'Stewards', 'Tires', 'Press', 'Fuel'];

export function buildPits(site: Site, teams: readonly PitTeam[]): void {
  const { road, plots } = site;
  const { side, boxes, boxOffset, laneOffset, entry, exit, limitStart, limitEnd } = road.track.pit;
  const pitch = Math.abs(boxes[1] - boxes[0]);
  const doors = boxOffset + side * APRON;
  const occupant = (i: number): PitTeam => teams[i] ?? { name: SPARE_GARAGES[i % SPARE_GARAGES.length], color: CREAM };
  const rows = [
    { depth: PADDOCK_DEPTH, offset: doors + side * GARAGE_DEPTH, paint: paddockBay },
    { depth: GARAGE_DEPTH, offset: doors, paint: garage },
  ];
  // Neighbours touch, so all are tested before any is claimed.
  const built = rows.flatMap(({ depth, offset, paint }) =>
    boxes
      .map((distance, i) => ({
        ...road.plot(distance, offset, pitch, depth),
        paint: (easel: Easel) => paint(easel, pitch, occupant(i)),
      }))
      .filter((plot) => plots.isFree(plot)),
  );
  for (const plot of built) {
    plots.claim(plot, 2);
    site.features.unshift({
      ...plot,
      paint: ({ ground }) => ground.box(-pitch / 2 - 2, -plot.width / 2, pitch + 4, plot.width + 1, PAVING, 1.5),
    });
  }
  site.features.push(...built);
  road.each([entry + 25, exit - 25], 4, (distance) => plots.claimCircle(...road.spot(distance, laneOffset), 4.5));
  road.each([limitStart, limitEnd], 4, (distance) => plots.claimCircle(...road.spot(distance, boxOffset), APRON + 1));
  site.beside(side, limitEnd + 22, 14, HELIPAD, 14);
  site.beside(side, limitStart - 36, 12, CAR_PARK, 14);
  const opposite = side > 0 ? -1 : 1;
  for (let distance = -172; distance < 70; distance += 54) site.stand(opposite, distance, 50);
  for (let distance = -196; distance < 70; distance += 8.4) site.board(opposite, distance);
  for (let distance = -170; distance < 70; distance += 32.5) site.beside(opposite, distance, STAND_DEPTH + 5, STALLS);
  for (let distance = -130; distance < 60; distance += 50) site.beside(opposite, distance, STAND_DEPTH + 20, CAR_PARK);
}
