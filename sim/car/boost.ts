import { BOOST } from '../tuning/boost.ts';
import { TICK } from '../tuning/clock.ts';
import { type Car, LONG_AGO } from './car.ts';

export const isBoosting = (car: Car): boolean => car.sinceBoost < BOOST.burst;

/** 0 until a burst ends, and 1 when the next is ready. */
export const boostCharge = (car: Car): number =>
  Math.min(1, Math.max(0, (car.sinceBoost - BOOST.burst) / BOOST.cooldown));

/** How far past hot the engine is, 0 to 1. */
export const overheat = (car: Car): number => (car.heat > BOOST.hot ? (car.heat - BOOST.hot) / (1 - BOOST.hot) : 0);

export function stepBoost(car: Car, pressed: boolean): void {
  if (car.sinceBoost < LONG_AGO) car.sinceBoost += TICK;
  if (pressed && boostCharge(car) === 1) car.sinceBoost = 0;
  if (isBoosting(car)) car.heat = Math.min(1, car.heat + (BOOST.heat * TICK) / BOOST.burst);
  else car.heat = Math.max(0, car.heat - BOOST.cooling * TICK);
}
