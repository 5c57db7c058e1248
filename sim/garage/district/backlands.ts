// What lies between the streets, which is what a short cut has to thread.
import { between, chance, pick } from '../../math/random.ts';
import { cos, sin, TAU } from '../../math/trig.ts';
import type { Pose } from '../../track/place.ts';
import { beside, boxAt, disc, type Point, type Shape } from '../shape.ts';
import { patch, solid } from '../things.ts';
import { LIMITS, MARKET, OPEN_GROUNDS, type Quarter, RAILWAY } from './plan.ts';
import { quarterAt, type Site } from './site.ts';
import { CLOSURES } from './streets.ts';

/** The camera sees this far past the district's limits, m. */
const OUTSKIRTS = 70;

function somewhereIn({ random }: Site, area: Shape): Pose {
  const { x, y } = beside(area, between(random, -0.5, 0.5) * area.length, between(random, -0.5, 0.5) * area.width);
  const angle = between(random, 0, TAU);
  return { x, y, dirX: cos(angle), dirY: sin(angle) };
}

const square = ({ x, y }: Point): Pose => ({ x, y, dirX: 1, dirY: 0 });

function grove(site: Site, middle: Pose, trees: number): void {
  const kind = chance(site.random, 0.22) ? 'pine' : 'tree';
  for (let n = 0; n < trees; n++) {
    const at = somewhereIn(site, boxAt(middle, 7 + trees * 2.5, 6 + trees * 1.5));
    site.build(kind, disc(at, between(site.random, 0.3, 0.6)), 3.2);
  }
}

function junk(site: Site, at: Pose): void {
  const kind = pick(site.random, ['heap', 'pipes', 'wreck', 'wreck', 'drum', 'tires'] as const);
  if (kind === 'heap') site.stand(kind, disc(at, between(site.random, 1.8, 3.4)), 2);
  else if (kind === 'pipes' || kind === 'wreck') site.stand(kind, boxAt(at, kind === 'pipes' ? 6 : 4.1, 1.8), 2);
  else if (site.stand(kind, disc(at, 0.4), 2.6)) {
    for (const left of [-0.45, 0.45]) site.stand(kind, disc(beside(at, 0.75, left), 0.4), 0);
  }
}

function cottage(site: Site, at: Pose): boolean {
  const garden = boxAt(square(at), 21, 28);
  if (site.reserved.touches(garden) || !site.build('house', boxAt(beside(garden, -2.5, -3), 12, 9), 4)) return false;
  site.lay(patch('garden', garden));
  return true;
}

function herd(site: Site, at: Pose): void {
  for (let n = 0; n < 6; n++) site.build('cow', boxAt(somewhereIn(site, boxAt(at, 16, 12)), 2.3, 0.9), 1.2);
}

const FILLS: Readonly<Record<Quarter, (site: Site, at: Pose) => unknown>> = {
  town: (site, at) => cottage(site, at) || grove(site, at, 3),
  suburb: (site, at) => chance(site.random, 0.5) && grove(site, at, 4),
  park: (site, at) =>
    chance(site.random, 0.4)
      ? grove(site, at, 5)
      : chance(site.random, 0.3) && site.build('picnic', boxAt(at, 3, 2.6), 4),
  farm: (site, at) => (chance(site.random, 0.3) ? grove(site, at, 8) : chance(site.random, 0.1) && herd(site, at)),
  works(site, at) {
    const [use, yard] = [between(site.random, 0, 1), square(at)];
    if (use < 0.5 && [34, 24].some((length) => site.build('shed', boxAt(yard, length, length * 0.6), 4))) return;
    if (use < 0.12) site.build('tank', disc(at, between(site.random, 3.5, 6)), 3);
    else if (use < 0.35)
      for (const row of [0, 1, 2]) site.build('timber', boxAt(beside(yard, 0, row * 3.4), 7, 2.4), 0.4);
    else if (use < 0.6) grove(site, at, 3);
    else if (!site.reserved.touches(disc(at, 3))) junk(site, at);
  },
  docks: (site, at) => site.build('container', boxAt(square(at), pick(site.random, [6.1, 12.2]), 2.44), 1),
};

function dressOpenGround(site: Site): void {
  for (const { lot } of CLOSURES) {
    for (let n = 0; n < 60; n++) {
      const at = somewhereIn(site, lot);
      if (quarterAt(at) === 'works' || quarterAt(at) === 'docks' || n % 3 === 0) junk(site, at);
      else site.stand('tree', disc(at, between(site.random, 0.3, 0.45)), 4);
    }
  }
  for (const ground of OPEN_GROUNDS) {
    for (let n = 0; n < 18 && ground.kind === 'wheat'; n++) site.stand('bale', disc(somewhereIn(site, ground), 0.9), 3);
  }
  for (const left of [-27, -20, 20, 27]) {
    for (let n = 0; n < 10; n++) site.stand('stall', boxAt(beside(MARKET, (n - 4.5) * 6.6, left), 4.4, 3), 1);
  }
}

export function dressEdges(site: Site): void {
  for (let x = -240; x < 260; x += 78) {
    site.stand('crane', boxAt(square({ x, y: LIMITS.south + 3.6 }), 7, 6), 0);
    const length = between(site.random, 16, 44);
    site.solids.add(
      solid('boat', boxAt(square({ x: x + 22, y: LIMITS.south - 2 - length / 9 }), length, length / 4.5)),
    );
  }
  for (const first of [-330, -70, 150]) {
    for (let n = 0; n < 7; n++) site.stand('wagon', boxAt(square({ x: first + n * 14, y: RAILWAY - 3 }), 13, 2.9), 0);
  }
}

export function fillBacklands(site: Site): void {
  dressOpenGround(site);
  const step = 15;
  for (let x = LIMITS.west - OUTSKIRTS; x < LIMITS.east + OUTSKIRTS; x += step) {
    for (let y = LIMITS.south; y < LIMITS.north + OUTSKIRTS; y += step) {
      const at = somewhereIn(site, boxAt(square({ x, y }), step, step));
      FILLS[quarterAt(at)](site, at);
    }
  }
}
