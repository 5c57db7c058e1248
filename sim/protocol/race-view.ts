// The one picture of a race that every screen reads, and the one reducer that builds it from the feed.
import type { Entrant } from '../drivers/entrant.ts';
import { type Classified, type LapRecord, type RaceEvent, subjectOf } from '../race/events.ts';
import type { CarFrame, Frame } from '../race/frame.ts';
import type { RaceSetup } from '../race/setup.ts';
import type { Track } from '../track/track.ts';
import type { Compound } from '../tuning/tread.ts';

export interface Stint {
  readonly compound: Compound;
  /** The lap on which this set was fitted; 0 for the one that it started on. */
  readonly fitted: number;
}

export interface CarView extends CarFrame {
  readonly index: number;
  readonly entrant: Entrant;
  readonly laps: LapRecord[];
  readonly stints: Stint[];
  /** Of the lap that it is on, so far. */
  sectors: number[];
  readonly bestSectors: (number | null)[];
  bestLap: number | null;
  /** The race time at which this lap began; null during the run-up of a timed session. */
  lapStart: number | null;
  /** Seconds to be added at the flag. */
  penalty: number;
  /** For track limits, since the last penalty for them. */
  warnings: number;
}

export interface RaceView extends Frame {
  readonly setup: RaceSetup;
  readonly track: Track;
  readonly cars: CarView[];
  readonly byId: ReadonlyMap<string, CarView>;
  /** The same cars, leader first. */
  readonly order: CarView[];
  /** Oldest first, without the `lap` and `sector` events that the cars hold. */
  readonly events: RaceEvent[];
  readonly bestSectors: (number | null)[];
  fastestLap: { readonly car: CarView; readonly seconds: number } | null;
  /** Null until the race has finished. */
  classification: readonly Classified[] | null;
}

/** A view at any frame. Follow it with every event up to that frame. */
export function createView(setup: RaceSetup, track: Track, frame: Frame): RaceView {
  const cars = setup.entrants.map(
    (entrant, index): CarView => ({
      ...frame.cars[index],
      index,
      entrant,
      laps: [],
      sectors: [],
      bestSectors: [null, null, null],
      bestLap: null,
      stints: [{ compound: entrant.compound ?? frame.cars[index].compound, fitted: 0 }],
      lapStart: setup.session === 'race' ? 0 : null,
      penalty: 0,
      warnings: 0,
    }),
  );
  const view: RaceView = {
    ...frame,
    setup,
    track,
    cars,
    byId: new Map(cars.map((car) => [car.entrant.id, car])),
    order: [...cars],
    events: [],
    bestSectors: [null, null, null],
    fastestLap: null,
    classification: null,
  };
  applyFrame(view, frame);
  return view;
}

export function applyFrame(view: RaceView, { cars, ...control }: Frame): void {
  Object.assign(view, control);
  for (const car of view.cars) Object.assign(car, cars[car.index]);
  view.order.sort((a, b) => a.rank - b.rank);
}

const quicker = (best: number | null, seconds: number): number => Math.min(best ?? seconds, seconds);

function applyToCar(view: RaceView, car: CarView, event: RaceEvent): void {
  switch (event.type) {
    case 'lap-start':
      car.lapStart = event.time;
      break;
    case 'sector':
      car.sectors.push(event.seconds);
      car.bestSectors[event.sector - 1] = quicker(car.bestSectors[event.sector - 1], event.seconds);
      view.bestSectors[event.sector - 1] = quicker(view.bestSectors[event.sector - 1], event.seconds);
      break;
    case 'lap':
      car.laps.push(event);
      car.sectors = [];
      car.lapStart = event.time;
      if (event.valid) car.bestLap = quicker(car.bestLap, event.seconds);
      break;
    case 'fastest-lap':
      view.fastestLap = { car, seconds: event.seconds };
      break;
    case 'pit-stop':
      car.stints.push({ compound: event.compound, fitted: event.lap });
      break;
    case 'track-limits':
      car.warnings = event.warnings;
      break;
    case 'penalty':
      car.penalty += event.seconds;
      if (event.reason === 'track-limits') car.warnings = 0;
      break;
  }
}

export function applyEvent(view: RaceView, event: RaceEvent): void {
  const car = view.byId.get(subjectOf(event) ?? '');
  if (car) applyToCar(view, car, event);
  if (event.type === 'race-finish') view.classification = event.classification;
  if (event.type !== 'lap' && event.type !== 'sector' && event.type !== 'lap-start') view.events.push(event);
}

/** Laps completed on the set that the car has now. */
export const stintAge = (car: CarView): number =>
  Math.max(0, car.laps.length - car.stints[car.stints.length - 1].fitted);
