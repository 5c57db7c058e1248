import { el } from '../../ui/dom.ts';
import { CAMERA_MODES, type CameraMode } from '../camera-modes.ts';
import type { Panel, Viewer } from '../viewer.ts';
import { iconKey, key, region, setPressed } from './controls.ts';

const NAMES: Readonly<Record<CameraMode, string>> = {
  director: 'Director',
  selected: 'Follow',
  leader: 'Leader',
  field: 'Field',
  overview: 'Overview',
  pit: 'Pits',
};

/** `numbered` shows each camera's key, on a page that takes them. */
export function createCameraBar(viewer: Viewer, numbered = false): Panel {
  const keys = CAMERA_MODES.map((mode, i) =>
    key('', () => viewer.setCamera(mode), numbered && el('small', '', i + 1), NAMES[mode]),
  );
  const wider = iconKey('wider', 'Zoom out', () => viewer.zoomBy(-1));
  const closer = iconKey('closer', 'Zoom in', () => viewer.zoomBy(1));
  return {
    element: region('Cameras', 'panel key-bar cameras', ...keys, wider, closer),
    poll: () => keys.forEach((button, i) => setPressed(button, CAMERA_MODES[i] === viewer.camera)),
  };
}
