// Follows one car from above: in half-block colour, or as braille outlines where there is no colour.

import { clamp, magnitude } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { poseAt, vergeOn } from '../../sim/track/place.ts';
import { SIDES, type Side, type Track } from '../../sim/track/track.ts';
import { CLASSES } from '../../sim/tuning/classes.ts';
import { Braille } from '../terminal/braille.ts';
import type { Region } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import { Ground } from './ground.ts';
import { FOLLOWED, LABEL, STRONG } from './marks.ts';
import { Tags } from './tags.ts';

/** A pixel is half a cell, which makes it square. */
interface Camera {
  /** Metres to a pixel. */
  readonly scale: number;
  /** The world's pixel at the top left. */
  readonly left: number;
  readonly top: number;
}

interface Body {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly colour: string;
}

/** What the view's shorter side spans, m, within the scales at which a car is still a shape. */
const SPAN = 72;
const SCALES = [0.6, 1.5] as const;
/** The camera leads the car by this long, s, and by at most this share of the view. */
const LEAD = 0.3;
const MOST_LEAD = 0.2;
/** The front of a car, from this far along it, is lit to show which way it points. */
const NOSE = 0.75;
const HEADLIGHTS = '#fff0c2';
const SAFETY_CAR = '#ffe14a';

function cameraOn(car: CarView, region: Region): Camera {
  const [width, height] = [region.width, region.height * 2];
  const scale = clamp(Math.round((SPAN / Math.min(width, height)) * 10) / 10, ...SCALES);
  const lead = (size: number): number => Math.min((car.speed * LEAD) / scale, size * MOST_LEAD);
  return {
    scale,
    left: Math.round(car.x / scale + Math.cos(car.heading) * lead(width) - width / 2),
    top: Math.round(car.y / scale + Math.sin(car.heading) * lead(height) + height / 2),
  };
}

function bodiesOf(view: RaceView): Body[] {
  const bodies = view.cars.map(({ x, y, heading, entrant }) => ({ x, y, heading, colour: entrant.color }));
  if (!view.safetyCar.visible) return bodies;
  const { x, y, dirX, dirY } = poseAt(view.track, view.safetyCar.distance, view.safetyCar.offset);
  return [...bodies, { x, y, heading: Math.atan2(dirY, dirX), colour: SAFETY_CAR }];
}

/** Visits each point of a grid, `fine` to a pixel, that a car covers. `forward` runs from -1 at its tail to 1. */
function cover(
  view: RaceView,
  body: Body,
  { scale, left, top }: Camera,
  fine: number,
  visit: (x: number, y: number, forward: number) => void,
): void {
  const { length, width } = CLASSES[view.setup.carClass];
  const [halfLength, halfWidth] = [
    Math.max(2, (length / 2 / scale) * fine),
    Math.max(0.98, (width / 2 / scale) * fine),
  ];
  const [middleX, middleY] = [Math.round((body.x / scale - left) * fine), Math.round((top - body.y / scale) * fine)];
  const [cos, sin] = [Math.cos(body.heading), Math.sin(body.heading)];
  const reach = Math.ceil(halfLength) + 1;
  for (let down = -reach; down <= reach; down++)
    for (let across = -reach; across <= reach; across++) {
      const forward = (across * cos - down * sin) / halfLength;
      if (Math.abs(forward) <= 1 && Math.abs(across * sin + down * cos) <= halfWidth)
        visit(middleX + across, middleY + down, forward);
    }
}

let ground: Ground | undefined;

function paintPixels(region: Region, view: RaceView, camera: Camera): void {
  if (ground?.track !== view.track || ground.scale !== camera.scale) ground = new Ground(view.track, camera.scale);
  const { width, height } = region;
  const pixels = Array<string>(width * height * 2);
  for (let y = 0; y < height * 2; y++)
    for (let x = 0; x < width; x++) pixels[y * width + x] = ground.colourAt(camera.left + x, camera.top - y);
  for (const body of bodiesOf(view))
    cover(view, body, camera, 1, (x, y, forward) => {
      if (x >= 0 && x < width && y >= 0 && y < height * 2)
        pixels[y * width + x] = forward > NOSE ? HEADLIGHTS : body.colour;
    });
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const fg = pixels[y * 2 * width + x];
      const bg = pixels[(y * 2 + 1) * width + x];
      region.put(x, y, fg === bg ? ' ' : '▀', { fg, bg });
    }
}

function paintEdges(dots: Braille, track: Track, { scale, left, top }: Camera): void {
  const reach = magnitude(dots.width, dots.height) * scale;
  const dotAt = (sample: number, side: Side): [number, number] => {
    const { edge } = vergeOn(track, side);
    const { x, y } = poseAt(track, sample * track.spacing, side * edge[sample % track.count]);
    return [(x / scale - left) * 2, (top - y / scale) * 2];
  };
  for (let at = 0; at < track.count; at++)
    if (magnitude(track.x[at] - left * scale, track.y[at] - top * scale) < reach)
      for (const side of SIDES) dots.line(...dotAt(at, side), ...dotAt(at + 1, side), LABEL);
  if (magnitude(track.x[0] - left * scale, track.y[0] - top * scale) < reach)
    dots.line(...dotAt(0, 1), ...dotAt(0, -1), LABEL);
}

export function paintCloseView(region: Region, view: RaceView, followed: CarView): void {
  if (region.width === 0 || region.height === 0) return;
  const camera = cameraOn(followed, region);
  if (region.hasColour) paintPixels(region, view, camera);
  else {
    const dots = new Braille(region);
    paintEdges(dots, view.track, camera);
    for (const body of bodiesOf(view)) cover(view, body, camera, 2, (x, y) => dots.dot(x, y, STRONG));
  }

  const tags = new Tags(region);
  const cellOf = ({ x, y }: CarView): [number, number] => [
    Math.round(x / camera.scale - camera.left),
    Math.round(camera.top - y / camera.scale) >> 1,
  ];
  const inView = [followed, ...view.order.filter((car) => car !== followed)].filter((car) => {
    const [x, y] = cellOf(car);
    return x >= 0 && x < region.width && y >= 0 && y < region.height;
  });
  for (const car of inView) cover(view, { ...car, colour: '' }, camera, 1, (x, y) => tags.pin(x, y >> 1));
  for (const car of inView) {
    const style = car === followed ? FOLLOWED : car.status === 'retired' ? badge('faint') : { bg: 'panel' };
    tags.beside(...cellOf(car), [`${car.rank} ${car.entrant.code}`, style], camera.scale < 0.8 ? 3 : 2);
  }
}
