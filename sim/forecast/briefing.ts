// What the pit wall can work out about each car from the set-up alone, by the model that the teams use.
import { compoundTuning } from '../car/tread.ts';
import { specOf } from '../drivers/ratings.ts';
import { planStints, type StintPlan } from '../drivers/stints.ts';
import type { CarView, RaceView } from '../protocol/race-view.ts';
import { type Course, createCourse } from '../race/course.ts';
import { type PitTimes, pitTimes } from '../race/pit-loss.ts';
import type { RaceSetup } from '../race/setup.ts';

interface Briefing {
  readonly course: Course;
  readonly pitTimes: PitTimes;
  /** By entrant index. */
  readonly plans: readonly StintPlan[];
}

const briefings = new WeakMap<RaceSetup, Briefing>();

export function briefingOf({ setup, track }: RaceView): Briefing {
  const known = briefings.get(setup);
  if (known) return known;
  const course = createCourse(setup, track);
  const times = pitTimes(course, setup.carClass);
  const plans = setup.entrants.map(({ vehicle }) =>
    planStints(course, setup.laps, times.loss, specOf(setup.carClass, vehicle.ratings, vehicle.id).tireWear),
  );
  const briefing = { course, pitTimes: times, plans };
  briefings.set(setup, briefing);
  return briefing;
}

/** Tread used in a lap on the set that the car has now. */
export const treadPerLap = (view: RaceView, car: CarView): number =>
  briefingOf(view).plans[car.index].wearPerLap / compoundTuning(car.compound).life;

/** Until the set is bald. Infinite in a session that wears no tread. */
export const lapsLeftInTread = (view: RaceView, car: CarView): number => car.tread / treadPerLap(view, car);
