// Car against car: two boxes, parted along the axis on which they overlap least.
import { clamp, magnitude } from '../math/scalar.ts';
import { CONTACT } from '../tuning/contact.ts';
import type { Car } from './car.ts';
import { absorb } from './impact.ts';

export interface Collision {
  /** m/s. */
  readonly closing: number;
  /** How much of it the first car brought, 0 to 1. */
  readonly blame: number;
}

/** How far a car's body reaches from its centre along a unit vector, m. */
export const reachAlong = (car: Car, x: number, y: number): number =>
  (Math.abs(car.dirX * x + car.dirY * y) * car.spec.length + Math.abs(car.dirX * y - car.dirY * x) * car.spec.width) /
  2;

const inertia = ({ spec }: Car): number => (spec.mass * (spec.length * spec.length + spec.width * spec.width)) / 12;

/** The turning effect of a push along the normal, applied at the point of the car's body nearest to (x, y). */
function lever(car: Car, x: number, y: number, normalX: number, normalY: number): number {
  const { dirX, dirY, spec } = car;
  const ahead = clamp((x - car.x) * dirX + (y - car.y) * dirY, -spec.length / 2, spec.length / 2);
  const left = clamp((y - car.y) * dirX - (x - car.x) * dirY, -spec.width / 2, spec.width / 2);
  return ahead * (normalY * dirX - normalX * dirY) - left * (normalX * dirX + normalY * dirY);
}

function push(car: Car, normalX: number, normalY: number, impulse: number, arm: number): void {
  car.vx += (normalX * impulse) / car.spec.mass;
  car.vy += (normalY * impulse) / car.spec.mass;
  car.speed = magnitude(car.vx, car.vy);
  car.spin += (CONTACT.spinShare * arm * impulse) / inertia(car);
}

/** Whoever was moving at the other is to blame, in proportion. */
function blameOf(a: Car, b: Car, normalX: number, normalY: number): number {
  const fromA = Math.max(0, a.vx * normalX + a.vy * normalY);
  const fromB = Math.max(0, -(b.vx * normalX + b.vy * normalY));
  return fromA + fromB > 0 ? fromA / (fromA + fromB) : 0.5;
}

const damageShare = (blame: number): number =>
  CONTACT.innocentShare + (1 - CONTACT.innocentShare) * Math.min(1, 2 * blame);

/** Parts two cars that overlap, and trades momentum and damage between them. `damage` is a share of the full amount. */
export function collide(a: Car, b: Car, damage: number): Collision | null {
  const apartX = b.x - a.x;
  const apartY = b.y - a.y;
  let depth = Infinity;
  let normalX = 0;
  let normalY = 0;
  for (let axis = 0; axis < 4; axis++) {
    const { dirX, dirY } = axis < 2 ? a : b;
    const x = axis & 1 ? dirX : -dirY;
    const y = axis & 1 ? dirY : dirX;
    const apart = apartX * x + apartY * y;
    const overlap = reachAlong(a, x, y) + reachAlong(b, x, y) - Math.abs(apart);
    if (overlap <= 0) return null;
    if (overlap >= depth) continue;
    depth = overlap;
    normalX = apart < 0 ? -x : x;
    normalY = apart < 0 ? -y : y;
  }

  const massA = a.spec.mass;
  const massB = b.spec.mass;
  const shareA = massB / (massA + massB);
  a.x -= normalX * depth * shareA;
  a.y -= normalY * depth * shareA;
  b.x += normalX * depth * (1 - shareA);
  b.y += normalY * depth * (1 - shareA);

  const closing = (a.vx - b.vx) * normalX + (a.vy - b.vy) * normalY;
  const blame = blameOf(a, b, normalX, normalY);
  if (closing <= 0) return { closing: 0, blame };

  const parting = Math.max(closing * CONTACT.carRestitution, closing > CONTACT.graze ? CONTACT.shove : 0);
  const impulse = (closing + parting) * massA * shareA;
  const middleX = (a.x + b.x) / 2;
  const middleY = (a.y + b.y) / 2;
  push(a, normalX, normalY, -impulse, lever(a, middleX, middleY, normalX, normalY));
  push(b, normalX, normalY, impulse, lever(b, middleX, middleY, normalX, normalY));
  absorb(a, closing, damage * CONTACT.carShare * damageShare(blame));
  absorb(b, closing, damage * CONTACT.carShare * damageShare(1 - blame));
  return { closing, blame };
}
