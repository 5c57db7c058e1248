// A track as one race's cars meet it. The server and the browser's prediction both drive through `driveOnCourse`.
import type { Car } from '../car/car.ts';
import { type Controls, IDLE } from '../car/controls.ts';
import { stepCar } from '../car/step-car.ts';
import type { Overlap, Surroundings } from '../car/surroundings.ts';
import { wrap, wrapSigned } from '../math/scalar.ts';
import { buildTrack } from '../track/build-track.ts';
import { isWithin, locate, type Place, poseAt, segmentAt } from '../track/place.ts';
import { lapSpeeds } from '../track/speed-profile.ts';
import type { Track } from '../track/track.ts';
import { CLASSES } from '../tuning/classes.ts';
import { CONDITION, DAMAGE } from '../tuning/condition.ts';
import type { Surface } from '../tuning/surfaces.ts';
import { TREAD } from '../tuning/tread.ts';
import { edgeSteer } from './edge-assist.ts';
import type { RaceSetup } from './setup.ts';
import { findWall, surfaceAt, wallClearance } from './trackside.ts';

export interface CircuitCar extends Car, Place {
  /** Covered since the start line, m: negative on the grid, and it falls in reverse. */
  distance: number;
  /** Race control keeps it still, whatever the driver does. */
  held: boolean;
  /** Race control holds it to this, m/s. */
  limit: number;
  /** The zone in which its DRS may open, or -1. */
  drsZone: number;
}

/** Above any speed, m/s, and unlike Infinity it survives JSON. */
export const NO_LIMIT = 1000;

export class Course implements Surroundings<CircuitCar> {
  readonly damage: number;
  readonly engineWear: number;
  readonly tireWear: number;
  readonly treadWear: number;
  /** A perfect lap in a neutral new car: the speed at each sample, m/s, the time to reach it, and its whole time, s. */
  readonly speeds: Float64Array;
  readonly times: Float64Array;
  readonly lapTime: number;

  constructor(
    readonly track: Track,
    { carClass, laps, session, damage }: RaceSetup,
  ) {
    this.speeds = lapSpeeds(track.line, CLASSES[carClass]);
    let time = 0;
    this.times = this.speeds.map((speed, i) => {
      const reached = time;
      time += track.line.span[i] / speed;
      return reached;
    });
    this.lapTime = time;

    const wear = session === 'race' ? 1 : session === 'qualifying' ? CONDITION.qualifyingWear : 0;
    this.damage = session === 'trial' ? 0 : DAMAGE[damage];
    this.engineWear = (wear * CONDITION.raceWear.engine) / (laps * time);
    this.tireWear = (wear * CONDITION.raceWear.tires) / (laps * track.length);
    this.treadWear = session === 'race' ? 1 / (Math.max(laps, TREAD.shortestRace) * track.length) : 0;
  }

  speedLimit(car: CircuitCar): number {
    return car.limit;
  }

  arrive(car: CircuitCar): Surface {
    const before = car.along;
    locate(this.track, car);
    const moved = car.along - before;
    car.distance += Math.abs(moved) * 2 < this.track.length ? moved : wrapSigned(moved, this.track.length);
    return surfaceAt(this.track, car);
  }

  clearance(car: CircuitCar): number {
    return wallClearance(this.track, car);
  }

  findWall(car: CircuitCar, overlap: Overlap): boolean {
    return findWall(this.track, car, overlap);
  }

  edgeSteer(car: CircuitCar): number {
    return edgeSteer(this.track, car);
  }
}

/** Pass the track when it is already built. */
export const createCourse = (setup: RaceSetup, track: Track = buildTrack(setup.circuit)): Course =>
  new Course(track, setup);

const HOLD: Readonly<Controls> = { ...IDLE, handbrake: true };

export function driveOnCourse(course: Course, car: CircuitCar, controls: Readonly<Controls>): void {
  car.drsOpen = car.drsZone >= 0 && car.brake === 0 && isWithin(course.track.drsZones[car.drsZone], car.along);
  stepCar(car, car.held ? HOLD : controls, course);
}

/** Puts a car at a race distance and an offset, without turning it. */
export function placeCar(track: Track, car: CircuitCar, distance: number, offset: number): void {
  const { x, y } = poseAt(track, distance, offset);
  car.x = x;
  car.y = y;
  car.distance = distance;
  car.along = wrap(distance, track.length);
  car.segment = segmentAt(track, distance);
  car.offset = offset;
}

/** When the reference lap, repeated, reaches a race distance, s. */
export const referenceTime = ({ track, times, lapTime }: Course, distance: number): number =>
  Math.floor(distance / track.length) * lapTime + times[segmentAt(track, distance)];
