// The broadcast's panels, set up by the host's options.
import { createCameraBar } from '../broadcast/panels/camera-bar.ts';
import { createFrameRate } from '../broadcast/panels/frame-rate.ts';
import { createLowerThird } from '../broadcast/panels/lower-third.ts';
import { createOnAir } from '../broadcast/panels/on-air.ts';
import { createRatingsCard } from '../broadcast/panels/ratings-card.ts';
import { createTelemetry } from '../broadcast/panels/telemetry.ts';
import { createTower } from '../broadcast/panels/tower.ts';
import { createScreen } from '../broadcast/screen.ts';
import type { Panel } from '../broadcast/viewer.ts';
import { el, setVariable } from '../ui/dom.ts';
import { createRaceControls, createSafetyCarControl } from './race-controls.ts';
import type { Showing } from './showing.ts';
import type { CanvasOptions } from './types.ts';

export type Builder = (showing: Showing, restart: () => void) => Panel;

const timingTower = ({ viewer, settings: { title }, art }: Showing): Panel =>
  createTower(viewer, { title, naming: 'timingName', logo: art.pictures.logo });

function raceData({ settings: { ui, onDriverOpen }, announcer }: Showing): Panel {
  return createLowerThird({
    banners: [...new Set([ui.firstBanner, ...ui.banners])].filter((banner) => ui.banners.includes(banner)),
    size: ui.bannerSize,
    onOpen: onDriverOpen && ((entrant) => announcer.tell('onDriverOpen', announcer.driverOf(entrant))),
  });
}

export const PANELS = {
  timingTower,
  raceData,
  telemetry: ({ viewer }: Showing): Panel => createTelemetry(viewer),
  carDriverOverview: ({ viewer, art }: Showing): Panel => createRatingsCard(viewer, art.pictures),
  cameraControls: ({ viewer }: Showing): Panel => createCameraBar(viewer),
  raceControls: createRaceControls,
  safetyCarControl: createSafetyCarControl,
} satisfies Record<string, Builder>;

/** `camerasPlaced`: the host has put the camera controls somewhere else. */
export function canvas(showing: Showing, holds: CanvasOptions, camerasPlaced = false): Panel {
  const { viewer, settings, race, art } = showing;
  const overlays = {
    tower: holds.timingTower ? timingTower(showing) : undefined,
    lowerThird: holds.raceDataPanel ? raceData(showing) : undefined,
    cameras: settings.ui.cameraControls === 'embedded' && !camerasPlaced ? createCameraBar(viewer) : undefined,
    badges: [race ? undefined : createOnAir(viewer), settings.ui.showFps ? createFrameRate() : undefined],
  };
  const screen = createScreen(viewer, overlays, art.scene);
  const element = el('div', `view ${holds.timingTower ? 'with-tower' : ''}`, screen.element);
  return { ...screen, element: setVariable(element, '--cars', String(showing.view.cars.length)) };
}
