import type { Controls } from '../car/controls.ts';
import { aiControls } from '../drivers/ai.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../tuning/clock.ts';
import { resolveContacts } from './contacts.ts';
import { driveOnCourse } from './course.ts';
import { detectDrs } from './drs.ts';
import type { RaceEvent } from './events.ts';
import { closeRace } from './finish.ts';
import { showFlags } from './flags.ts';
import { announceOvertakes, sortOrder, sortRoad } from './order.ts';
import { guideThroughPits, watchPitEntry } from './pit-stop.ts';
import { hasStarted, type Race, voidLap } from './race.ts';
import type { Racer } from './racer.ts';
import { guideReset, watchForRetirement } from './recovery.ts';
import { directSafetyCar, moveSafetyCar } from './safety-car.ts';
import { runStart } from './start.ts';
import { reportWallHit, watchTrackLimits } from './stewards.ts';
import { timeCar } from './timing.ts';
import { findWakes } from './wakes.ts';

function chooseDriver(race: Race, racer: Racer, given: Readonly<Controls> | undefined): void {
  if (racer.pit || racer.reset) return;
  racer.automatic = given === undefined || racer.status !== 'running';
  if (!racer.automatic) return;
  if (racer.human && race.time > 0) voidLap(race, racer);
  aiControls(race, racer);
}

function moveRacer(race: Race, racer: Racer, given: Readonly<Controls> | undefined): void {
  const before = racer.car.distance;
  if (racer.pit) guideThroughPits(race, racer, racer.pit);
  else if (racer.reset) guideReset(race, racer, racer.reset);
  else {
    driveOnCourse(race.course, racer.car, given === undefined || racer.automatic ? racer.controls : given);
    if (racer.car.wallHit > 0) reportWallHit(race, racer);
  }
  if (race.time > 0) timeCar(race, racer, before);
}

/** Race control, which need not look at every tick. */
function officiate(race: Race): void {
  sortOrder(race);
  for (const racer of race.racers) {
    watchForRetirement(race, racer);
    if (racer.status !== 'running') continue;
    watchPitEntry(race, racer);
    watchTrackLimits(race, racer);
  }
  if (race.setup.session === 'race') {
    announceOvertakes(race);
    findWakes(race);
    detectDrs(race);
    directSafetyCar(race);
  }
  showFlags(race);
  closeRace(race);
}

const NO_EVENTS: readonly RaceEvent[] = [];

/**
 * Moves the race on by one tick, in place, and returns what happened.
 * `controls` is by entrant index. The AI drives any car that has none: gently, if it is a person's.
 */
export function stepRace(race: Race, controls: readonly (Readonly<Controls> | undefined)[] = []): readonly RaceEvent[] {
  const surveying = ++race.tick % TICKS_PER_FRAME === 0;
  if (hasStarted(race)) race.time = (race.tick - race.startTick) / TICKS_PER_SECOND;
  else runStart(race);
  // Everybody looks before anybody moves, so that all see the same road.
  for (const racer of race.racers) chooseDriver(race, racer, controls[racer.index]);
  for (const racer of race.racers) moveRacer(race, racer, controls[racer.index]);
  sortRoad(race);
  resolveContacts(race);
  moveSafetyCar(race);
  if (surveying && hasStarted(race)) officiate(race);

  if (race.events.length === 0) return NO_EVENTS;
  const events = race.events.sort((a, b) => a.time - b.time);
  race.events = [];
  return events;
}

/** Steps to the next frame of the feed, and returns what happened. `controls` is asked before each tick. */
export function stepToFrame(race: Race, controls?: () => readonly (Readonly<Controls> | undefined)[]): RaceEvent[] {
  const events: RaceEvent[] = [];
  do for (const event of stepRace(race, controls?.())) events.push(event);
  while (race.tick % TICKS_PER_FRAME !== 0);
  return events;
}
