// The page's view of the world: one viewport, with the scene and camera of whichever race it is shown.
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { type Camera, type Point, toWorld } from '../camera/camera.ts';
import { createChase } from '../camera/chase.ts';
import { createViewport, type Viewport } from '../stage/viewport.ts';
import { settings, wantsReducedMotion } from '../ui/settings.ts';
import { createRaceScene, type Overlay, type RaceScene } from '../world/race-scene.ts';

/** Behind the title, the car keeps this share of the window's width to the right of the middle, clear of the menu. */
const TITLE_SHIFT = 0.17;

export class Windscreen {
  camera: Camera = { x: 0, y: 0, scale: 1, turn: 0 };
  private readonly viewport: Viewport;
  private readonly chase = createChase();
  private shown: { setup: RaceSetup; scene: RaceScene; ready: boolean } | undefined;
  private followed = -1;

  /** Throws `NoWebGlError`. `onFault` hears of a scene that cannot be painted. */
  constructor(
    private readonly host: HTMLElement,
    private readonly onFault: (fault: Error) => void,
  ) {
    this.viewport = createViewport(host);
  }

  readonly toWorld = (point: Point): Point => toWorld(this.camera, this.viewport.size, point);

  /** Whether this race has a picture yet. */
  shows({ setup }: RaceView): boolean {
    return this.shown?.setup === setup && this.shown.ready;
  }

  /** `seconds` is race time since the last frame. A backdrop is seen from further back, with nothing marked. */
  draw(view: RaceView, car: CarView, seconds: number, overlay: Overlay | 'backdrop'): void {
    const scene = this.sceneOf(view);
    const { size } = this.viewport;
    this.viewport.quality = settings.current.quality;
    const calm = wantsReducedMotion();
    if (car.index !== this.followed) this.chase.cut();
    this.followed = car.index;
    if (overlay === 'backdrop') {
      const camera = this.chase.follow({ ...car, speed: Math.min(car.speed, 20) }, size, seconds, { calm: true });
      this.camera = { ...camera, x: camera.x - (size.width * TITLE_SHIFT) / camera.scale };
      scene.draw(view, this.camera, seconds, { calm });
    } else {
      const rotate = settings.current.rotateCamera;
      this.camera = this.chase.follow(car, size, seconds, { rotate, reticle: overlay.reticle, calm });
      scene.draw(view, this.camera, seconds, { ...overlay, followed: car.index, calm });
    }
    this.host.classList.toggle('ready', this.shows(view));
    this.host.classList.toggle('painting', overlay !== 'backdrop' && !this.shows(view));
    this.host.classList.toggle('sharp', scene.sharp);
  }

  private sceneOf({ setup, track }: RaceView): RaceScene {
    if (this.shown?.setup !== setup) {
      this.shown?.scene.destroy();
      const shown = { setup, scene: createRaceScene(this.viewport, track, setup), ready: false };
      void shown.scene.ready.then(() => (shown.ready = true), this.onFault);
      this.shown = shown;
      this.followed = -1;
    }
    return this.shown.scene;
  }
}
