// What a hit costs: nothing, some guard, or the car itself.
import { BOOST } from '../tuning/boost.ts';
import { CONDITION } from '../tuning/condition.ts';
import { CONTACT } from '../tuning/contact.ts';
import type { Car } from './car.ts';
import { harm } from './condition.ts';

const REFERENCE_SPEED = 85 / 3.6;
const energyPastThreshold = (speed: number): number => speed * speed - CONTACT.crash * CONTACT.crash;

/** Shares out a blow that would take `chassis` from the chassis, within what one step may take. */
function batter(car: Car, chassis: number, scale: number): void {
  const { crashShare, mostPerStep } = CONDITION;
  const loss = (share: number): number => {
    const ratio = share / crashShare.chassis;
    return (
      scale * (Math.min(mostPerStep, (car.battered + chassis) * ratio) - Math.min(mostPerStep, car.battered * ratio))
    );
  };
  harm(car.condition, loss(crashShare.engine), loss(crashShare.tires), loss(crashShare.chassis));
  car.battered += chassis;
}

/** `closing` is the speed into the obstacle, m/s, and `scale` the share of full damage that this car takes. */
export function absorb(car: Car, closing: number, scale: number): void {
  if (closing <= CONTACT.graze) return;
  const crashed = closing > CONTACT.crash;
  if (!crashed && (car.sinceHit < CONTACT.grazeEvery || car.sinceBoost < BOOST.ignoresGrazes)) return;

  const cost = Math.min(CONTACT.grazeMost, (closing - CONTACT.graze) * CONTACT.grazeCost);
  const unguarded = Math.max(0, cost - car.guard) * CONTACT.unguardedCost;
  car.guard = Math.max(0, car.guard - cost);
  car.sinceHit = 0;
  const crash = crashed
    ? (CONTACT.chassisAt85 * energyPastThreshold(closing)) / energyPastThreshold(REFERENCE_SPEED)
    : 0;
  batter(car, unguarded + crash, scale);
}
