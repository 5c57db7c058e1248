// A frame as numbers in the order of `fields.ts`, and back. Written out, because going through those lists by name is
// several times as slow.
import { type CarFrame, DRS_STATES, type Frame, PHASES, SAFETY_CAR_STATES, STATUSES } from '../../race/frame.ts';
import { SURFACE_NAMES } from '../../tuning/surfaces.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';

export const raceNumbers = ({ tick, time, phase, lights, yellow, safetyCar: car }: Frame): number[] => [
  tick,
  time,
  PHASES.indexOf(phase),
  lights,
  yellow,
  SAFETY_CAR_STATES.indexOf(car.state),
  car.visible ? 1 : 0,
  car.distance,
  car.offset,
  car.speed,
];

export function frameFrom(n: ArrayLike<number>, cars: CarFrame[]): Frame {
  let at = 0;
  return {
    tick: n[at++],
    time: n[at++],
    phase: PHASES[n[at++]],
    lights: n[at++],
    yellow: n[at++],
    safetyCar: {
      state: SAFETY_CAR_STATES[n[at++]],
      visible: n[at++] === 1,
      distance: n[at++],
      offset: n[at++],
      speed: n[at++],
    },
    cars,
  };
}

export function carNumbers(car: CarFrame): number[] {
  const { level, ceiling } = car.condition;
  return [
    car.x,
    car.y,
    car.heading,
    car.distance,
    car.speed,
    car.gap,
    car.interval,
    car.spin,
    car.drift,
    car.steer,
    car.throttle,
    car.brake,
    car.slide,
    car.tow,
    car.charge,
    car.heat,
    car.tread,
    level.engine,
    level.tires,
    level.chassis,
    ceiling.engine,
    ceiling.tires,
    ceiling.chassis,
    car.guard,
    SURFACE_NAMES.indexOf(car.surface),
    car.boosting ? 1 : 0,
    DRS_STATES.indexOf(car.drs),
    car.rank,
    car.lap,
    car.lapsDown,
    car.intervalLaps,
    STATUSES.indexOf(car.status),
    COMPOUND_NAMES.indexOf(car.compound),
    car.scraping ? 1 : 0,
    car.horn ? 1 : 0,
    car.ghost ? 1 : 0,
    car.pitCalled ? 1 : 0,
    car.blueFlag ? 1 : 0,
    car.wrongWay ? 1 : 0,
    car.autopilot ? 1 : 0,
  ];
}

export function carFrom(n: ArrayLike<number>): CarFrame {
  let at = 0;
  return {
    x: n[at++],
    y: n[at++],
    heading: n[at++],
    distance: n[at++],
    speed: n[at++],
    gap: n[at++],
    interval: n[at++],
    spin: n[at++],
    drift: n[at++],
    steer: n[at++],
    throttle: n[at++],
    brake: n[at++],
    slide: n[at++],
    tow: n[at++],
    charge: n[at++],
    heat: n[at++],
    tread: n[at++],
    condition: {
      level: { engine: n[at++], tires: n[at++], chassis: n[at++] },
      ceiling: { engine: n[at++], tires: n[at++], chassis: n[at++] },
    },
    guard: n[at++],
    surface: SURFACE_NAMES[n[at++]],
    boosting: n[at++] === 1,
    drs: DRS_STATES[n[at++]],
    rank: n[at++],
    lap: n[at++],
    lapsDown: n[at++],
    intervalLaps: n[at++],
    status: STATUSES[n[at++]],
    compound: COMPOUND_NAMES[n[at++]],
    scraping: n[at++] === 1,
    horn: n[at++] === 1,
    ghost: n[at++] === 1,
    pitCalled: n[at++] === 1,
    blueFlag: n[at++] === 1,
    wrongWay: n[at++] === 1,
    autopilot: n[at++] === 1,
  };
}
