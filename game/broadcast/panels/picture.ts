// The race itself. A click on a car follows it.
import type { CarView, RaceView } from '../../../sim/protocol/race-view.ts';
import { type Camera, type Point, toScreen } from '../../camera/camera.ts';
import { createViewport } from '../../stage/viewport.ts';
import { el, withAttributes } from '../../ui/dom.ts';
import { createRaceScene, type SceneArt } from '../../world/race-scene.ts';
import { CameraOperator } from '../shots.ts';
import type { Panel, Viewer } from '../viewer.ts';

/** A click picks a car within this distance, px. */
const REACH = 36;

/** A picture in which nothing moves is drawn this often, ms, once it has been still for as long. */
const REST = 600;

/** The action is framed in `clear`: the part of the picture that no panel covers. Throws `NoWebGlError`. */
export function createPicture(viewer: Viewer, clear: HTMLElement, art?: SceneArt): Panel {
  const element = withAttributes(el('div', 'picture'), { role: 'img', 'aria-label': 'The race, from above' });
  const viewport = createViewport(element);
  const stage = (view: RaceView) => ({
    track: view.track,
    scene: createRaceScene(viewport, view.track, view.setup, art),
    operator: new CameraOperator(view.track),
  });
  let staged: ReturnType<typeof stage> | undefined;
  let camera: Camera | undefined;
  let drawn = { what: '', changedAt: 0, at: 0 };
  let frame = { width: 1, height: 1, right: 0, down: 0 };

  const observer = new ResizeObserver(() => {
    const { offsetWidth: width, offsetHeight: height } = clear;
    const right = clear.offsetLeft + width / 2 - element.offsetLeft - element.offsetWidth / 2;
    const down = clear.offsetTop + height / 2 - element.offsetTop - element.offsetHeight / 2;
    if (width && height) frame = { width, height, right, down };
  });
  observer.observe(element);
  observer.observe(clear);

  function canRest({ tick }: RaceView, { index }: CarView, { x, y, scale }: Camera): boolean {
    const now = performance.now();
    const what = [tick, index, x.toFixed(2), y.toFixed(2), scale.toFixed(3), frame.width, frame.height].join();
    if (what !== drawn.what) drawn = { what, changedAt: now, at: now };
    if (now - drawn.changedAt > REST && now - drawn.at < REST) return true;
    drawn.at = now;
    return false;
  }

  function carAt(point: Point): CarView | undefined {
    const distance = (car: CarView): number => {
      const { x, y } = toScreen(camera as Camera, viewport.size, car);
      return Math.hypot(x - point.x, y - point.y);
    };
    const near = camera && viewer.view?.cars.filter((car) => distance(car) < REACH);
    return near?.sort((a, b) => distance(a) - distance(b))[0];
  }

  element.addEventListener('click', ({ offsetX, offsetY }) => {
    const car = carAt({ x: offsetX, y: offsetY });
    if (car) viewer.select(car);
  });

  return {
    element,
    draw(view, car, dt, raceDt) {
      if (frame.width === 1) return;
      if (staged?.track !== view.track) {
        staged?.scene.destroy();
        staged = stage(view);
      }
      const direction = { camera: viewer.camera, story: viewer.director.story, zoom: viewer.zoom };
      const aim = staged.operator.aim(view, car, direction, frame, dt, viewer.calm);
      camera = { ...aim, x: aim.x - frame.right / aim.scale, y: aim.y + frame.down / aim.scale };
      if (canRest(view, car, camera) && staged.scene.sharp) return;
      viewport.quality = viewer.quality;
      staged.scene.draw(view, camera, raceDt, { followed: car.index, tags: true, calm: viewer.calm });
      element.toggleAttribute('data-sharp', staged.scene.sharp);
    },
    destroy() {
      observer.disconnect();
      staged?.scene.destroy();
      viewport.destroy();
    },
  };
}
