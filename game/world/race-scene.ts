// A race, drawn: the circuit, the cars on it and all that they throw up.
import { wrap } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { pitBoxOf } from '../../sim/race/pit-boxes.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { isWithin, poseAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import { CLASSES } from '../../sim/tuning/classes.ts';
import { type Camera, grown, reaches, trackBounds } from '../camera/camera.ts';
import { AT_REST, CarModel, onCar } from '../cars/car-model.ts';
import { type Livery, liveryOf } from '../cars/livery.ts';
import { CarEffects } from '../effects/car-effects.ts';
import { Tags } from '../effects/tags.ts';
import { createGround } from '../stage/ground.ts';
import type { Pen } from '../stage/pen.ts';
import type { Viewport } from '../stage/viewport.ts';
// oxlint-disable-next-line import/default -- the bundler gives it one
import baker from './circuit-baker.ts?worker';
import type { CircuitWorld } from './circuit-painter.ts';
import { coverOf } from './cover.ts';
import { drawBrakingLine, drawDots, drawReticle, drawRing, type Overlay, tagsFor } from './guides.ts';
import { drawBeacon, drawStartLights, PitCrews, safetyCarSight } from './officials.ts';
import type { PitTeam } from './pit-lane.ts';
import { drawSketch } from './sketch.ts';

export type { Overlay };

/** Pictures to use in place of our own. Cars point to the right; asphalt repeats every 8 m. */
export interface SceneArt {
  readonly car?: ImageBitmap;
  readonly safetyCar?: ImageBitmap;
  readonly asphalt?: ImageBitmap;
}

export interface RaceScene {
  /** Settles once `draw` has a picture to show. */
  readonly ready: Promise<void>;
  /** Whether the last frame had all its detail. */
  readonly sharp: boolean;
  /** Poses are drawn as they are, so interpolate or predict first. `dt` is race time since the last frame, s. */
  draw(view: RaceView, camera: Camera, dt: number, overlay?: Overlay): void;
  destroy(): void;
}

const SAFETY_LIVERY: Livery = { color: '#eef0f0', trim: '#14c486', number: 0, design: 6 };
const GHOST_LIVERY: Livery = { color: '#e6f6ff', trim: '#6cc8f0', number: 0, design: 0 };
const GHOST = 0.45;
/** A car shows this faintly through a bridge's deck, so that its driver can still steer. */
const THROUGH_DECK = 0.3;
/** An event older than this was sought past rather than seen, s. */
const FRESH = 0.5;
/** A step back of this many ticks is a seek or a restart, not a correction. */
const REWOUND = 60;

