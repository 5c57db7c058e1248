// What lines the streets: each quarter's buildings, then lamps, trees, signals and parked cars.
import { between, chance } from '../../math/random.ts';
import type { Pose } from '../../track/place.ts';
import { beside, boxAt, disc } from '../shape.ts';
import { patch } from '../things.ts';
import { LEFT, type Quarter, RIGHT, STREET_KINDS } from './plan.ts';
import { quarterAt, type Site } from './site.ts';
import { halfSpan, isJunction, STREET_LINES, type Street } from './streets.ts';

/** A point on one side of a street, turned so that the street is on its right. */
function roadside(pose: Pose, side: number, out: number): Pose {
  return beside({ ...pose, dirX: pose.dirX * side, dirY: pose.dirY * side }, 0, out);
}

/** Each tries to build with its front at the back of the pavement. */
const FRONTAGES: Readonly<Record<Quarter, (site: Site, front: Pose) => unknown>> = {
  town(site, front) {
    const depth = between(site.random, 10, 13);
    const middle = beside(front, 0, depth / 2 + 0.9);
    const length = [32.5, 26, 19.5, 13].find((tried) => site.build('terrace', boxAt(middle, tried, depth), 0.7));
    if (length) site.patches.add(patch('courtyard', boxAt(beside(middle, 0, 1.5), length + 5, depth + 9)));
  },
  suburb(site, front) {
    const garden = boxAt(beside(front, 0, 15), 21, 28);
    const house = boxAt(beside(front, -2.5, 12), between(site.random, 10, 13), between(site.random, 8, 10));
    if (site.reserved.touches(garden) || !site.build('house', house, 2)) return;
    site.stand('hedge', boxAt(beside(front, -3, 1.8), 14, 1.1), 0);
    if (chance(site.random, 0.6)) {
      site.stand('parked', boxAt({ ...beside(front, 7, 7), dirX: -front.dirY, dirY: front.dirX }, 4.2, 1.8), 0);
    }
    site.stand('tree', disc(beside(front, between(site.random, -9, -2), 24), 0.4), 1);
    site.lay(patch('garden', garden));
  },
  works(site, front) {
    const depth = between(site.random, 17, 26);
    const apron = boxAt(beside(front, 0, 3), 32, 9);
    const middle = beside(front, 0, depth / 2 + 7);
    if (![44, 36, 30].some((length) => site.build('shed', boxAt(middle, length, depth), 3))) return;
    site.patches.add(patch('forecourt', apron));
    site.stand(chance(site.random, 0.5) ? 'lorry' : 'container', boxAt(beside(front, 7, 4.6), 9, 2.5), 0.3);
    for (const ahead of [-12, -10.4, -8.6]) site.stand('crate', boxAt(beside(front, ahead, 5.8), 1.3, 1.3), 0);
  },
  docks(site, front) {
    if (chance(site.random, 0.12)) site.build('shed', boxAt(beside(front, 0, 14), 36, 18), 4);
    for (let row = 0; row < 5 && chance(site.random, 0.85); row++) {
      site.build('container', boxAt(beside(front, 0, 5 + row * 2.9), 12.2, 2.44), 0.2);
    }
  },
  farm(site, front) {
    if (chance(site.random, 0.035)) site.build('barn', boxAt(beside(front, 0, 14), 22, 12), 5);
    else if (chance(site.random, 0.3)) site.build('hedge', boxAt(beside(front, 0, 5), 20, 1.6), 1.2);
  },
  park() {},
};

function furnish(site: Site, street: Street, pose: Pose, index: number, side: number): void {
  const { width, pavement } = STREET_KINDS[street.kind];
  const back = roadside(pose, side, width / 2 + pavement - 0.5);
  const beat = (index + (side === LEFT ? 0 : 3)) % 6;
  if (beat === 0) site.stand('lamp', disc(back, 0.16), 0.3);
  else if (street.kind === 'avenue' && beat % 2 === 0 && quarterAt(back) !== 'docks') {
    site.stand('tree', disc(back, 0.35), 0.3);
  } else if (index % 29 === 14 && pavement >= 3) site.stand('shelter', boxAt(beside(back, 0, -0.3), 4.4, 1.4), 0.2);
  else if (quarterAt(back) === 'town' && chance(site.random, 0.11)) {
    site.stand('parked', boxAt(roadside(pose, side, width / 2 + 1.25), 4.2, 1.8), 0.2);
  }
}

export function lineTheStreets(site: Site): void {
  const streets = STREET_LINES.filter(({ kind }) => kind !== 'track');
  for (const side of [LEFT, RIGHT]) {
    for (const { kind, line } of streets) {
      for (const pose of line) {
        const front = roadside(pose, side, halfSpan(kind));
        FRONTAGES[quarterAt(beside(front, 0, 10))](site, front);
      }
    }
  }
  for (const street of streets.filter(({ kind }) => kind !== 'lane')) {
    const junctions = street.line.flatMap((pose, index) => (isJunction(street, pose) ? index : []));
    for (const [index, pose] of street.line.entries()) {
      const toJunction = Math.min(...junctions.map((junction) => Math.abs(junction - index)));
      for (const side of [LEFT, RIGHT]) {
        if (toJunction > 4) furnish(site, street, pose, index, side);
        else if (toJunction === 3 && street.kind !== 'cobbles' && junctions.includes(index - side * 3)) {
          site.stand('signal', disc(roadside(pose, side, halfSpan(street.kind) - 0.6), 0.18), 0.2);
        }
      }
    }
  }
}
