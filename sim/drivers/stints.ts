// The cheapest way to cover the laps that are left. Costs are seconds lost against a medium set that never wears.
import { compoundTuning, treadGrip } from '../car/tread.ts';
import type { Course } from '../race/course.ts';
import { STRATEGY } from '../tuning/pit.ts';
import { COMPOUND_NAMES, type Compound, TREAD } from '../tuning/tread.ts';

export interface StintPlan {
  readonly lapTime: number;
  readonly pitLoss: number;
  /** Tread used in a lap by a set whose `life` is 1. */
  readonly wearPerLap: number;
  readonly bias: Readonly<Record<Compound, number>>;
  /** By the number of laps left: the best set to fit now, and the cost from then to the flag. */
  readonly fresh: readonly { readonly compound: Compound; readonly cost: number }[];
}

type Model = Omit<StintPlan, 'fresh'>;

const NO_BIAS = { soft: 0, medium: 0, hard: 0 };

/** Tread used in a lap by a set whose `life` is 1. */
const wearPerLap = (course: Course, tireWear: number): number =>
  course.treadWear * course.track.length * tireWear * STRATEGY.scrub;

/** The cost of the `lap`th lap from now (from 1) on a set with this much tread. */
export function lapCost(plan: Model, compound: Compound, tread: number, lap: number): number {
  const left = Math.max(0, tread - ((lap - 0.5) * plan.wearPerLap) / compoundTuning(compound).life);
  return plan.lapTime * ((1 - treadGrip(compound, left)) * TREAD.lapTimePerGrip + plan.bias[compound]);
}

/** How many more laps to run on a set, from `least`, before stopping or finishing, and the cost to the flag. */
export function bestStint(
  plan: StintPlan,
  compound: Compound,
  tread: number,
  lapsLeft: number,
  least = 1,
): { laps: number; cost: number } {
  const best = { laps: lapsLeft, cost: Infinity };
  for (let laps = 0, run = 0; laps <= lapsLeft; run += lapCost(plan, compound, tread, ++laps)) {
    if (laps < least) continue;
    const cost = laps === lapsLeft ? run : run + plan.pitLoss + plan.fresh[lapsLeft - laps].cost;
    if (cost >= best.cost) continue;
    best.laps = laps;
    best.cost = cost;
  }
  return best;
}

export function planStints(
  course: Course,
  laps: number,
  pitLoss: number,
  tireWear: number,
  bias: StintPlan['bias'] = NO_BIAS,
): StintPlan {
  const fresh: { compound: Compound; cost: number }[] = [{ compound: 'soft', cost: 0 }];
  const plan = { lapTime: course.lapTime, pitLoss, wearPerLap: wearPerLap(course, tireWear), bias, fresh };
  for (let left = 1; left <= laps; left++) {
    const options = COMPOUND_NAMES.map((compound) => ({ compound, cost: bestStint(plan, compound, 1, left).cost }));
    fresh.push(options.reduce((best, option) => (option.cost < best.cost ? option : best)));
  }
  return plan;
}
