// Runs in the browser for scenery.test.ts: a race on the grid, drawn into small viewports whose pixels can be read.

import { Easel } from '../../game/paint/easel.ts';
import { sharedStage } from '../../game/stage/stage.ts';
import { createViewport } from '../../game/stage/viewport.ts';
import { surveyCircuit } from '../../game/world/circuit-painter.ts';
import { createRaceScene } from '../../game/world/race-scene.ts';
import { createView } from '../../sim/protocol/race-view.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import { poseAt } from '../../sim/track/place.ts';
import { raceOf } from '../support/races.ts';

const [WIDTH, HEIGHT] = [320, 200];

function pixelsOf(image, x, y, width, height) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, -x, -y);
  return context.getImageData(0, 0, width, height).data;
}

/** The share of channels that differ by more than the eye would miss. */
const difference = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 12).length / a.length;

const middleOf = (pixels) => pixels.slice(2 * WIDTH * (HEIGHT + 1)).slice(0, 3);

const raceAt = (id) => raceOf({ track: NAMED_CIRCUITS.find((named) => named.id === id).circuit() });

function openViewer(id, art) {
  const race = raceAt(id);
  const { track } = race.course;
  const view = createView(race.setup, track, captureFrame(race));
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = `position:relative;width:${WIDTH}px;height:${HEIGHT}px`;
  const viewport = createViewport(host);
  const scene = createRaceScene(viewport, track, race.setup, art);
  const draw = ({ x, y }, scale = 10) => {
    scene.draw(view, { x, y, scale, turn: 0 }, 0);
    return pixelsOf(host.firstChild, 0, 0, WIDTH, HEIGHT);
  };
  async function settled(point, scale) {
    do {
      await new Promise(requestAnimationFrame);
      draw(point, scale);
    } while (!scene.sharp);
    return draw(point, scale);
  }
  const close = () => {
    scene.destroy();
    viewport.destroy();
    host.remove();
  };
  return { track, view, draw, settled, close };
}

/** The worst difference, round a lap, between a square as one tile paints it and as an overlapping tile does. */
function worstSeam(id, scale) {
  const { track } = raceAt(id).course;
  const paint = surveyCircuit({ track, teams: [] });
  const easel = new Easel(512);
  const places = [0, track.corners[0].apex, track.corners[2].start, ...track.bridges.map(({ over }) => over.start)];
  const differences = places.map((distance) => {
    const { x, y } = poseAt(track, distance);
    const [first, second] = [252, 0].map((shift) => {
      easel.begin(scale, x - (shift + 130) / scale, y + (shift + 130) / scale);
      return pixelsOf(paint(easel), shift + 4, shift + 4, 252, 252);
    });
    return difference(first, second);
  });
  return Math.max(...differences);
}

function canvasesToPaint(id, scale) {
  const { track } = raceAt(id).course;
  const easel = new Easel(512);
  const Original = OffscreenCanvas;
  let made = 0;
  window.OffscreenCanvas = class extends Original {
    number = made++;
  };
  const paint = surveyCircuit({ track, teams: [] });
  for (const { apex } of track.corners.slice(0, 4)) {
    easel.begin(scale, poseAt(track, apex).x, poseAt(track, apex).y);
    paint(easel);
  }
  window.OffscreenCanvas = Original;
  return made;
}

Object.assign(window, { canvasesToPaint, difference, middleOf, openViewer, poseAt, sharedStage, worstSeam });
