// The whole place, the same for every garage: built once, when it is first needed.
import type { Surface } from '../../tuning/surfaces.ts';
import { APRON, FITTINGS, FLOOR, PREMISES } from '../premises.ts';
import { beside, boxAt, gapTo, grown, type Point } from '../shape.ts';
import { GROUND, patch, solid } from '../things.ts';
import { dressEdges, fillBacklands } from './backlands.ts';
import { lineTheStreets } from './frontages.ts';
import { DEPOTS, GROUNDS, LANDMARKS, OPEN_GROUNDS, STREET_KINDS } from './plan.ts';
import { Site } from './site.ts';
import { CLOSURES, halfSpan, type Street, streetThrough } from './streets.ts';

type District = Pick<Site, 'solids' | 'patches' | 'stretches'>;

function buildDepots(site: Site): void {
  for (const [name, spot, side] of DEPOTS) {
    const { street, index } = streetThrough(spot);
    const out = (metres: number) => beside(street.line[index], 0, side * (halfSpan(street.kind) + metres));
    site.solids.add(solid('depot', boxAt(out(16.5), 26, 14), name));
    site.lay(patch(street.kind === 'track' ? 'waste' : 'forecourt', boxAt(out(4), 28, 11)));
    for (const ahead of [-11, -9.4, 10.5]) site.stand('crate', boxAt(beside(out(8.2), ahead, 0), 1.3, 1.3), 0);
  }
}

function build(): District {
  const site = new Site();
  for (const ground of GROUNDS) site.patches.add(ground);
  for (const ground of [...OPEN_GROUNDS, patch('yard', APRON), patch('floor', FLOOR)]) site.lay(ground);
  site.reserved.add(grown(PREMISES, 3));
  for (const thing of [...FITTINGS, ...LANDMARKS]) site.solids.add(thing);
  for (const { sign, closure, lot, wings } of CLOSURES) {
    site.lay(patch('waste', lot));
    site.solids.add(solid('roadworks', closure, sign));
    for (const wing of wings) site.solids.add(solid('barrier', wing));
  }
  buildDepots(site);
  dressEdges(site);
  lineTheStreets(site);
  fillBacklands(site);
  return site;
}

let built: District | undefined;

export function district(): District {
  built ??= build();
  return built;
}

/** A stretch is a straight box, so two leave a sliver between them on a bend. This covers it, m. */
const SEAM = 0.6;

/** The street whose carriageway a point is on. A made road wins over a track. */
function streetAt(point: Point): Street | undefined {
  let track: Street | undefined;
  for (const stretch of district().stretches.near(point)) {
    if (gapTo(stretch, point) > SEAM) continue;
    if (stretch.street.kind !== 'track') return stretch.street;
    track = stretch.street;
  }
  return track;
}

export function surfaceAt(point: Point): Surface {
  const street = streetAt(point);
  if (street && street.kind !== 'track') return 'tarmac';
  const { stretches, patches } = district();
  const isPavement = stretches
    .near(point)
    .some(
      (stretch) =>
        stretch.street.kind !== 'track' && gapTo(stretch, point) < STREET_KINDS[stretch.street.kind].pavement,
    );
  if (isPavement) return 'kerb';
  const ground = street ? undefined : patches.near(point).findLast((area) => gapTo(area, point) <= 0);
  return ground ? GROUND[ground.kind] : 'rough';
}
