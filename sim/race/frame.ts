// What can be seen of a race at one tick. The feed is these frames and the events between them.
import { type Condition, newCondition } from '../car/condition.ts';
import type { Surface } from '../tuning/surfaces.ts';
import type { Compound } from '../tuning/tread.ts';

/** `finishing` runs from the leader's flag until the last car is classified. */
export const PHASES = ['grid', 'lights', 'racing', 'finishing', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

/** `recovering` is being reset to the track. */
export const STATUSES = ['running', 'pit', 'recovering', 'finished', 'retired'] as const;
export type Status = (typeof STATUSES)[number];

/** `armed` opens at the next zone. */
export const DRS_STATES = ['off', 'armed', 'open'] as const;
type DrsState = (typeof DRS_STATES)[number];

/** `ending`: it is leaving, and the race restarts at the line. `cool-down`: it leads the finishers round. */
export const SAFETY_CAR_STATES = ['in', 'out', 'ending', 'cool-down'] as const;
export type SafetyCarState = (typeof SAFETY_CAR_STATES)[number];

/** What can be seen and heard of any car, on a circuit or off it. */
export interface CarSight {
  x: number;
  y: number;
  heading: number;
  /** m/s, never negative. */
  speed: number;
  /** From the heading to the way that it travels, rad: about pi in reverse. */
  drift: number;
  /** rad/s, anticlockwise. */
  spin: number;
  steer: number;
  throttle: number;
  brake: number;
  horn: boolean;
  /** How hard the tires are scrubbing, 0 to 1. */
  slide: number;
  surface: Surface;
  /** Against a wall now. */
  scraping: boolean;
  condition: Condition;
  /** 0 to 100. */
  guard: number;
  boosting: boolean;
  /** How far the next boost has charged, 0 to 1. */
  charge: number;
  /** Of the engine, 0 to 1. */
  heat: number;
  /** How deep in a wake, 0 to 1. */
  tow: number;
}

export interface CarFrame extends CarSight {
  status: Status;
  /** Passes through other cars, so it is drawn faint. */
  ghost: boolean;
  rank: number;
  /** Covered since the start line, m: negative on the grid. Modulo the lap, it is where the car is. */
  distance: number;
  /** The one that it is on, from 1, and never past the last. */
  lap: number;
  /** Seconds behind the leader and the car ahead. In a timed session, between best laps, and 0 without one. */
  gap: number;
  interval: number;
  /** Whole laps behind the leader and the car ahead. */
  lapsDown: number;
  intervalLaps: number;
  drs: DrsState;
  compound: Compound;
  /** Rubber left, 1 to 0. */
  tread: number;
  /** Will take the next pit entry. */
  pitCalled: boolean;
  blueFlag: boolean;
  wrongWay: boolean;
  /** A person's car that the AI is driving for them. */
  autopilot: boolean;
}

export interface SafetyCarFrame {
  state: SafetyCarState;
  /** Whether it is on the road. If not, its place means nothing. */
  visible: boolean;
  /** Track coordinates, m: `poseAt` gives its place in the world. */
  distance: number;
  offset: number;
  speed: number;
}

export interface Frame {
  /** Steps since the race was created. */
  tick: number;
  /** Seconds since lights out, and 0 before. */
  time: number;
  phase: Phase;
  /** Start lights lit, 0 to 5. */
  lights: number;
  /** Bit n is set while sector n + 1 is under a yellow flag. */
  yellow: number;
  safetyCar: SafetyCarFrame;
  /** By entrant index. */
  cars: CarFrame[];
}

/** `sector` counts from 0. */
export const isYellow = ({ yellow }: Pick<Frame, 'yellow'>, sector: number): boolean => (yellow & (1 << sector)) !== 0;

/** As they are shown, from 1. */
export const yellowSectors = (frame: Pick<Frame, 'yellow'>): number[] =>
  [1, 2, 3].filter((sector) => isYellow(frame, sector - 1));

/** Room for the fields to be set in. */
export const blankCar = (): CarFrame => ({ condition: newCondition() }) as CarFrame;
export const blankFrame = (cars: number): Frame =>
  ({ safetyCar: {}, cars: Array.from({ length: cars }, blankCar) }) as Frame;
