// One job being driven. Its clock starts as the car leaves the gate, and it is paid on the way back in.

import { wholeParts } from '../career/parts.ts';
import { clamp } from '../math/scalar.ts';
import type { CarClass } from '../tuning/classes.ts';
import { TICK } from '../tuning/clock.ts';
import { CONTACT } from '../tuning/contact.ts';
import { JOBS, STREETS } from '../tuning/streets.ts';
import type { Stop } from './district/rounds.ts';
import { type GarageCar, isOut } from './driving.ts';
import type { Job } from './jobs.ts';
import { apart } from './shape.ts';

export interface PartsRun {
  readonly job: Job;
  /** The car that carries it, and the tick at which it left. Null until one has. */
  start: { readonly place: number; readonly carClass: CarClass; readonly tick: number } | null;
  /** How many stops have been reached. */
  reached: number;
  /** Share of the cargo that is unbroken. */
  intact: number;
}

export interface Payout {
  readonly seconds: number;
  /** Parts. */
  readonly pay: number;
  readonly bonus: number;
}

export const acceptJob = (job: Job): PartsRun => ({ job, start: null, reached: 0, intact: 1 });

export const nextStop = ({ job, reached }: PartsRun): Stop => job.stops[Math.min(reached, job.stops.length - 1)];

export const isDelivered = ({ job, reached }: PartsRun): boolean => reached === job.stops.length;

/** What the run would pay if it ended at this tick. */
export function payoutAt({ job, start, intact }: PartsRun, tick: number): Payout {
  const seconds = start ? Math.max(0, tick - start.tick) * TICK : 0;
  const [whole, gone] = job.times[start?.carClass ?? 'club'];
  const share = clamp((gone - seconds) / (gone - whole), 0, 1);
  return { seconds, pay: wholeParts(job.pay * intact), bonus: wholeParts(job.bonus * share * intact) };
}

/** A knock at this closing speed, m/s. Returns whether it broke anything: nothing is aboard before the first stop. */
export function jolt(run: PartsRun, closing: number): boolean {
  const broken = run.reached > 0 ? (closing - CONTACT.graze) * JOBS[run.job.kind].breakage : 0;
  if (broken > 0) run.intact = Math.max(0, run.intact - broken);
  return broken > 0;
}

/** Returns whether the car has just reached its next stop. */
export function reachStop(run: PartsRun, car: GarageCar): boolean {
  const homeward = run.reached === run.job.stops.length - 1;
  const reached = homeward ? !isOut(car) : apart(car, nextStop(run)) < STREETS.checkpoint;
  if (reached) run.reached++;
  return reached;
}
