// Moves a car through its surroundings, and off any wall that it meets.
import { magnitude, smoothstep } from '../math/scalar.ts';
import { TICK } from '../tuning/clock.ts';
import { CONTACT } from '../tuning/contact.ts';
import type { Car } from './car.ts';
import { absorb } from './impact.ts';
import type { Overlap, Surroundings } from './surroundings.ts';

const overlap: Overlap = { depth: 0.5, normalX: 0.5, normalY: 0.5 };

/** Swings whichever end of the car leads into the wall away from it. */
function lineUp(car: Car, { normalX, normalY }: Overlap): void {
  const into = -(car.dirX * normalX + car.dirY * normalY);
  const leading = car.vx * car.dirX + car.vy * car.dirY < 0 ? -into : into;
  if (leading <= 0) return;
  const away = Math.sign((car.dirX * normalY - car.dirY * normalX) * into);
  const glancing = 1 - smoothstep(CONTACT.linesUp[0], CONTACT.linesUp[1], leading);
  const spin = Math.min(CONTACT.lineUpMost, leading * CONTACT.lineUp) * glancing;
  if (car.spin * away < spin) car.spin = away * spin;
}

function rebound(car: Car, wall: Overlap): void {
  const { depth, normalX, normalY } = wall;
  car.x += normalX * depth;
  car.y += normalY * depth;
  const closing = -(car.vx * normalX + car.vy * normalY);
  car.wallHit = Math.max(car.wallHit, closing, 0);
  if (closing <= 0) return;

  lineUp(car, wall);
  const headOn = smoothstep(CONTACT.glancing[0], CONTACT.glancing[1], closing / car.speed);
  const out = Math.max(closing * CONTACT.restitution * headOn, closing > CONTACT.graze ? CONTACT.shove : 0);
  const along = car.vy * normalX - car.vx * normalY;
  const kept = Math.sign(along) * Math.max(0, Math.abs(along) - closing * CONTACT.wallFriction);
  car.vx = out * normalX - kept * normalY;
  car.vy = out * normalY + kept * normalX;
  car.speed = magnitude(out, kept);
}

export function move<C extends Car>(car: C, around: Surroundings<C>): void {
  const travel = car.speed * TICK;
  car.wallHit = -1;
  if (around.clearance(car) > travel + (car.spec.length + car.spec.width) * 0.42) {
    car.x += car.vx * TICK;
    car.y += car.vy * TICK;
    car.surface = around.arrive(car);
    return;
  }

  const moves = Math.max(1, Math.ceil(travel / CONTACT.longestMove));
  for (let done = 0; done < moves; done++) {
    car.x += (car.vx * TICK) / moves;
    car.y += (car.vy * TICK) / moves;
    car.surface = around.arrive(car);
    // Twice, for a corner where leaving one wall enters another.
    for (let walls = 0; walls < 2 && around.findWall(car, overlap); walls++) {
      rebound(car, overlap);
      car.surface = around.arrive(car);
    }
  }
  absorb(car, car.wallHit, around.damage);
}
