// The ground between the road and its walls: mown grass, gravel traps and painted run-off.
import { lerp } from '../../sim/math/scalar.ts';
import { SIDES, type Side, type Verge } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { fade, lit } from '../paint/palette.ts';
import { pathOf, spots, times } from '../paint/shapes.ts';
import type { Country } from './landscapes.ts';
import type { Reach, Ribbon } from './ribbon.ts';

/** From one mown stripe to the next of its shade, measured east, m. */
const MOWING = 9;

/** Where a band of a verge has some width, with the samples on which it tapers away. */
export function reachesOf(road: Ribbon, reach: Reach, side: Side, inner: keyof Verge, outer: keyof Verge): Reach[] {
  const [from, to] = [road.verge(side, inner), road.verge(side, outer)];
  return road.where(reach, (distance) => Math.abs(to(distance) - from(distance)) > 0.02);
}

export function paintLawn(easel: Easel, road: Ribbon, reach: Reach, country: Country): void {
  const { ground } = easel;
  const { west, south, east, north } = easel.bounds;
  const lawn = pathOf(road.band(reach, road.verge(1, 'wall'), road.verge(-1, 'wall')));
  ground.fill(lawn, country.lawn);
  if (easel.scale < 1) return;
  ground.inside(lawn, () => {
    for (let at = Math.floor((west - north) / MOWING) * MOWING; at < east - south; at += MOWING) {
      const half = at + MOWING / 2;
      ground.fill(spots(at + south, south, at + north, north, half + north, north, half + south, south), '#e2e08a26');
    }
  });
  for (const side of SIDES) {
    const edge = pathOf(road.run(reach, road.verge(side, 'kerb')), false);
    for (const width of [2, 3.4]) ground.line(edge, fade(country.worn, 0.75 / width), width);
    if (easel.scale < 5) continue;
    const [inner, outer] = [road.verge(side, 'kerb'), road.verge(side, 'wall')];
    road.each(reach, 4, (distance, index) => {
      easel.seed(index, side);
      // Bare where wheels have dropped off the road, and rough where the mower cannot reach.
      if (easel.chance(0.3))
        ground.fill(easel.blob(...road.spot(distance, inner), easel.between(1, 2), 11, 0.3), fade(country.worn, 0.3));
      times(26, (i) => {
        const [x, y] = road.spot(
          distance + easel.between(0, 4),
          lerp(outer(distance), inner(distance), easel.between(0, 1) ** 3),
        );
        ground.box(x, y, 0.12, 0.28, fade(country.tufts[i % 2], 0.28));
      });
    });
  }
}

function paintGravel(easel: Easel, road: Ribbon, reach: Reach, side: Side, color: string): void {
  const { ground } = easel;
  const [inner, outer] = [road.verge(side, 'kerb'), road.verge(side, 'gravel')];
  const trap = pathOf(road.band(reach, inner, outer));
  ground.line(trap, fade(lit(color, -0.25), 0.4), 1.3);
  ground.fill(trap, color);
  if (easel.scale < 2) return;
  ground.inside(trap, () => {
    times(24, (i) => {
      const rake = road.run(reach, (distance) => inner(distance) + side * (1.5 + i * 0.8));
      ground.line(rake, i % 2 ? '#f8e8c428' : '#7458401a', 0.32);
    });
    ground.line(trap, '#6f523538', 1);
    road.each([reach[0] - 16, reach[1]], 4, (distance, index) => {
      easel.seed(index, side);
      ground.glow(
        ...road.spot(distance, lerp(inner(distance), outer(distance), easel.between(0.3, 1))),
        easel.between(3, 6),
        lit(color, easel.pick([-0.25, 0.4])),
        0.3,
      );
      if (easel.chance(0.07)) {
        // An old mistake, still rutted.
        const rut = (gauge: number) =>
          road.run(
            [distance, distance + 15],
            (at) => inner(at) + gauge + side * (at - distance) * (0.7 + (at - distance) * 0.04),
          );
        for (const gauge of [0, 2.2]) {
          ground.line(easel.lifted(rut(gauge), 0.12), fade(lit(color, 0.5), 0.6), 0.5);
          ground.line(rut(gauge), fade(lit(color, -0.35), 0.6), 0.4);
        }
      }
      times(easel.scale > 8 ? 30 : 0, () => {
        const [x, y] = road.spot(
          distance + easel.between(0, 4),
          lerp(inner(distance), outer(distance), easel.between(0, 1.1)),
        );
        const size = easel.between(0.12, 0.26);
        ground.box(x + size / 2, y - size / 3, size, size, '#5f4c3a66');
        ground.box(x, y, size, size, '#f4e8cc');
      });
    });
  });
  easel.grain(trap, 0.14);
}

function paintRunoff(easel: Easel, road: Ribbon, reach: Reach, side: Side, color: string): void {
  const { ground } = easel;
  const [inner, outer] = [road.verge(side, 'edge'), road.verge(side, 'runoff')];
  const area = pathOf(road.band(reach, inner, outer));
  ground.fill(area, color);
  if (easel.scale < 2) return;
  ground.inside(area, () =>
    road.each([reach[0] - 4, reach[1]], 3.2, (at) => {
      const far = inner(at) + side * 8;
      ground.fill(
        [road.spot(at, inner), road.spot(at + 1.5, inner), road.spot(at + 4.6, far), road.spot(at + 3.1, far)],
        '#e0fff024',
      );
    }),
  );
  ground.line(road.run(reach, outer), '#e9e2cc', 0.3);
}

export function paintEscapes(easel: Easel, road: Ribbon, reach: Reach, country: Country): void {
  for (const side of SIDES) {
    for (const part of reachesOf(road, reach, side, 'runoff', 'gravel'))
      paintGravel(easel, road, part, side, country.gravel);
    for (const part of reachesOf(road, reach, side, 'kerb', 'runoff'))
      paintRunoff(easel, road, part, side, country.runoff);
  }
}
