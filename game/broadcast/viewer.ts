// One race being watched: its source, the car and the camera that were chosen, and the panels that show it.
import { clamp } from '../../sim/math/scalar.ts';
import type { SpeedUnit } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import type { Viewport } from '../stage/viewport.ts';
import type { CameraMode } from './camera-modes.ts';
import { Director } from './director.ts';
import type { Source } from './source.ts';

export interface Panel {
  readonly element: HTMLElement;
  /** A few times a second, and at once after the user acts. `car` is the one that is followed. */
  update?(view: RaceView, car: CarView): void;
  /** As often as `update`, and also while there is no race. */
  poll?(): void;
  /** Every frame. `dt` is on the page's clock, and `raceDt` is the race time that has played, both s. */
  draw?(view: RaceView, car: CarView, dt: number, raceDt: number): void;
  destroy?(): void;
}

/** Several panels as one, already arranged inside `element`. */
export const group = (element: HTMLElement, panels: readonly (Panel | undefined)[]): Required<Panel> => ({
  element,
  update: (view, car) => panels.forEach((panel) => panel?.update?.(view, car)),
  poll: () => panels.forEach((panel) => panel?.poll?.()),
  draw: (view, car, dt, raceDt) => panels.forEach((panel) => panel?.draw?.(view, car, dt, raceDt)),
  destroy: () => panels.forEach((panel) => panel?.destroy?.()),
});

export interface ViewerHooks {
  /** After each frame. `events` have happened since the last, in the same race. */
  onFrame?(view: RaceView, car: CarView, events: readonly RaceEvent[]): void;
  onSelect?(car: CarView, view: RaceView): void;
  /** A panel has thrown, and the viewer has stopped. */
  onFault(error: unknown): void;
}

/** Between two updates of the panels, ms. */
const UPDATE_EVERY = 125;
/** The longest step that an animation takes, s. */
const LONGEST_FRAME = 0.25;
const ZOOM = { least: 0.4, most: 4, step: 1.3 };

const CHOOSE_THEIR_OWN: readonly CameraMode[] = ['director', 'leader', 'pit'];

const isInPits = (car?: CarView): boolean => car?.status === 'pit';

const isSameRace = ({ setup: a }: RaceView, { setup: b }: RaceView): boolean =>
  a.seed === b.seed && a.session === b.session && a.circuit.name === b.circuit.name;

export class Viewer {
  view: RaceView | undefined;
  camera: CameraMode;
  /** A multiple of the camera's own scale. */
  zoom = 1;
  gapTo: 'leader' | 'ahead' = 'ahead';
  unit: SpeedUnit = 'km/h';
  /** Reduced motion. */
  quality: Viewport['quality'] = 'auto';
  calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  readonly director = new Director();
  readonly panels = new Set<Panel>();
  private followedId = '';
  private eventsSeen = 0;
  private request = 0;
  private last = { now: 0, tick: 0, update: -Infinity };

  /** Without a camera, it follows a person who is racing alone, and otherwise leaves it to the director. */
  constructor(
    readonly source: Source,
    private readonly hooks: ViewerHooks,
    private chosenCamera?: CameraMode,
  ) {
    this.camera = chosenCamera ?? 'director';
  }

  /** Draws every frame, or rests. */
  setRunning(running: boolean): void {
    cancelAnimationFrame(this.request);
    if (running) this.request = requestAnimationFrame((now) => this.frame(now));
  }

  /** Follows a car. The cameras that choose their own give way to the one that follows. */
  select(car: CarView): void {
    this.followedId = car.entrant.id;
    if (CHOOSE_THEIR_OWN.includes(this.camera)) this.setCamera('selected');
    this.refresh();
    if (this.view) this.hooks.onSelect?.(car, this.view);
  }

  /** Follows the car this many places further down the order. */
  selectBy(places: number): void {
    const followed = this.view?.byId.get(this.followedId);
    const next = followed && this.view?.order[followed.rank - 1 + places];
    if (next) this.select(next);
  }

  /** Shows a car's next few seconds, whichever camera was on. */
  lookAt(id: string): void {
    this.followedId = id;
    if (this.camera === 'director') this.director.cue(id);
    else this.setCamera('selected');
  }

  setCamera(camera: CameraMode): void {
    this.camera = this.chosenCamera = camera;
    this.zoom = 1;
    this.refresh();
  }

  /** Positive is closer. */
  zoomBy(steps: number): void {
    this.zoom = clamp(this.zoom * ZOOM.step ** steps, ZOOM.least, ZOOM.most);
  }

  toggleGap(): void {
    this.gapTo = this.gapTo === 'ahead' ? 'leader' : 'ahead';
    this.refresh();
  }

  /** Brings the panels up to date now. */
  refresh(): void {
    const { view } = this;
    const car = view && this.follow(view);
    for (const panel of this.panels) {
      panel.poll?.();
      if (view && car) panel.update?.(view, car);
    }
  }

  /** Reads the source again. Without a time, none passes: it shows a seek or a call that has just been made. */
  advance(now?: number): void {
    const view = this.source.viewAt(now);
    if (!view) return;
    if (!this.view || !isSameRace(view, this.view)) this.begin(view);
    this.view = view;
  }

  destroy(): void {
    this.setRunning(false);
    this.source.close();
    for (const panel of this.panels) panel.destroy?.();
    this.panels.clear();
  }

  private begin(view: RaceView): void {
    const people = view.cars.filter((car) => car.entrant.human);
    this.eventsSeen = view.events.length;
    this.camera = this.chosenCamera ?? (people.length === 1 ? 'selected' : 'director');
    if (!this.chosenCamera || !view.byId.has(this.followedId))
      this.followedId = (people[0] ?? view.order[0]).entrant.id;
  }

  private follow(view: RaceView): CarView {
    if (this.camera === 'director') this.followedId = this.director.choose(view).car;
    else if (this.camera === 'leader') this.followedId = view.order[0].entrant.id;
    else if (this.camera === 'pit' && !isInPits(view.byId.get(this.followedId))) {
      this.followedId = view.order.find(isInPits)?.entrant.id ?? this.followedId;
    }
    return view.byId.get(this.followedId) ?? view.order[0];
  }

  private frame(now: number): void {
    this.setRunning(true);
    try {
      this.advance(now);
      const { view, last } = this;
      const due = now - last.update >= UPDATE_EVERY;
      this.last = { now, tick: view?.tick ?? 0, update: due ? now : last.update };
      if (due) this.refresh();
      if (!view) return;
      const car = this.follow(view);
      const dt = Math.min((now - last.now) / 1000, LONGEST_FRAME);
      const raceDt = clamp((view.tick - last.tick) / TICKS_PER_SECOND, 0, LONGEST_FRAME);
      for (const panel of this.panels) panel.draw?.(view, car, dt, raceDt);
      const events = view.events.slice(this.eventsSeen);
      this.eventsSeen = view.events.length;
      this.hooks.onFrame?.(view, car, events);
    } catch (error) {
      this.setRunning(false);
      this.hooks.onFault(error);
    }
  }
}
