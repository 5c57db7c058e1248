// Every field of a frame, and how finely the feed carries it. Changing these lists changes the replay format.
import { newCondition, SUBSYSTEMS } from '../../car/condition.ts';
import { type CarFrame, DRS_STATES, type Frame, PHASES, SAFETY_CAR_STATES, STATUSES } from '../../race/frame.ts';
import { MOST_CARS } from '../../race/setup.ts';
import { TICKS_PER_SECOND } from '../../tuning/clock.ts';
import { SURFACE_NAMES } from '../../tuning/surfaces.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';

export interface Field<T> {
  /** Written out for each field: looking fields up by name makes a frame half as slow again to encode. */
  readonly get: (from: T) => number;
  readonly stepsPerUnit: number;
  readonly set: (to: T, steps: number) => void;
  /** Whether it is expected to keep its rate of change, rather than its value. */
  readonly moving: boolean;
  /** In steps. */
  readonly least: number;
  readonly most: number;
}

type KeysOf<T, Value> = { [Key in keyof T]: T[Key] extends Value ? Key : never }[keyof T];
type Get<T, Value = number> = (from: T) => Value;

const FAR = 0x3fff_ffff;

function amount<T>(key: KeysOf<T, number>, get: Get<T>, stepsPerUnit: number, least = -FAR, most = FAR): Field<T> {
  return {
    get,
    stepsPerUnit,
    set: (to, steps) => {
      (to[key] as number) = steps / stepsPerUnit;
    },
    moving: false,
    least: Math.max(-FAR, least * stepsPerUnit),
    most: Math.min(FAR, most * stepsPerUnit),
  };
}

const motion = <T>(key: KeysOf<T, number>, get: Get<T>, stepsPerUnit: number, least = -FAR): Field<T> => ({
  ...amount(key, get, stepsPerUnit, least),
  moving: true,
});

const share = <T>(key: KeysOf<T, number>, get: Get<T>, steps: number): Field<T> => amount(key, get, steps, 0, 1);

const choice = <T, Key extends keyof T>(key: Key, get: Get<T, T[Key]>, options: readonly T[Key][]): Field<T> => ({
  get: (from) => options.indexOf(get(from)),
  stepsPerUnit: 1,
  set: (to, steps) => {
    to[key] = options[steps];
  },
  moving: false,
  least: 0,
  most: options.length - 1,
});

const flag = <T>(key: KeysOf<T, boolean>, get: Get<T, boolean>): Field<T> =>
  choice(key, get as Get<T, T[typeof key]>, [false, true] as T[typeof key][]);

const within = <T, Part>(part: (whole: T) => Part, field: Field<Part>): Field<T> => ({
  ...field,
  get: (from) => field.get(part(from)),
  set: (to, steps) => field.set(part(to), steps),
});

const safetyCar = (field: Field<Frame['safetyCar']>): Field<Frame> => within((frame) => frame.safetyCar, field);

/** The tick comes first. */
export const RACE_FIELDS: readonly Field<Frame>[] = [
  motion('tick', (frame) => frame.tick, 1, 0),
  motion('time', (frame) => frame.time, TICKS_PER_SECOND, 0),
  choice('phase', (frame) => frame.phase, PHASES),
  amount('lights', (frame) => frame.lights, 1, 0, 5),
  amount('yellow', (frame) => frame.yellow, 1, 0, 7),
  safetyCar(choice('state', (car) => car.state, SAFETY_CAR_STATES)),
  safetyCar(flag('visible', (car) => car.visible)),
  safetyCar(motion('distance', (car) => car.distance, 32)),
  safetyCar(amount('offset', (car) => car.offset, 32)),
  safetyCar(amount('speed', (car) => car.speed, 8, 0)),
];

/** Busiest first, so that the quiet ones make one long run of zeros. */
export const CAR_FIELDS: readonly Field<CarFrame>[] = [
  motion('x', (car) => car.x, 32),
  motion('y', (car) => car.y, 32),
  motion('heading', (car) => car.heading, 300),
  motion('distance', (car) => car.distance, 8),
  motion('speed', (car) => car.speed, 18, 0),
  motion('gap', (car) => car.gap, 1000),
  motion('interval', (car) => car.interval, 1000),
  amount('spin', (car) => car.spin, 16),
  amount('drift', (car) => car.drift, 100),
  amount('steer', (car) => car.steer, 25, -1, 1),
  share('throttle', (car) => car.throttle, 20),
  share('brake', (car) => car.brake, 20),
  share('slide', (car) => car.slide, 8),
  share('tow', (car) => car.tow, 8),
  share('charge', (car) => car.charge, 24),
  share('heat', (car) => car.heat, 50),
  share('tread', (car) => car.tread, 200),
  ...(['level', 'ceiling'] as const).flatMap((kind) =>
    SUBSYSTEMS.map((subsystem) =>
      within(
        (car: CarFrame) => car.condition[kind],
        share(subsystem, (levels) => levels[subsystem], 1000),
      ),
    ),
  ),
  amount('guard', (car) => car.guard, 1, 0, 100),
  choice('surface', (car) => car.surface, SURFACE_NAMES),
  flag('boosting', (car) => car.boosting),
  choice('drs', (car) => car.drs, DRS_STATES),
  amount('rank', (car) => car.rank, 1, 1, MOST_CARS),
  amount('lap', (car) => car.lap, 1, 0),
  amount('lapsDown', (car) => car.lapsDown, 1, 0),
  amount('intervalLaps', (car) => car.intervalLaps, 1, 0),
  choice('status', (car) => car.status, STATUSES),
  choice('compound', (car) => car.compound, COMPOUND_NAMES),
  flag('scraping', (car) => car.scraping),
  flag('horn', (car) => car.horn),
  flag('ghost', (car) => car.ghost),
  flag('pitCalled', (car) => car.pitCalled),
  flag('blueFlag', (car) => car.blueFlag),
  flag('wrongWay', (car) => car.wrongWay),
  flag('autopilot', (car) => car.autopilot),
];

/** Room for the fields to be set in. */
export const blankFrame = (cars: number): Frame =>
  ({ safetyCar: {}, cars: Array.from({ length: cars }, () => ({ condition: newCondition() })) }) as Frame;
