// One entrant's share of the race's state.
import { createCar, LONG_AGO } from '../car/car.ts';
import { newCondition } from '../car/condition.ts';
import { type Controls, IDLE } from '../car/controls.ts';
import { createMind, type Mind } from '../drivers/mind.ts';
import { specOf } from '../drivers/ratings.ts';
import { fractional } from '../math/fractional.ts';
import type { Random } from '../math/random.ts';
import { poseAt } from '../track/place.ts';
import type { GridSlot } from '../track/track.ts';
import { TIMING } from '../tuning/race-control.ts';
import type { Compound } from '../tuning/tread.ts';
import { type CircuitCar, type Course, NO_LIMIT, placeCar } from './course.ts';
import type { Status } from './frame.ts';
import { pitBoxOf } from './pit-boxes.ts';
import type { RaceSetup } from './setup.ts';

export interface Timing {
  /** When it first reached each mark from `firstMark` on, ms. Marks that every car has passed are dropped. */
  marks: number[];
  firstMark: number;
  /** Sector ends passed. -1 during the run-up of a timed session. */
  splits: number;
  /** The race distance of the next one, m. */
  nextSplit: number;
  lastSplitTime: number;
  sectors: number[];
  lapValid: boolean;
  /** The race time at the end of each lap. */
  lapEnds: number[];
  bestLap: number | null;
  /** Laps begun on the set that ran this one. */
  stintLaps: number;
  /** That set, if it was taken off just before the line. */
  removed: Compound | null;
}

export interface PitCall {
  readonly compound: Compound;
  readonly repairSeconds: number;
}

export interface PitVisit extends PitCall {
  stage: 'in' | 'stopped' | 'out';
  /** The race distance that the pit lane's own distances count from, m. */
  readonly origin: number;
  /** Where it came in, and how far from the middle of the pit road, m. */
  readonly from: number;
  readonly astray: number;
  /** Along the lane, m/s. */
  speed: number;
  stoppedFor: number;
  repaired: number;
}

/** A spell with all four wheels off the road. */
export interface Excursion {
  readonly time: number;
  readonly distance: number;
  /** The indices of the cars that were ahead. */
  readonly behind: readonly number[];
}

export interface Reset {
  elapsed: number;
  readonly distance: number;
  readonly fromOffset: number;
  readonly toOffset: number;
}

export interface Racer {
  readonly index: number;
  readonly id: string;
  readonly human: boolean;
  readonly box: number;
  readonly car: CircuitCar;
  /** What the AI last decided. */
  readonly controls: Controls;
  readonly mind: Mind;
  readonly timing: Timing;
  status: Status;
  ghost: boolean;
  /** Whether the AI drove the last tick. */
  automatic: boolean;
  rank: number;
  /** Its place in `race.road`. */
  roadIndex: number;
  pitCall: PitCall | null;
  pit: PitVisit | null;
  reset: Reset | null;
  excursion: Excursion | null;
  /** Seconds to be added at the flag. */
  penalty: number;
  warnings: number;
  /** The race time of its last touch with each other car, by index, and with any. */
  readonly touched: number[];
  lastTouch: number;
  /** Seconds spent stalled, and going the wrong way. */
  stalled: number;
  backward: number;
  /** The index of the car that it must let by, or -1. */
  blueFor: number;
  /** The next DRS detection point: its zone and its race distance, m. */
  nextDrsZone: number;
  nextDetection: number;
}

export function createRacer(setup: RaceSetup, { track }: Course, index: number, slot: GridSlot, stream: Random): Racer {
  const entrant = setup.entrants[index];
  const spec = specOf(setup.carClass, entrant.vehicle.ratings, entrant.vehicle.id);
  const body = createCar(spec, poseAt(track, slot.distance, slot.offset), entrant.condition ?? newCondition());
  // Not a spread: V8 would give each copy a hidden class of its own, and every access in the step would be slow.
  const car: CircuitCar = Object.assign(body, {
    segment: 0,
    along: 0,
    offset: 0,
    distance: 0,
    held: true,
    limit: NO_LIMIT,
    drsZone: -1,
  });
  placeCar(track, car, slot.distance, slot.offset);
  const timed = setup.session !== 'race';
  const racer: Racer = {
    index,
    id: entrant.id,
    human: entrant.human,
    box: pitBoxOf(track, setup.entrants, index),
    car,
    controls: Object.assign({}, IDLE),
    mind: createMind(entrant, setup.difficulty, track, car, stream),
    timing: {
      marks: [0],
      firstMark: Math.floor(slot.distance / TIMING.markEvery),
      splits: timed ? -1 : 0,
      nextSplit: timed ? 0 : track.sectors[0],
      lastSplitTime: 0,
      sectors: [],
      lapValid: true,
      lapEnds: [],
      bestLap: null,
      stintLaps: 1,
      removed: null,
    },
    status: 'running',
    ghost: timed,
    automatic: !entrant.human,
    rank: index + 1,
    roadIndex: index,
    pitCall: null,
    pit: null,
    reset: null,
    excursion: null,
    penalty: 0,
    warnings: 0,
    touched: setup.entrants.map(() => -LONG_AGO),
    lastTouch: -LONG_AGO,
    stalled: 0,
    backward: 0,
    blueFor: -1,
    nextDrsZone: 0,
    nextDetection: track.drsZones[0]?.detection ?? 0,
  };
  for (const part of [car.spec, car.condition.level, car.condition.ceiling, racer.controls, racer.mind.skill])
    fractional(part);
  fractional(car, 'segment', 'drsZone');
  fractional(racer.mind, 'half', 'corner', 'target', 'side');
  fractional(racer.timing, 'firstMark', 'splits', 'stintLaps');
  return fractional(racer, 'index', 'box', 'rank', 'roadIndex', 'warnings', 'blueFor', 'nextDrsZone');
}

/** Has neither finished nor retired. */
export const isRacing = ({ status }: Pick<Racer, 'status'>): boolean => status !== 'finished' && status !== 'retired';
