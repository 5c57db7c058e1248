import type { CarSpec } from '../car/spec.ts';
import { hashText } from '../math/random.ts';
import { dragOf } from '../track/speed-profile.ts';
import { type CarClass, CLASSES } from '../tuning/classes.ts';
import { DRIVER_RATINGS, NEUTRAL_RATING, VEHICLE_RATINGS } from '../tuning/ratings.ts';

type DriverRating = keyof typeof DRIVER_RATINGS;
export type VehicleRating = keyof typeof VEHICLE_RATINGS;
export type DriverRatings = Readonly<Record<DriverRating, number>>;
export type VehicleRatings = Readonly<Record<VehicleRating, number>>;

export const DRIVER_RATING_NAMES = Object.keys(DRIVER_RATINGS) as DriverRating[];
export const VEHICLE_RATING_NAMES = Object.keys(VEHICLE_RATINGS) as VehicleRating[];

export const byRating = <Name extends string, T>(names: readonly Name[], value: (name: Name) => T): Record<Name, T> =>
  Object.fromEntries(names.map((name) => [name, value(name)])) as Record<Name, T>;

export const convert = ({ base, variance }: { base: number; variance: number }, rating: number): number =>
  base + ((rating - NEUTRAL_RATING) / NEUTRAL_RATING) * variance;

/** A driver's converted ratings, in the units of `DRIVER_RATINGS`. */
export type Skill = Readonly<Record<DriverRating, number>>;

export const skillOf = (ratings: DriverRatings): Skill =>
  byRating(DRIVER_RATING_NAMES, (name) => convert(DRIVER_RATINGS[name], ratings[name]));

function cubeRoot(nearOne: number): number {
  let root = 1;
  for (let i = 0; i < 5; i++) root = (2 * root + nearOne / (root * root)) / 3;
  return root;
}

/** `carId` decides which way this car's chassis pulls. */
export function specOf(carClass: CarClass, ratings: VehicleRatings, carId: string): CarSpec {
  const base = CLASSES[carClass];
  const value = byRating(VEHICLE_RATING_NAMES, (name) => convert(VEHICLE_RATINGS[name], ratings[name]));
  const weight = value.weightControl;

  return {
    carClass,
    length: base.length,
    width: base.width,
    mass: base.mass * weight,
    launch: base.launch / weight,
    power: (base.power * value.power) / weight,
    drag: (dragOf(base) * value.dragEfficiency) / weight,
    topSpeed: base.topSpeed * cubeRoot(value.power / value.dragEfficiency),
    grip: base.grip * value.mechanicalGrip,
    braking: (base.braking * value.braking) / weight,
    downforce: base.downforce + value.aero,
    stiffness: base.stiffness,
    turningRadius: base.turningRadius,
    tireWear: value.tireCare,
    pullSide: hashText(carId) & 1 ? 1 : -1,
  };
}
