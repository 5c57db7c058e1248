import { TICK } from '../tuning/clock.ts';
import { START, STEWARDS } from '../tuning/race-control.ts';
import { announce, type Race } from './race.ts';
import { penalise } from './stewards.ts';

function catchJumpStarts(race: Race): void {
  for (const racer of race.racers) {
    const { car } = racer;
    if (car.held || Math.abs(car.distance - race.course.track.grid[racer.index].distance) < START.jump) continue;
    const jumped = car.distance > race.course.track.grid[racer.index].distance;
    car.held = true;
    car.vx = car.vy = car.speed = car.throttle = 0;
    if (jumped) penalise(race, racer, 'jump-start', STEWARDS.jumpStart);
  }
}

/** One tick of the grid and the lights. In a race, cars are free to move, and to jump, from the first light. */
export function runStart(race: Race): void {
  const elapsed = race.tick * TICK;
  if (elapsed < START.wait) return;
  const out = race.tick >= race.startTick;
  if (out || (race.phase === 'grid' && race.setup.session === 'race')) {
    for (const { car } of race.racers) car.held = false;
  }
  race.phase = out ? 'racing' : 'lights';
  race.lights = out ? 0 : Math.min(START.lights, 1 + Math.floor((elapsed - START.wait) / START.lightEvery));
  if (out) announce(race, { type: 'start-lights-out' });
  else catchJumpStarts(race);
}
