// The whole circuit in braille, with every car on it.
import { type Point } from '../../sim/garage/shape.ts';
import { lerp } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { isYellow } from '../../sim/race/frame.ts';
import { isWithin, pitRoadOffset, poseAt, sectorAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import { Braille, cellOfDot } from '../terminal/braille.ts';
import type { Region, Span } from '../terminal/region.ts';
import { badge, type Style } from '../terminal/theme.ts';
import { ACCENT, FAINT, FOLLOWED, LABEL, RULE } from './marks.ts';
import { Tags } from './tags.ts';

interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

const bounds = new WeakMap<Track, Bounds>();

function boundsOf(track: Track): Bounds {
  const { x, y } = track;
  const known = bounds.get(track) ?? {
    west: Math.min(...x),
    east: Math.max(...x),
    south: Math.min(...y),
    north: Math.max(...y),
  };
  bounds.set(track, known);
  return known;
}

/** From metres to dots. North is up, unless a quarter turn makes the circuit much larger. */
function projection(track: Track, dots: Braille): { scale: number; project: (point: Point) => Point } {
  const { west, east, south, north } = boundsOf(track);
  const fit = (wide: number, tall: number): number => Math.min((dots.width - 10) / wide, (dots.height - 5) / tall);
  const [upright, turned] = [fit(east - west, north - south), fit(north - south, east - west)];
  const isTurned = turned > upright * 1.2;
  const scale = Math.max(1e-3, isTurned ? turned : upright);
  const project = ({ x, y }: Point): Point => {
    const across = (x - (west + east) / 2) * scale;
    const up = (y - (south + north) / 2) * scale;
    return { x: (dots.width - 1) / 2 + (isTurned ? up : across), y: (dots.height - 1) / 2 + (isTurned ? across : -up) };
  };
  return { scale, project };
}

const CAUTION: Style = { fg: 'caution', bold: true };
const DRS_ZONE: Style = { fg: 'healthy' };
/** A lap drawn at least this many dots long has room to name every car. */
const ROOMY = 290;

const isFlagged = (view: RaceView, sector: number): boolean => view.safetyCar.state === 'out' || isYellow(view, sector);

function roadStyle(view: RaceView, along: number): Style {
  const sector = sectorAt(view.track, along);
  if (isFlagged(view, sector)) return CAUTION;
  return view.track.drsZones.some((zone) => isWithin(zone, along)) ? DRS_ZONE : sector === 1 ? FAINT : LABEL;
}

export function paintMap(region: Region, view: RaceView, followed: CarView): void {
  const { track } = view;
  const dots = new Braille(region);
  const { scale, project } = projection(track, dots);
  const at = (distance: number, offset = 0): Point => project(poseAt(track, distance, offset));
  const cellOf = ({ x, y }: Point): [number, number] => cellOfDot(x, y);
  /** Metres to a dot. */
  const dot = 1 / scale;
  const isRoomy = track.length * scale >= ROOMY;

  const tags = new Tags(region);

  for (let along = track.pit.entry; along < track.pit.exit; along += dot) {
    const { x, y } = at(along, pitRoadOffset(track, along));
    dots.dot(x, y, RULE);
  }
  for (let along = 0; along < track.length; along += dot * 0.7) {
    const style = roadStyle(view, along);
    // A flagged stretch is also drawn wider, which shows without colour.
    const spread = (style === CAUTION ? 1 : 0) + (isRoomy ? 0.5 : 0);
    for (let side = -spread; side <= spread; side++) {
      const point = at(along, side * dot);
      dots.dot(point.x, point.y, style);
      tags.spare(...cellOf(point));
    }
  }

  tags.pin(...cellOf(at(0)), ['▚']);
  const cars = view.order.filter((car) => car !== followed);
  for (const car of cars.toReversed())
    tags.pin(...cellOf(project(car)), car.status === 'retired' ? ['×', FAINT] : ['●', { fg: car.entrant.team.color }]);
  const safetyCar = view.safetyCar.visible && cellOf(at(view.safetyCar.distance, view.safetyCar.offset));
  if (safetyCar) tags.pin(...safetyCar, ['■', CAUTION]);
  tags.pin(...cellOf(project(followed)), ['◆', ACCENT]);

  [1, 2, 3].some((reach) => tags.beside(...cellOf(project(followed)), [followed.entrant.code, FOLLOWED], reach));
  if (safetyCar) tags.beside(...safetyCar, ['SC', badge('caution')]);
  [0, ...track.sectors].forEach((start, sector) => {
    const middle = lerp(start, track.sectors[sector] ?? track.length, 0.5);
    const name: Span = isFlagged(view, sector)
      ? [`S${sector + 1} YELLOW`, badge('caution')]
      : [`S${sector + 1}`, FAINT];
    tags.beside(...cellOf(at(middle, 5 * dot)), name);
  });
  for (const car of isRoomy ? cars : cars.filter(({ rank }) => rank === 1))
    if (car.status !== 'retired')
      tags.beside(...cellOf(project(car)), [car.entrant.code, { fg: car.entrant.team.color }]);
}
