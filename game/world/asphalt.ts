// The road itself: its surface, the rubber and scars of earlier races, its lines and its kerbs.
import { valueAt } from '../../sim/track/place.ts';
import { SIDES, type Side } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { ASPHALT, CREAM, fade, ROAD_PAINT } from '../paint/palette.ts';
import { pathOf, times } from '../paint/shapes.ts';
import type { Reach, Ribbon } from './ribbon.ts';
import { reachesOf } from './verges.ts';

/** The longest mark that is scattered along the road, m. */
const LONGEST = 30;
/** A host's own asphalt repeats at this, m. */
const REPEAT = 8;

/** A pair of tire marks that fade in and out. */
export function paintSkid(
  easel: Easel,
  road: Ribbon,
  [from, to]: Reach,
  offset: (distance: number) => number,
  opacity: number,
): void {
  const color = fade('#12111a', opacity);
  const rubber = easel.ground.ramp(
    ...road.spot(from, offset),
    ...road.spot(to, offset),
    '#12111a00',
    color,
    color,
    '#12111a00',
  );
  for (const side of SIDES)
    easel.ground.line(
      road.run([from, to], (at) => offset(at) + side * 0.8),
      rubber,
      0.27,
    );
}

function paintWear(easel: Easel, road: Ribbon, [from, to]: Reach): void {
  const { ground } = easel;
  const { track } = road;
  const line = (distance: number): number => valueAt(track, track.line.offset, distance);
  road.each([from - LONGEST, to], 5, (distance, index) => {
    easel.seed(index);
    const side = easel.pick(SIDES);
    const edge = road.verge(side, 'edge')(distance);
    ground.glow(
      ...road.spot(distance, edge * easel.between(0, 1)),
      easel.between(3, 7),
      easel.pick(['#7f7a84', '#3e3e4c']),
      0.24,
    );
    if (easel.chance(0.045)) {
      const patch = pathOf(
        road.band([distance, distance + easel.between(5, 15)], edge * easel.between(0, 0.4), edge * 0.94),
      );
      ground.fill(patch, easel.pick(['#2b2a3638', '#9a94941c']));
      ground.line(patch, '#1d1c2855', 0.1);
    }
    const bend =
      Math.abs(valueAt(track, track.curvature, distance + 36)) - Math.abs(valueAt(track, track.curvature, distance));
    if (easel.chance(bend > 0.004 ? 0.75 : 0.09)) {
      const [across, veer] = [easel.about(2.4) - line(distance) * 0.25, easel.about(0.07)];
      paintSkid(
        easel,
        road,
        [distance, distance + easel.between(14, LONGEST)],
        (at) => line(at) + across + (at - distance) * veer,
        easel.between(0.12, 0.36),
      );
    }
    if (easel.scale < 5) return;
    // Marbles of rubber, flung to the outside of a bend.
    const turn = valueAt(track, track.curvature, distance - 10);
    times(Math.min(40, Math.abs(turn) * 1200), () => {
      const outside = road.verge(turn > 0 ? -1 : 1, 'edge', -0.4 - easel.between(0, 2) ** 2);
      ground.box(
        ...road.spot(distance + easel.between(0, 5), outside),
        0.14,
        0.14,
        easel.pick(['#1a192466', '#1a192466', '#d8c09a88']),
      );
    });
    if (easel.chance(0.1))
      ground.line(
        times(14, (i) => road.spot(distance + i * 0.9, edge * 0.6 + Math.sin(i + index) * 0.3 + easel.about(0.2))),
        '#1f1e2a66',
        0.13,
      );
    times(6, () => {
      const [start, across] = [distance + easel.between(0, 5), easel.about(2)];
      ground.line(
        road.run([start, start + easel.between(6, 24)], (at) => line(at) + across),
        '#15141f17',
        easel.between(0.08, 0.3),
      );
    });
    if (easel.chance(0.4))
      ground.line(
        times(7, (i) => road.spot(distance + easel.about(0.45) + i * 0.2, edge - side * i * 0.55)),
        '#24232e55',
        0.08,
      );
  });
}

function paintKerb(easel: Easel, road: Ribbon, reach: Reach, side: Side, color: string): void {
  const { ground } = easel;
  const [inner, outer] = [road.verge(side, 'edge'), road.verge(side, 'kerb')];
  const kerb = pathOf(road.band(reach, inner, outer));
  ground.line(kerb, '#2a263666', 0.25);
  ground.fill(kerb, CREAM);
  road.each([reach[0] - 2, reach[1]], 1.7, (distance, index, step) => {
    if (index % 2) ground.fill(road.band([distance, distance + step], inner, outer), color);
    if (easel.scale < 5) return;
    ground.line([road.spot(distance + step / 2, inner), road.spot(distance + step / 2, outer)], '#161a331c', 0.2);
    easel.seed(index, side);
    const [share, length] = [easel.between(0.1, 0.7), easel.between(3, 7)];
    const scuff = road.run([distance, distance + length], (at) => inner(at) + (outer(at) - inner(at)) * share);
    if (easel.chance(0.5)) ground.line(scuff, '#1a182428', easel.between(0.1, 0.3));
  });
}

export function paintAsphalt(easel: Easel, road: Ribbon, reach: Reach, kerb: string, art?: ImageBitmap): void {
  const { ground } = easel;
  const { track } = road;
  const surface = pathOf(road.band(reach, road.verge(1, 'edge', 0.3), road.verge(-1, 'edge', 0.3)));
  const pattern = art && ground.context.createPattern(art, 'repeat');
  pattern?.setTransform({ a: REPEAT / (art?.width ?? 1), d: -REPEAT / (art?.height ?? 1) });
  ground.fill(surface, pattern ?? ASPHALT);
  ground.inside(surface, () => {
    for (const side of SIDES) {
      const dusty = pathOf(road.run(reach, road.verge(side, 'edge')), false);
      times(3, (i) => ground.line(dusty, '#b5a48e10', 1.5 + i * 1.6));
    }
    const racing = pathOf(
      road.run(reach, (distance) => valueAt(track, track.line.offset, distance)),
      false,
    );
    times(6, (i) => ground.line(racing, '#1c1b2812', 1.8 + i * 0.8));
    if (easel.scale < 2) return;
    // The joins between the paver's passes.
    for (const side of SIDES) ground.line(road.run(reach, side * 2.7), '#24232e24', 0.1);
    paintWear(easel, road, reach);
  });
  easel.grain(surface, 0.08);
  for (const side of SIDES) {
    ground.line(road.run(reach, road.verge(side, 'edge', -0.15)), ROAD_PAINT, Math.max(0.28, 0.7 / easel.scale));
    for (const part of reachesOf(road, reach, side, 'edge', 'kerb')) paintKerb(easel, road, part, side, kerb);
  }
}

/** From so far above that the road would be a thread, it is drawn over everything, wider than life, as on a map. */
export function paintMapLine({ top, scale }: Easel, road: Ribbon, reach: Reach): void {
  if (scale > 0.5) return;
  const middle = pathOf(road.run(reach, 0), false);
  for (const [color, pixels] of [
    ['#161a3355', 12],
    [ROAD_PAINT, 8.5],
    [ASPHALT, 5.5],
  ] as const)
    top.line(middle, color, pixels / scale);
}
