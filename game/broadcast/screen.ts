// The picture with panels laid over it. On a narrow screen they stack beneath it instead.
import { el, setVariable } from '../ui/dom.ts';
import type { SceneArt } from '../world/race-scene.ts';
import { createPicture } from './panels/picture.ts';
import { createRaceControl } from './panels/race-control.ts';
import { createResults } from './panels/results.ts';
import { group, type Panel, type Viewer } from './viewer.ts';

interface Overlays {
  readonly tower?: Panel;
  readonly lowerThird?: Panel;
  readonly cameras?: Panel;
  /** In the top right corner, and beneath it. */
  readonly badges?: readonly (Panel | undefined)[];
  readonly side?: Panel;
  readonly transport?: Panel;
}

/** The size that the panels are drawn for, px. A larger screen magnifies them, and a smaller one rearranges them. */
const DESIGN = { width: 1280, height: 720 };

export function createScreen(viewer: Viewer, overlays: Overlays, art?: SceneArt): Panel {
  const { tower, lowerThird, cameras, badges = [], side, transport } = overlays;
  const clear = el('div', 'clear');
  const picture = createPicture(viewer, clear, art);
  const [raceControl, results] = [createRaceControl(viewer), createResults()];
  const layout = el(
    'div',
    'layout',
    picture.element,
    clear,
    tower?.element,
    raceControl.element,
    el('div', 'badges', ...badges.map((badge) => badge?.element)),
    side?.element,
    el('div', 'foot', lowerThird?.element, cameras?.element),
    results.element,
    transport?.element,
  );
  const element = el('div', 'screen', layout);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const zoom = Math.min(contentRect.width / DESIGN.width, contentRect.height / DESIGN.height);
    setVariable(layout, '--zoom', String(Math.max(1, zoom)));
  });
  observer.observe(element);
  const screen = group(element, [
    picture,
    raceControl,
    results,
    tower,
    lowerThird,
    cameras,
    ...badges,
    side,
    transport,
  ]);
  return {
    ...screen,
    poll() {
      layout.classList.toggle('empty', !viewer.view);
      screen.poll();
    },
    destroy() {
      observer.disconnect();
      screen.destroy();
    },
  };
}
