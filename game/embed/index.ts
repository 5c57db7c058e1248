// `attrition/embed`: a race on any web page.
import { InputError } from '../../sim/input-error.ts';
import { checked, FLAG, fields } from '../../sim/library/checks.ts';
import { readOnlySnapshot } from './announcer.ts';
import { Embed } from './embed.ts';
import { type Builder, canvas, PANELS } from './panels.ts';
import { shell } from './shell.ts';
import type { Driver, RaceController, RaceViewer, ViewerOptions } from './types.ts';

export type { CarSnapshot, Snapshot } from '../../sim/protocol/snapshot.ts';
export type { Classified, RaceEvent } from '../../sim/race/events.ts';
export type * from './types.ts';
export { InputError };

const CANVAS_OPTIONS = fields({ timingTower: FLAG, raceDataPanel: FLAG });

function checkedRoot(root: Element | null): Element {
  if (root instanceof Element) return root;
  throw new InputError(`root must be an element of this page, not ${root}`);
}

const controllerOf = (embed: Embed): RaceController => ({
  destroy: () => embed.destroy(),
  restart: (options) => embed.restart(options),
  selectDriver: (id) => embed.showing.selectDriver(id),
  setSafetyCarDeployed: (deployed) => embed.showing.callSafetyCar(checked('deployed', FLAG, deployed)),
  callSafetyCar: () => embed.showing.callSafetyCar(true),
  clearSafetyCar: () => embed.showing.callSafetyCar(false),
  toggleSafetyCar: () => embed.showing.callSafetyCar(),
  getSnapshot: () => readOnlySnapshot(embed.showing.view),
});

/** Mounts a whole preset in `root`, and resolves once the race is on. Rejects at a bad option, naming it. */
export async function mountRace<D extends Driver = Driver>(
  root: Element | null,
  options: ViewerOptions<D>,
): Promise<RaceController<D>> {
  const parent = checkedRoot(root);
  const embed = new Embed(options);
  embed.mount(parent, shell, true);
  try {
    await embed.start();
  } catch (error) {
    embed.destroy();
    throw error;
  }
  return controllerOf(embed);
}

/** A race whose panels you place yourself, before `start`. Throws at a bad option, naming it. */
export function createRaceViewer<D extends Driver = Driver>(options: ViewerOptions<D>): RaceViewer<D> {
  const embed = new Embed(options);
  const mounter = (build: Builder) => (root: Element | null) => embed.mount(checkedRoot(root), build, false);
  let camerasPlaced = false;
  return {
    ...controllerOf(embed),
    mountRaceCanvas(root, holds = {}) {
      const held = checked('options', CANVAS_OPTIONS, holds);
      embed.mount(checkedRoot(root), (showing) => canvas(showing, held, camerasPlaced), true);
    },
    mountTimingTower: mounter(PANELS.timingTower),
    mountTelemetryPanel: mounter(PANELS.telemetry),
    mountCarDriverOverview: mounter(PANELS.carDriverOverview),
    mountRaceDataPanel: mounter(PANELS.raceData),
    mountRaceControls: mounter(PANELS.raceControls),
    mountCameraControls(root) {
      mounter(PANELS.cameraControls)(root);
      camerasPlaced = true;
    },
    mountSafetyCarControl: mounter(PANELS.safetyCarControl),
    start: () => embed.start(),
  };
}
