// What `mountRace` mounts: the panels that `ui` asks for, round the canvas.

import { createEventFeed } from '../broadcast/panels/event-feed.ts';
import { group, type Panel } from '../broadcast/viewer.ts';
import { el } from '../ui/dom.ts';
import { type Builder, canvas, PANELS } from './panels.ts';

const row = (className: string, ...panels: (Panel | undefined)[]): HTMLElement | false =>
  panels.some(Boolean) && el('div', className, ...panels.map((panel) => panel?.element));

export const shell: Builder = (showing, restart) => {
  const { ui } = showing.settings;
  const when = (shown: boolean, build: Builder): Panel | undefined => (shown ? build(showing, restart) : undefined);
  const overlaid = ui.layout === 'overlay';
  const header = when(ui.showRaceControls, PANELS.raceControls);
  const safetyCar = when(ui.showSafetyCarControl && !header, PANELS.safetyCarControl);
  const cameras = when(ui.cameraControls === 'external', PANELS.cameraControls);
  const tower = when(ui.showTimingTower && !overlaid, PANELS.timingTower);
  const telemetry = when(ui.showTelemetry, PANELS.telemetry);
  const overview = when(ui.showCarDriverOverview, PANELS.carDriverOverview);
  const map = when(ui.showTelemetry && !overview, createEventFeed);
  const view = canvas(showing, { timingTower: ui.showTimingTower && overlaid, raceDataPanel: ui.showRaceDataPanel });
  const element = el(
    'div',
    'shell',
    row('top', header, cameras, safetyCar),
    el('div', 'main', row('timing', tower), view.element, row('cards', telemetry, overview, map)),
  );
  return group(element, [view, header, safetyCar, cameras, tower, telemetry, overview, map]);
};
