import { describe, expect, test } from 'vitest';
import { turned } from '../../../game/paint/shapes.ts';
import { dressCircuit } from '../../../game/world/dressing.ts';
import { Ribbon } from '../../../game/world/ribbon.ts';
import { generateCircuit } from '../../../sim/track/generate.ts';
import { NAMED_CIRCUITS } from '../../../sim/track/named.ts';
import { pitRoadOffset } from '../../../sim/track/place.ts';
import { trackOf } from '../../support/races.ts';

const CIRCUITS = [...NAMED_CIRCUITS.map((named) => named.circuit()), ...[1, 2, 3, 4].map(generateCircuit)];

function covers({ x, y, heading, length, width }, spot) {
  const [along, across] = turned([spot[0] - x, spot[1] - y], -heading);
  return Math.abs(along) < length / 2 && Math.abs(across) < width / 2;
}

describe.each(CIRCUITS)('the scenery of $name', (circuit) => {
  const track = trackOf(circuit);
  const road = new Ribbon(track);
  const site = dressCircuit(road, []);
  const drivable = [];
  road.each([0, track.length], 2, (distance) => {
    for (const side of [1, -1]) {
      for (const share of [0, 0.4, 0.8, 0.97])
        drivable.push(road.spot(distance, road.verge(side, 'wall')(distance) * share));
    }
  });
  road.each([track.pit.entry, track.pit.exit], 2, (distance) => {
    for (const across of [-2.5, 0, 2.5]) drivable.push(road.spot(distance, pitRoadOffset(track, distance) + across));
  });

  test('nothing grows or stands where a car can go', () => {
    expect(drivable.filter((spot) => site.plots.clearance(...spot) > 0)).toEqual([]);
    expect(site.features.filter((feature) => drivable.some((spot) => covers(feature, spot)))).toEqual([]);
  });

  test('no two hoardings overlap', () => {
    const boards = site.features.filter(({ length, width }) => length === 8 && width < 2);
    const ends = ({ x, y, heading }) =>
      [-3.9, 3.9].map((along) => [x + Math.cos(heading) * along, y + Math.sin(heading) * along]);
    expect(boards.length).toBeGreaterThan(30);
    expect(boards.filter((a) => boards.some((b) => a !== b && ends(a).some((end) => covers(b, end))))).toEqual([]);
  });

  test('there is something to see from everywhere on the lap', () => {
    road.each([0, track.length], 20, (distance) => {
      const [x, y] = road.spot(distance, 0);
      expect(site.features.filter((feature) => Math.hypot(feature.x - x, feature.y - y) < 60).length).toBeGreaterThan(
        1,
      );
    });
  });
});
