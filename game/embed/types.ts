// The embed's public names.
import type { Driver, Entry, RaceOptions } from '../../sim/library/types.ts';
import type { CarSnapshot, Snapshot } from '../../sim/protocol/snapshot.ts';
import type { Classified, RaceEvent } from '../../sim/race/events.ts';
import type { CameraMode } from '../broadcast/camera-modes.ts';

export type { CameraMode, Driver, Entry };

export type Preset = 'dashboard' | 'timing-overlay' | 'compact-race' | 'full-dashboard';

export interface Ui {
  /** `overlay` puts the tower over the canvas. */
  readonly layout?: 'standard' | 'overlay';
  readonly cameraControls?: 'embedded' | 'external' | 'off';
  readonly showFps?: boolean;
  readonly showRaceControls?: boolean;
  readonly showSafetyCarControl?: boolean;
  readonly showTimingTower?: boolean;
  readonly showTelemetry?: boolean;
  readonly showCarDriverOverview?: boolean;
  readonly showRaceDataPanel?: boolean;
  /** What the race data panel shows, which comes first, and how large it is. */
  readonly banners?: readonly ('driver' | 'radio')[];
  readonly firstBanner?: 'driver' | 'radio';
  readonly bannerSize?: 'regular' | 'compact';
  /** When the tower is taller than the view, it scrolls or the view grows. */
  readonly towerFit?: 'scroll' | 'grow';
}

/** Colours are any that CSS knows. Sizes are CSS lengths, or numbers of pixels. */
export interface Theme {
  readonly accentColor?: string;
  readonly backgroundColor?: string;
  readonly panelColor?: string;
  readonly textColor?: string;
  readonly mutedColor?: string;
  readonly goodColor?: string;
  readonly cautionColor?: string;
  readonly dangerColor?: string;
  readonly towerWidth?: string | number;
  readonly viewHeight?: string | number;
}

/** Addresses of pictures. Cars point to the right, and the asphalt repeats. */
export interface Assets {
  readonly car?: string;
  readonly carOverview?: string;
  readonly safetyCar?: string;
  readonly helmet?: string;
  readonly logo?: string;
  readonly panel?: string;
  readonly asphalt?: string;
}

export type LoadingPhase = 'assets' | 'connecting' | 'ready' | 'failed';

export interface ErrorContext {
  readonly phase: 'callback' | 'assets' | 'start' | 'drawing' | 'watching';
  /** The name of the callback that threw. */
  readonly callback?: string;
  /** The name of the asset that did not load. */
  readonly asset?: string;
}

/** `driver` is your own object from `drivers`, with any fields that you added. */
export interface Callbacks<D extends Driver = Driver> {
  /** Gives the race data panel an Open button. The embed itself never navigates. */
  onDriverOpen?(driver: D): void;
  onDriverSelect?(driver: D, snapshot: Snapshot): void;
  onRaceEvent?(event: RaceEvent, snapshot: Snapshot): void;
  onLapChange?(change: { previousLeaderLap: number; leaderLap: number; leader: CarSnapshot; snapshot: Snapshot }): void;
  onRaceFinish?(result: { winner: Classified | null; classification: readonly Classified[]; snapshot: Snapshot }): void;
  onLoadingChange?(state: { loading: boolean; phase: LoadingPhase }): void;
  onReady?(ready: { snapshot: Snapshot }): void;
  onError?(error: Error, context: ErrorContext): void;
}

/** Every option, each of which may be left out. */
export interface AnyOptions<D extends Driver = Driver> extends RaceOptions, Callbacks<D> {
  readonly drivers?: readonly D[];
  /** A server's watch link, whose live race is shown instead of one in the page. */
  readonly watch?: string | URL;
  readonly initialCameraMode?: CameraMode;
  readonly title?: string;
  readonly kicker?: string;
  readonly backLink?: { readonly href: string; readonly label?: string };
  readonly preset?: Preset;
  readonly ui?: Ui;
  readonly theme?: Theme;
  readonly assets?: Assets;
}

export type ViewerOptions<D extends Driver = Driver> = AnyOptions<D> &
  ({ readonly drivers: readonly D[] } | { readonly watch: string | URL });

export interface RaceController<D extends Driver = Driver> {
  /** Takes away all that was mounted. */
  destroy(): void;
  /** A new race, with these options merged over the current ones. Bad ones throw, and the old race goes on. */
  restart(options?: AnyOptions<D>): Promise<void>;
  selectDriver(id: string): void;
  setSafetyCarDeployed(deployed: boolean): void;
  callSafetyCar(): void;
  clearSafetyCar(): void;
  toggleSafetyCar(): void;
  getSnapshot(): Snapshot;
}

/** What the canvas holds over its picture. */
export interface CanvasOptions {
  readonly timingTower?: boolean;
  readonly raceDataPanel?: boolean;
}

export interface RaceViewer<D extends Driver = Driver> extends RaceController<D> {
  /** Needed before `start`. */
  mountRaceCanvas(root: Element | null, options?: CanvasOptions): void;
  mountTimingTower(root: Element | null): void;
  mountTelemetryPanel(root: Element | null): void;
  mountCarDriverOverview(root: Element | null): void;
  mountRaceDataPanel(root: Element | null): void;
  mountRaceControls(root: Element | null): void;
  mountCameraControls(root: Element | null): void;
  mountSafetyCarControl(root: Element | null): void;
  start(): Promise<void>;
}
