// A lap's corners, and the sectors and DRS zones that lie between them.
import { hashText, seeded } from '../math/random.ts';
import { wrap } from '../math/scalar.ts';
import { CORNERS, DRS_ZONES } from '../tuning/furnishing.ts';
import { total } from './centre-line.ts';
import { blur } from './loop.ts';
import { cornerNames } from './names.ts';
import type { Road } from './road.ts';
import type { Circuit, Corner, DrsZone, RacingLine } from './track.ts';

/** Where a curve opens out to this share of the bend on both sides, it is two corners. */
const OPENING = 0.25;
/** The apex is the middle of the part that bends by at least this share of the most. */
const TIGHT = 0.85;

/** Runs of samples that bend one way by more than `gentlest`, as [first, last + 1]. */
function curvesOf(bends: Float64Array, gentlest: number): [number, number][] {
  const curves: [number, number][] = [];
  for (let i = 0; i < bends.length;) {
    const first = i;
    const side = Math.sign(bends[first]);
    let [tightest, loosest] = [first, first];
    for (; i < bends.length - 1 && side * bends[i] > gentlest; i++) {
      if (side * bends[loosest] < OPENING * Math.min(side * bends[tightest], side * bends[i])) {
        i = loosest;
        break;
      }
      if (side * bends[i] > side * bends[tightest]) tightest = loosest = i;
      else if (side * bends[i] < side * bends[loosest]) loosest = i;
    }
    if (i > first) curves.push([first, i]);
    else i++;
  }
  return curves;
}

export function findCorners({ curvature, spacing }: Road, { name, landscape }: Circuit): Corner[] {
  const bends = blur(curvature.slice(), 12);
  const meanBend = total(bends.map(Math.abs)) / bends.length;
  const shapes = curvesOf(bends, Math.min(1 / CORNERS.widestRadius, 0.9 * meanBend))
    .map(([first, end]) => {
      const sizes = bends.subarray(first, end).map(Math.abs);
      const most = sizes.reduce((a, b) => Math.max(a, b));
      const isTight = (size: number) => size >= TIGHT * most;
      const sharpest = curvature.subarray(first, end).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
      return {
        start: first * spacing,
        end: end * spacing,
        apex: (first + (sizes.findIndex(isTight) + sizes.findLastIndex(isTight)) / 2) * spacing,
        side: bends[first] > 0 ? (1 as const) : (-1 as const),
        radius: 1 / sharpest,
        turn: total(sizes) * spacing,
      };
    })
    .filter(({ turn }) => turn >= CORNERS.leastTurn);
  const names = cornerNames(seeded(hashText(name)), landscape, shapes);
  return shapes.map(({ start, end, apex, side, radius }, i) => ({ name: names[i], start, end, apex, side, radius }));
}

/** Three sectors that take about as long as each other. */
export function splitSectors({ spacing }: Road, line: RacingLine, speeds: Float64Array): [number, number] {
  let elapsed = 0;
  const times = speeds.map((speed, i) => (elapsed += line.span[i] / speed));
  const reached = (share: number) => times.findIndex((time) => time >= share * elapsed) * spacing;
  return [reached(1 / 3), reached(2 / 3)];
}

/** On the longest straight, and on the next longest if it is worth it. A lap with no straight gets one past the line. */
export function placeDrsZones({ length }: Road, corners: readonly Corner[]): DrsZone[] {
  const slow = corners.filter(({ radius }) => radius < CORNERS.brakingRadius);
  const ends = slow.length >= 2 ? slow : corners;
  const straights = ends
    .map(({ end }, i) => ({ from: end, run: wrap(ends[(i + 1) % ends.length].start - end, length) }))
    .sort((a, b) => b.run - a.run)
    .filter(({ run }, rank) => rank < 2 && run >= DRS_ZONES.secondStraight / (rank ? 1 : 2));
  return (straights.length ? straights : [{ from: 0, run: DRS_ZONES.secondStraight }])
    .map(({ from, run }) => ({
      detection: wrap(from + DRS_ZONES.afterCorner - DRS_ZONES.detection, length),
      start: wrap(from + DRS_ZONES.afterCorner, length),
      end: wrap(from + run - DRS_ZONES.beforeCorner, length),
    }))
    .sort((a, b) => a.start - b.start);
}
