import type { Preset, Theme, Ui } from './types.ts';

/** Room for a name of about ten letters, px. */
const TOWER_WIDTH = 240;

const DASHBOARD: Required<Ui> = {
  layout: 'standard',
  cameraControls: 'embedded',
  showFps: false,
  showRaceControls: true,
  showSafetyCarControl: true,
  showTimingTower: true,
  showTelemetry: true,
  showCarDriverOverview: false,
  showRaceDataPanel: true,
  banners: ['driver', 'radio'],
  firstBanner: 'driver',
  bannerSize: 'regular',
  towerFit: 'scroll',
};

export const PRESETS: Readonly<Record<Preset, { readonly ui: Required<Ui>; readonly theme: Theme }>> = {
  dashboard: { ui: DASHBOARD, theme: { towerWidth: TOWER_WIDTH, viewHeight: 580 } },
  'timing-overlay': {
    ui: { ...DASHBOARD, layout: 'overlay', cameraControls: 'external', showTelemetry: false },
    theme: { towerWidth: TOWER_WIDTH, viewHeight: 580 },
  },
  'compact-race': {
    ui: {
      ...DASHBOARD,
      showRaceControls: false,
      showSafetyCarControl: false,
      showTimingTower: false,
      showTelemetry: false,
      bannerSize: 'compact',
    },
    theme: { towerWidth: TOWER_WIDTH, viewHeight: 420 },
  },
  'full-dashboard': {
    ui: { ...DASHBOARD, cameraControls: 'external', showFps: true, showCarDriverOverview: true, towerFit: 'grow' },
    theme: { towerWidth: TOWER_WIDTH, viewHeight: 640 },
  },
};
