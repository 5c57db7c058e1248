// What the AI has worked out about a race. All of it follows from the race's state, so none of it is saved.
import type { Course } from '../race/course.ts';
import { type PitTimes, pitTimes } from '../race/pit-loss.ts';
import type { Racer } from '../race/racer.ts';
import type { RaceSetup } from '../race/setup.ts';
import { type Lanes, lanesOf } from './lanes.ts';
import type { PaceNotes } from './pace.ts';
import { planStints, type StintPlan } from './stints.ts';

export interface Notebook {
  readonly lanes: Lanes;
  readonly pitTimes: PitTimes;
  /** By entrant index. */
  readonly notes: readonly PaceNotes[];
  readonly plans: readonly StintPlan[];
}

export function createNotebook(course: Course, setup: RaceSetup, racers: readonly Racer[]): Notebook {
  const times = pitTimes(course, setup.carClass);
  return {
    lanes: lanesOf(course.track, setup.carClass),
    pitTimes: times,
    notes: racers.map(() => ({ share: -0.5, lapTime: course.lapTime, speeds: new Float64Array(course.track.count) })),
    plans: racers.map(({ car, mind }) => planStints(course, setup.laps, times.loss, car.spec.tireWear, mind.bias)),
  };
}
