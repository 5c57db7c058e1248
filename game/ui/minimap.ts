import type { RaceView } from '../../sim/protocol/race-view.ts';
import { isYellow } from '../../sim/race/frame.ts';
import { poseAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import { type Point, trackBounds } from '../camera/camera.ts';
import { setAttribute, setShown, svg } from './dom.ts';

/** The drawing's own units. */
const WIDTH = 144;
const HEIGHT = 108;
const MARGIN = 8;
/** Points in a sector's outline. */
const STEPS = 90;

function projectionOf(track: Track): (point: Point) => string {
  const { west, east, south, north } = trackBounds(track);
  const scale = Math.min((WIDTH - 2 * MARGIN) / (east - west), (HEIGHT - 2 * MARGIN) / (north - south));
  return (point) => {
    const across = WIDTH / 2 + (point.x - (west + east) / 2) * scale;
    const down = HEIGHT / 2 - (point.y - (south + north) / 2) * scale;
    return `${across.toFixed(1)} ${down.toFixed(1)}`;
  };
}

function drawCircuit(track: Track) {
  const project = projectionOf(track);
  const ends = [0, ...track.sectors, track.length];
  const outlines = [0, 1, 2].map((sector) => {
    const step = (ends[sector + 1] - ends[sector]) / STEPS;
    return Array.from({ length: STEPS + 1 }, (_, i) => project(poseAt(track, ends[sector] + i * step))).join('L');
  });
  const sectors = outlines.map((outline) => svg('path', { class: 'road', d: `M${outline}` }));
  const turn = (-Math.atan2(track.dirY[0], track.dirX[0]) * 180) / Math.PI;
  const start = svg('path', {
    class: 'start',
    d: 'M0 -6V6',
    transform: `translate(${project(poseAt(track, 0))}) rotate(${turn})`,
  });
  return {
    project,
    sectors,
    shapes: [svg('path', { class: 'halo', d: `M${outlines.join('L')}Z` }), ...sectors, start],
  };
}

const frame = (...shapes: SVGElement[]): SVGSVGElement =>
  svg('svg', { class: 'circuit-map', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' }, ...shapes);

/** A circuit's outline with its start line, as large as its parent. */
export const circuitMap = (track: Track): SVGSVGElement => frame(...drawCircuit(track).shapes);

interface Minimap {
  readonly element: SVGSVGElement;
  /** `mine` is the index of your car, or of the one that you follow. */
  update(view: RaceView, mine?: number): void;
}

/** The outline with every car on it, and sectors under a yellow flag dashed. It follows a change of race. */
export function createMinimap(): Minimap {
  const element = frame();
  const marker = svg('circle', { class: 'mine', r: 6 });
  const safetyCar = svg('rect', { class: 'safety-car', x: -4, y: -4, width: 8, height: 8 });
  const lay = (view: RaceView) => {
    const circuit = drawCircuit(view.track);
    const dots = view.cars.map((car) => svg('circle', { r: 3.4, fill: car.entrant.color }));
    element.replaceChildren(...circuit.shapes, ...dots, safetyCar, marker);
    return { ...circuit, dots, setup: view.setup };
  };
  let drawn: ReturnType<typeof lay> | undefined;
  return {
    element,
    update(view, mine = -1) {
      if (drawn?.setup !== view.setup) drawn = lay(view);
      const { project, dots, sectors } = drawn;
      const place = (shape: SVGElement, point: Point | undefined): void => {
        setShown(shape, point !== undefined);
        if (point) setAttribute(shape, 'transform', `translate(${project(point)})`);
      };
      for (const car of view.cars) place(dots[car.index], car.status === 'retired' ? undefined : car);
      place(marker, view.cars[mine]);
      place(safetyCar, view.safetyCar.visible ? poseAt(view.track, view.safetyCar.distance) : undefined);
      sectors.forEach((path, sector) => path.classList.toggle('yellow', isYellow(view, sector)));
    },
  };
}
