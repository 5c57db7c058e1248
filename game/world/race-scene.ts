// A race, drawn: the circuit, the cars on it and all that they throw up.
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import type { Track } from '../../sim/track/track.ts';
import { type Camera, grown, type Point, reaches, trackBounds } from '../camera/camera.ts';
import { CarModel } from '../cars/car-model.ts';
import { liveryOf } from '../cars/livery.ts';
import { CarEffects } from '../effects/car-effects.ts';
import { createGround } from '../stage/ground.ts';
import type { Viewport } from '../stage/viewport.ts';
// oxlint-disable-next-line import/default -- the bundler gives it one
import baker from './circuit-baker.ts?worker';

/** What is drawn for the one who is looking. */
export interface Overlay {
  /** The index of the car that gets the amber ring. */
  readonly followed?: number;
  /** On its tag. By default, its place and code. */
  readonly label?: string;
  /** Whether every other car shows its place. */
  readonly tags?: boolean;
  /** The followed car's `brakingEnvelope`, to show the braking line. */
  readonly brakingSpeeds?: Float64Array | null;
  readonly reticle?: Point | null;
  /** Reduced motion: nothing flashes or streaks. */
  readonly calm?: boolean;
}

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

export function createRaceScene(
  viewport: Viewport,
  track: Track,
  { entrants, carClass }: Pick<RaceSetup, 'entrants' | 'carClass'>,
  art: SceneArt = {},
): RaceScene {
  const ground = createGround(baker, track, grown(trackBounds(track), 150));
  const models = entrants.map((entrant) => new CarModel(carClass, liveryOf(entrant), art.car));
  const effects = new CarEffects();
  return {
    ready: ground.ready,
    get sharp() {
      return ground.sharp;
    },
    draw(view, camera, dt) {
      viewport.draw(camera, (pen) => {
        ground.draw(pen);
        const seen = view.cars.filter((car: CarView) => reaches(pen.bounds, car.x, car.y, 10));
        for (const car of view.cars) effects.follow(pen, models[car.index], car, dt);
        for (const car of seen) models[car.index].update(car, dt);
        effects.drawSkids(pen);
        for (const car of seen) models[car.index].drawBeneath(pen, car);
        for (const car of seen) models[car.index].draw(pen, car);
        for (const car of seen) models[car.index].drawLights(pen, car);
        effects.drawAir(pen, dt);
      });
    },
    destroy() {
      ground.destroy();
      for (const model of models) model.destroy();
    },
  };
}
