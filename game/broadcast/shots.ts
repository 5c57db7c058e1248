// Where each camera points, and how it moves from one subject to the next.
import { lerp } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { poseAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import { SHOTS } from '../../sim/tuning/broadcast.ts';
import {
  type Bounds,
  boundsOf,
  type Camera,
  easing,
  fitBounds,
  grown,
  type Point,
  type Size,
  trackBounds,
} from '../camera/camera.ts';
import type { CameraMode } from './camera-modes.ts';
import type { Story } from './director.ts';

interface Shot extends Camera {
  /** The camera pans or cuts when this changes, and otherwise keeps up exactly. */
  readonly subject: string;
}

export interface Direction {
  readonly camera: CameraMode;
  readonly story: Story;
  readonly zoom: number;
}

/** How many cars the director keeps in view at the start. */
const FRONT_OF_THE_GRID = 10;
/** However small the picture, a camera that follows is at least this close, px/m. */
const SMALLEST_CARS = 4.6;

/** The scale at which a picture shows as much ground as one of 16:9 that is `metres` wide. */
const scaleFor = ({ width, height }: Size, metres: number): number => Math.sqrt((width * height * 16) / 9) / metres;

const ahead = ({ x, y, heading, drift, speed }: CarView): Point => ({
  x: x + Math.cos(heading + drift) * speed * SHOTS.lead,
  y: y + Math.sin(heading + drift) * speed * SHOTS.lead,
});

function framing(subject: string, bounds: Bounds, size: Size, closest: number): Shot {
  const camera = fitBounds(grown(bounds, SHOTS.margin), size);
  return { ...camera, scale: Math.min(camera.scale, closest), subject };
}

function following(car: CarView, size: Size, rival?: CarView): Shot {
  const scale = Math.max(SMALLEST_CARS, scaleFor(size, SHOTS.follow + SHOTS.perSpeed * car.speed));
  if (!rival) return { ...ahead(car), scale, turn: 0, subject: car.entrant.id };
  const subject = [car.entrant.id, rival.entrant.id].sort().join();
  return framing(subject, boundsOf([ahead(car), ahead(rival)]), size, scale);
}

function together(cars: readonly CarView[], size: Size): Shot {
  const subject = String(cars.map((car) => car.index).sort());
  return framing(subject, boundsOf(cars), size, Math.max(SMALLEST_CARS, scaleFor(size, SHOTS.field)));
}

function pitShot({ track }: RaceView, car: CarView, size: Size): Shot {
  if (car.status === 'pit') return following(car, size);
  const boxes = track.pit.boxes.map((distance) => poseAt(track, distance, track.pit.laneOffset));
  return framing('pit', boundsOf(boxes), size, scaleFor(size, SHOTS.follow));
}

export class CameraOperator {
  private readonly circuit: Bounds;
  private camera: Camera | undefined;
  private subject = '';
  /** What is left of the pan from the last subject, m. */
  private offset: Point = { x: 0, y: 0 };

  constructor(track: Track) {
    this.circuit = trackBounds(track);
  }

  /** `size` is the clear part of the picture, px, and the camera's point is its middle. */
  aim(view: RaceView, car: CarView, direction: Direction, size: Size, dt: number, calm: boolean): Camera {
    const shot = this.shot(view, car, direction, size);
    const scale = shot.scale * direction.zoom;
    // Magnified, a shot closes in on the followed car, which keeps its place in the picture.
    const pull = shot.subject === 'pit' ? 0 : Math.max(0, 1 - 1 / direction.zoom);
    const target = { x: lerp(shot.x, car.x, pull), y: lerp(shot.y, car.y, pull) };
    const subject = `${shot.subject} ${pull && car.index} ${direction.zoom}`;
    let from = this.camera ?? { ...target, scale };
    if (subject !== this.subject) {
      const offset = { x: from.x - target.x, y: from.y - target.y };
      const cut = calm || Math.hypot(offset.x, offset.y) * Math.min(scale, from.scale) > size.width * SHOTS.cut;
      this.offset = cut ? { x: 0, y: 0 } : offset;
      if (cut) from = { ...target, scale };
    }
    const left = 1 - easing(SHOTS.pan, dt);
    this.subject = subject;
    this.offset = { x: this.offset.x * left, y: this.offset.y * left };
    this.camera = {
      x: target.x + this.offset.x,
      y: target.y + this.offset.y,
      scale: 1 / lerp(1 / from.scale, 1 / scale, easing(SHOTS.zoom, dt)),
      turn: 0,
    };
    return this.camera;
  }

  private shot(view: RaceView, car: CarView, { camera, story }: Direction, size: Size): Shot {
    if (camera === 'overview') return framing('overview', this.circuit, size, Infinity);
    if (camera === 'pit') return pitShot(view, car, size);
    const running = view.order.filter((other) => other.status !== 'retired' || other === car);
    if (camera === 'field') return together(running, size);
    if (camera !== 'director') return following(car, size);
    if (story.kind === 'start') return together(running.slice(0, FRONT_OF_THE_GRID), size);
    return following(car, size, view.byId.get(story.rival ?? ''));
  }
}
