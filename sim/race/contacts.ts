import { type Collision, collide } from '../car/collision.ts';
import { CONTACT } from '../tuning/contact.ts';
import { STEWARDS } from '../tuning/race-control.ts';
import { announce, onRoad, type Race } from './race.ts';
import type { Racer } from './racer.ts';
import { penalise } from './stewards.ts';

/** Along the centre line, m: two cars that touch inside a tight corner can be this far apart by that measure. */
const NEAR = 16;
/** Parting one pair can press another together, so a pile-up takes several passes. */
const MOST_PASSES = 4;

function report(race: Race, a: Racer, b: Racer, { closing, blame }: Collision): void {
  const [culprit, victim] = blame >= 0.5 ? [a, b] : [b, a];
  a.lastTouch = b.lastTouch = race.time;
  if (race.time - a.touched[b.index] < STEWARDS.contactEvery) return;
  a.touched[b.index] = b.touched[a.index] = race.time;
  announce(race, { type: 'contact', car: culprit.id, other: victim.id, speed: Math.round(closing * 10) / 10 });
  // Nobody is blamed for meeting a car that had stopped in the road.
  const avoidable = victim.stalled === 0 && victim.status === 'running' && culprit.status === 'running';
  if (avoidable && closing > CONTACT.crash && Math.max(blame, 1 - blame) >= STEWARDS.blame) {
    penalise(race, culprit, 'collision', STEWARDS.penalty);
  }
}

function touch(race: Race, a: Racer, b: Racer): boolean {
  const { course } = race;
  const collision = collide(a.car, b.car, a.status === 'finished' || b.status === 'finished' ? 0 : course.damage);
  if (!collision) return false;
  a.car.surface = course.arrive(a.car);
  b.car.surface = course.arrive(b.car);
  report(race, a, b, collision);
  return true;
}

/** Only neighbours on the lap can touch, so a bridge or two close straights need no care. */
function partNeighbours(race: Race): boolean {
  const { racers } = race;
  const { length } = race.course.track;
  let touched = false;
  for (const racer of racers) {
    if (racer.ghost) continue;
    const { car } = racer;
    const reach = car.spec.length * car.spec.length + car.spec.width * car.spec.width;
    for (let places = 1; places < racers.length; places++) {
      const other = onRoad(race, racer, places);
      const apart = Math.abs(other.car.along - car.along);
      if (apart > NEAR && apart < length - NEAR) break;
      const x = other.car.x - car.x;
      const y = other.car.y - car.y;
      if (x * x + y * y < reach && !other.ghost && touch(race, racer, other)) touched = true;
    }
  }
  return touched;
}

export function resolveContacts(race: Race): void {
  for (let passes = 0; passes < MOST_PASSES; passes++) if (!partNeighbours(race)) return;
}
