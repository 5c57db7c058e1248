// The AI driver. It decides 20 times a second, and drives through the same controls as a person.
import type { Controls } from '../car/controls.ts';
import { fractional } from '../math/fractional.ts';
import type { Race } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { TICKS_PER_FRAME } from '../tuning/clock.ts';
import { pace, steer } from './driving.ts';
import { clearIntent, type Intent, UNBOUNDED } from './intent.ts';
import { lookToNextCorner, makeMistake } from './mistakes.ts';
import { updateNotes } from './pace.ts';
import { chooseLane } from './racecraft.ts';
import { pullOver, rejoin } from './rejoin.ts';
import { considerStop } from './strategy.ts';
import { readTraffic } from './traffic.ts';

const intent: Intent = fractional(
  {
    lane: 0,
    lowest: -UNBOUNDED,
    highest: UNBOUNDED,
    speed: UNBOUNDED,
    effort: 1,
    late: 0,
    queue: 0,
    half: 0,
    courtesy: 0,
    hazard: -1,
    detour: 0,
    alongside: -1,
    blocker: -1,
  },
  'lane',
  'half',
  'courtesy',
  'hazard',
  'detour',
  'alongside',
  'blocker',
);

function decide(race: Race, racer: Racer): void {
  racer.controls.boost = racer.controls.handbrake = false;
  if (racer.status === 'retired') {
    pullOver(race, racer);
    return;
  }
  clearIntent(intent);
  intent.effort = updateNotes(race.notebook.notes[racer.index], race.course.track, racer);
  lookToNextCorner(race, racer);
  considerStop(race, racer);
  if (!racer.ghost) readTraffic(race, racer, intent);
  racer.mind.rejoining = rejoin(race, racer, intent);
  if (!racer.mind.rejoining) {
    if (!racer.ghost) chooseLane(race, racer, intent);
    racer.mind.half = intent.lane;
    pace(race, racer, intent, steer(race, racer, intent));
  }
  makeMistake(race, racer, intent);
}

/** Call it once a tick. Drivers take turns to decide, so that every tick costs the same. */
export function aiControls(race: Race, racer: Racer): Readonly<Controls> {
  if (race.time > racer.mind.reaction && (race.tick + racer.index) % TICKS_PER_FRAME === 0) decide(race, racer);
  return racer.controls;
}
