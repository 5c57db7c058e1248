// The yard and the streets as a car meets them. The server and the browser's prediction both drive through `driveAbout`.
import { type Car, createCar, LONG_AGO } from '../car/car.ts';
import { type Condition, isWrecked } from '../car/condition.ts';
import { type Controls, IDLE } from '../car/controls.ts';
import type { CarSpec } from '../car/spec.ts';
import { stepCar } from '../car/step-car.ts';
import type { Overlap, Surroundings } from '../car/surroundings.ts';
import { NO_LIMIT } from '../race/course.ts';
import type { Pose } from '../track/place.ts';
import { TICK } from '../tuning/clock.ts';
import { CONDITION } from '../tuning/condition.ts';
import { GARAGE } from '../tuning/garage.ts';
import { STREETS } from '../tuning/streets.ts';
import { district, surfaceAt } from './district/district.ts';
import { GATE, isOnPremises } from './premises.ts';
import { bodyOf, gapTo, overlaps, type Shape } from './shape.ts';
import { NEAR } from './shape-grid.ts';

export interface GarageCar extends Car {
  /** The gate opens for it. For any other car the gate is a wall. */
  cleared: boolean;
  /** Seconds since its horn last began to sound. */
  sinceHonk: number;
}

export const createGarageCar = (spec: CarSpec, pose: Pose, condition: Condition): GarageCar => ({
  ...createCar(spec, pose, condition),
  cleared: false,
  sinceHonk: LONG_AGO,
});

function wallsNear(car: GarageCar): readonly Shape[] {
  const solids = district().solids.near(car);
  return car.cleared || gapTo(GATE, car) > NEAR ? solids : [...solids, GATE];
}

const found: Overlap = { depth: 0.5, normalX: 0.5, normalY: 0.5 };

const YARD: Surroundings<GarageCar> = {
  damage: 0,
  engineWear: 0,
  tireWear: 0,
  treadWear: 0,
  speedLimit: () => GARAGE.speedLimit,
  arrive: surfaceAt,
  clearance: (car) => wallsNear(car).reduce((least, wall) => Math.min(least, gapTo(wall, car)), NEAR),
  findWall(car, overlap) {
    const body = bodyOf(car);
    overlap.depth = 0;
    for (const wall of wallsNear(car)) {
      if (overlaps(body, wall, found) && found.depth > overlap.depth) Object.assign(overlap, found);
    }
    return overlap.depth > 0;
  },
  // Leaving the road is the driver's choice here.
  edgeSteer: () => 0,
};

const ROAD: Surroundings<GarageCar> = {
  ...YARD,
  damage: 1,
  engineWear: CONDITION.engineWear,
  tireWear: CONDITION.tireWear,
  speedLimit: () => NO_LIMIT,
};

const OFF_ROAD: Surroundings<GarageCar> = { ...ROAD, tireWear: CONDITION.tireWear * STREETS.roughWear };

/** On the streets, where it wears and can be damaged. */
export const isOut = (car: GarageCar): boolean => car.cleared && !isOnPremises(car);

/** Brings a car to rest without reversing it. `forward` is its speed along its nose, m/s. */
export const stopping = (forward: number): Controls => ({
  ...IDLE,
  brake: Number(forward > 1),
  handbrake: forward <= 1,
});

/** Without `controls`, nobody is driving. */
export function driveAbout(car: GarageCar, controls: Readonly<Controls> | undefined, horn = controls?.horn): void {
  if (horn && car.sinceHonk >= GARAGE.honkEvery) car.sinceHonk = 0;
  else if (car.sinceHonk < LONG_AGO) car.sinceHonk += TICK;
  const around = !isOut(car) ? YARD : car.surface === 'tarmac' || car.surface === 'kerb' ? ROAD : OFF_ROAD;
  const stranded = isWrecked(car.condition) || !(car.cleared || isOnPremises(car));
  stepCar(car, stranded || !controls ? stopping(car.vx * car.dirX + car.vy * car.dirY) : controls, around);
  car.horn = car.sinceHonk < GARAGE.honk;
}
