// The garage's ten places, and the model of car that stands in each.

import { byRating, VEHICLE_RATING_NAMES, type VehicleRatings } from '../drivers/ratings.ts';
import type { CarClass } from '../tuning/classes.ts';
import { MODEL_ROWS } from '../tuning/models.ts';

export interface Model {
  readonly name: string;
  readonly carClass: CarClass;
  /** Parts. */
  readonly price: number;
  /** As it leaves the dealer. */
  readonly color: string;
  readonly number: number;
  readonly ratings: VehicleRatings;
  readonly character: string;
}

/** By slot. Slots 0 to 8 are bays 1 to 9: three each of formula, GT and club. */
export const MODELS: readonly Model[] = MODEL_ROWS.map(
  ([name, carClass, price, color, number, ratings, character]) => ({
    name,
    carClass,
    price,
    color,
    number,
    character,
    ratings: byRating(VEHICLE_RATING_NAMES, (rating) => ratings[VEHICLE_RATING_NAMES.indexOf(rating)]),
  }),
);

/** Holds the car that a career starts with. */
export const FIRST_SLOT = 6;
/** Out front. The yard lends a car of whichever class is being raced. */
export const LOANER_SLOT = 9;

/** Picks a model's body and stripes. */
export const designOf = (slot: number): number => slot * 7;
