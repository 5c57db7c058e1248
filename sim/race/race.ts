import { createNotebook, type Notebook } from '../drivers/notebook.ts';
import { startingCompound } from '../drivers/strategy.ts';
import { InputError } from '../input-error.ts';
import { fractional } from '../math/fractional.ts';
import { between, type Random, seeded } from '../math/random.ts';
import { valueAt } from '../track/place.ts';
import type { GridSlot, Track } from '../track/track.ts';
import { FRAME, TICKS_PER_FRAME } from '../tuning/clock.ts';
import { START } from '../tuning/race-control.ts';
import { type Course, createCourse } from './course.ts';
import type { Happening, RaceEvent } from './events.ts';
import type { Phase, SafetyCarFrame } from './frame.ts';
import { createRacer, type Racer } from './racer.ts';
import { MOST_CARS, MOST_LAPS, type RaceSetup } from './setup.ts';

interface SafetyCar extends SafetyCarFrame {
  /** Called by the host, so only they call it in. */
  byHost: boolean;
  /** In this state, s. */
  elapsed: number;
  /** The race distance of the leader at which racing resumes, m. */
  restart: number;
}

/** Everything that changes in a race: plain data. */
export interface RaceState {
  readonly setup: RaceSetup;
  readonly random: Random;
  tick: number;
  /** Seconds since lights out, and 0 before. */
  time: number;
  phase: Phase;
  lights: number;
  /** The tick of lights out. It is a frame's, so that frames fall on round times. */
  readonly startTick: number;
  /** By entrant index. */
  readonly racers: readonly Racer[];
  /** Indices: by rank; the same as last announced; and by place on the lap from the start line. */
  readonly order: number[];
  readonly announced: number[];
  readonly road: number[];
  /** The race time at which each lap was first completed. */
  readonly firstAcross: number[];
  fastestLap: number | null;
  /** The race time at which the flag fell. */
  flagTime: number;
  yellow: number;
  /** How many cars are stalled: with none, no driver need look for one. */
  stalledCars: number;
  readonly safetyCar: SafetyCar;
  /** Since the last step returned. */
  events: RaceEvent[];
}

/** The state, with what is derived from its set-up. */
export interface Race extends RaceState {
  readonly course: Course;
  readonly notebook: Notebook;
}

/** Timed sessions start in a line on the run-up, people last, so that nobody waits for the AI at the end. */
function runUpSlots(track: Track, { entrants }: RaceSetup): GridSlot[] {
  const queue = entrants.toSorted((a, b) => Number(a.human) - Number(b.human));
  return entrants.map((entrant) => {
    const distance = -START.runUp - queue.indexOf(entrant) * START.runUpSpacing;
    return { distance, offset: valueAt(track, track.line.offset, distance) };
  });
}

function checkCount(what: string, count: number, most: number): void {
  if (!Number.isInteger(count) || count < 1 || count > most) {
    throw new InputError(`A race has 1 to ${most} ${what}, not ${count}.`);
  }
}

/** Pass the track when it is already built. */
export function createRace(asked: RaceSetup, track?: Track): Race {
  checkCount('cars', asked.entrants.length, MOST_CARS);
  checkCount('laps', asked.laps, MOST_LAPS);
  const course = createCourse(asked, track);
  const stream = seeded(asked.seed, 1);
  const slots = asked.session === 'race' ? course.track.grid : runUpSlots(course.track, asked);
  const racers = asked.entrants.map((_, index) => createRacer(asked, course, index, slots[index], stream));
  const notebook = createNotebook(course, asked, racers);
  const entrants = asked.entrants.map((entrant, index) => {
    const compound =
      entrant.compound ?? (asked.session === 'race' ? startingCompound(notebook.plans[index], asked.laps) : 'soft');
    racers[index].car.compound = compound;
    return { ...entrant, compound };
  });
  const indices = racers.map((racer) => racer.index);
  const race: Race = {
    setup: { ...asked, entrants },
    random: stream,
    tick: 0,
    time: 0,
    phase: 'grid',
    lights: 0,
    startTick:
      TICKS_PER_FRAME *
      Math.round((START.wait + (START.lights - 1) * START.lightEvery + between(stream, ...START.hold)) / FRAME),
    racers,
    order: [...indices],
    announced: [...indices],
    road: [...indices],
    firstAcross: [],
    fastestLap: null,
    flagTime: 0,
    yellow: 0,
    stalledCars: 0,
    safetyCar: { state: 'in', visible: false, distance: 0, offset: 0, speed: 0, byHost: false, elapsed: 0, restart: 0 },
    events: [],
    course,
    notebook,
  };
  fractional(race.safetyCar);
  return fractional(race, 'tick', 'lights', 'startTick', 'yellow', 'stalledCars');
}

export function announce(race: Race, happening: Happening, time: number = race.time): void {
  race.events.push({ time, ...happening });
}

/** The lap under way will not count as a best lap. */
export function voidLap(race: Race, { timing, id, status }: Racer): void {
  const timed = race.setup.session !== 'race' && timing.splits >= 0 && status !== 'finished';
  if (timed && timing.lapValid) announce(race, { type: 'lap-void', car: id });
  timing.lapValid = false;
}

export const hasStarted = ({ phase }: Race): boolean => phase !== 'grid' && phase !== 'lights';

export const leaderOf = (race: Race): Racer => race.racers[race.order[0]];

/** The car this many places further round the lap, whatever lap it is on. Negative looks behind. */
export function onRoad({ racers, road }: Race, racer: Racer, places: number): Racer {
  const index = racer.roadIndex + places;
  return racers[road[index >= road.length ? index - road.length : index < 0 ? index + road.length : index]];
}

/** A collision can swap two cars that are this close after the road has been sorted, m. */
const NUDGE = 1;

/** How far round the lap it is from one car to another, m. */
export function roadGap(race: Race, from: Racer, to: Racer): number {
  const gap = to.car.along - from.car.along;
  return gap < -NUDGE ? gap + race.course.track.length : gap;
}

/** Whether a driver's controls move their car now. Race control moves it in the pits, in a reset and after the flag. */
export const isSelfDriven = (race: Race, index: number): boolean => race.racers[index].status === 'running';