export function createRaceScene(
  viewport: Viewport,
  track: Track,
  { entrants, carClass }: Pick<RaceSetup, 'entrants' | 'carClass'>,
  art: SceneArt = {},
): RaceScene {
  const teams: PitTeam[] = [];
  for (const [index, { team }] of entrants.entries()) teams[pitBoxOf(track, entrants, index)] ??= team;
  const ground = createGround<CircuitWorld>(
    baker,
    { track, teams, asphalt: art.asphalt },
    grown(trackBounds(track), 150),
  );
  const models = entrants.map((entrant) => new CarModel(carClass, liveryOf(entrant), art.car));
  const safetyModel = new CarModel('gt', SAFETY_LIVERY, art.safetyCar);
  const ghostModel = new CarModel(carClass, GHOST_LIVERY);
  const { decks, overpasses } = coverOf(track);
  const { length } = CLASSES[carClass];
  const [effects, tags, crews] = [new CarEffects(), new Tags(), new PitCrews()];
  let [clock, tick, eventsSeen] = [0, 0, 0];

  /** 1 if the centre line is to a car's right, so that the nearer wall is on its left; otherwise -1. */
  function wallSide({ x, y, heading, distance }: CarView): number {
    const middle = poseAt(track, distance);
    return Math.sign((y - middle.y) * Math.cos(heading) - (x - middle.x) * Math.sin(heading));
  }

  function showImpacts(view: RaceView): void {
    for (const event of view.events.slice(eventsSeen)) {
      if ((event.type !== 'contact' && event.type !== 'wall') || view.time - event.time > FRESH) continue;
      const car = view.byId.get(event.car);
      const other =
        event.type === 'contact' ? view.byId.get(event.other) : car && onCar(car, length * 0.8, 2 * wallSide(car));
      if (car && other) effects.impact({ x: (car.x + other.x) / 2, y: (car.y + other.y) / 2 }, car, event.speed);
    }
    eventsSeen = view.events.length;
  }

  const isBeneath = (distance: number): boolean =>
    track.bridges.some(({ under }) => isWithin(under, wrap(distance, track.length)));

  function drawCars(
    pen: Pen,
    cars: readonly { model: CarModel; car: CarSight & Partial<CarView> }[],
    calm = false,
  ): void {
    for (const { model, car } of cars) model.drawBeneath(pen, car, car.ghost ? GHOST / 2 : 1);
    for (const { model, car } of cars) model.draw(pen, car, car.ghost ? GHOST : 1);
    for (const { model, car } of cars) {
      model.drawLights(pen, car, car.drs === 'open');
      effects.drawRush(pen, model, car, calm ? 0.2 : clock);
      if (model === safetyModel) drawBeacon(pen, car, calm ? 0 : Math.sin(clock * 9));
    }
  }

  function paint(pen: Pen, view: RaceView, dt: number, overlay: Overlay): void {
    const seen = view.cars.filter(({ x, y }) => reaches(pen.bounds, x, y, 12));
    const followed = seen.find(({ index }) => index === overlay.followed);
    const safetyCar = safetyCarSight(view);
    // Your own car stays solid when others pass through it, unless it is being reset.
    const cars = seen.map((car) => ({
      model: models[car.index],
      distance: car.distance,
      car: (car === followed && car.status !== 'recovering' ? { ...car, ghost: false } : car) as CarSight,
    }));
    if (safetyCar) cars.push({ model: safetyModel, distance: view.safetyCar.distance, car: safetyCar });
    for (const { model, car } of cars) model.update(car, dt);
    for (const car of view.cars) {
      // Smoke and skid marks from under a bridge would show on its deck.
      if (!isBeneath(car.distance)) effects.follow(pen, models[car.index], car, dt, car.scraping ? wallSide(car) : 0);
    }

    ground.draw(pen, () => drawSketch(pen, track));
    const beneath = cars.filter(({ distance }) => isBeneath(distance));
    const guide = () =>
      followed?.status === 'running' &&
      overlay.brakingLine &&
      drawBrakingLine(pen, track, followed, overlay.brakingLine);
    if (beneath.length) {
      if (followed && isBeneath(followed.distance)) guide();
      drawCars(pen, beneath, overlay.calm);
      for (const piece of decks) ground.cover(pen, piece, 1 - THROUGH_DECK);
    }
    effects.drawSkids(pen, dt);
    if (followed && !isBeneath(followed.distance)) guide();

    if (overlay.ghost) {
      const { x, y, heading } = overlay.ghost;
      ghostModel.update(AT_REST, 0);
      ghostModel.draw(pen, { ...AT_REST, x, y, heading }, GHOST);
    }
    drawCars(
      pen,
      cars.filter((car) => !beneath.includes(car)),
      overlay.calm,
    );
    for (const car of seen) crews.draw(pen, view, car, models[car.index], clock, dt);
    for (const outline of overpasses)
      if (outline.some(({ x, y }) => reaches(pen.bounds, x, y, 30))) ground.cover(pen, outline, 1 - THROUGH_DECK / 2);
    drawStartLights(pen, view);
    effects.drawAir(pen, dt);

    pen.graded = false;
    drawDots(pen, seen);
    if (followed) drawRing(pen, followed, length);
    tags.draw(pen, tagsFor(pen, seen, safetyCar, length, overlay), seen, length * 0.4, dt || 1);
    if (overlay.reticle) drawReticle(pen, overlay.reticle);
  }

  return {
    ready: ground.ready,
    get sharp() {
      return ground.sharp;
    },
    draw(view, camera, dt, overlay = {}) {
      if (view.tick < tick - REWOUND) effects.clear();
      tick = view.tick;
      clock += dt;
      showImpacts(view);
      viewport.draw(camera, (pen) => paint(pen, view, Math.max(0, dt), overlay));
    },
    destroy() {
      for (const part of [ground, tags, safetyModel, ghostModel, ...models]) part.destroy();
    },
  };
}
