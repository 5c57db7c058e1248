// Every field of a frame, and how finely the feed carries it. Changing these lists changes the replay format.
import { newCondition, SUBSYSTEMS } from '../../car/condition.ts';
import { type CarFrame, DRS_STATES, type Frame, PHASES, SAFETY_CAR_STATES, STATUSES } from '../../race/frame.ts';
import { MOST_CARS } from '../../race/setup.ts';
import { TICKS_PER_SECOND } from '../../tuning/clock.ts';
import { SURFACE_NAMES } from '../../tuning/surfaces.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';

export interface Field<T> {
  /** The value in whole steps. */
  readonly get: (from: T) => number;
  readonly set: (to: T, steps: number) => void;
  /** Whether it is expected to keep its rate of change, rather than its value. */
  readonly moving: boolean;
  /** In steps. */
  readonly least: number;
  readonly most: number;
}

type KeysOf<T, Value> = { [Key in keyof T]: T[Key] extends Value ? Key : never }[keyof T];

const FAR = 0x3fff_ffff;

function amount<T>(key: KeysOf<T, number>, stepsPerUnit: number, least = -FAR, most = FAR): Field<T> {
  return {
    get: (from) => Math.round((from[key] as number) * stepsPerUnit),
    set: (to, steps) => {
      (to[key] as number) = steps / stepsPerUnit;
    },
    moving: false,
    least: Math.max(-FAR, least * stepsPerUnit),
    most: Math.min(FAR, most * stepsPerUnit),
  };
}

const motion = <T>(key: KeysOf<T, number>, stepsPerUnit: number, least = -FAR): Field<T> => ({
  ...amount(key, stepsPerUnit, least),
  moving: true,
});

const share = <T>(key: KeysOf<T, number>, steps: number): Field<T> => amount(key, steps, 0, 1);

const choice = <T, Key extends keyof T>(key: Key, options: readonly T[Key][]): Field<T> => ({
  get: (from) => options.indexOf(from[key]),
  set: (to, steps) => {
    to[key] = options[steps];
  },
  moving: false,
  least: 0,
  most: options.length - 1,
});

const flag = <T>(key: KeysOf<T, boolean>): Field<T> => choice(key, [false, true] as T[typeof key][]);

const within = <T, Part>(part: (whole: T) => Part, field: Field<Part>): Field<T> => ({
  ...field,
  get: (from) => field.get(part(from)),
  set: (to, steps) => field.set(part(to), steps),
});

const safetyCar = (field: Field<Frame['safetyCar']>): Field<Frame> => within((frame) => frame.safetyCar, field);

/** The tick comes first. */
export const RACE_FIELDS: readonly Field<Frame>[] = [
  motion('tick', 1, 0),
  motion('time', TICKS_PER_SECOND, 0),
  choice('phase', PHASES),
  amount('lights', 1, 0, 5),
  amount('yellow', 1, 0, 7),
  safetyCar(choice('state', SAFETY_CAR_STATES)),
  safetyCar(flag('visible')),
  safetyCar(motion('distance', 32)),
  safetyCar(amount('offset', 32)),
  safetyCar(amount('speed', 8, 0)),
];

/** Busiest first, so that the quiet ones make one long run of zeros. */
export const CAR_FIELDS: readonly Field<CarFrame>[] = [
  motion('x', 32),
  motion('y', 32),
  motion('heading', 300),
  motion('distance', 8),
  motion('speed', 18, 0),
  motion('gap', 1000),
  motion('interval', 1000),
  amount('spin', 16),
  amount('drift', 100),
  amount('steer', 25, -1, 1),
  share('throttle', 20),
  share('brake', 20),
  share('slide', 8),
  share('tow', 8),
  share('charge', 24),
  share('heat', 50),
  share('tread', 200),
  ...(['level', 'ceiling'] as const).flatMap((kind) =>
    SUBSYSTEMS.map((subsystem) => within((car: CarFrame) => car.condition[kind], share(subsystem, 1000))),
  ),
  amount('guard', 1, 0, 100),
  choice('surface', SURFACE_NAMES),
  flag('boosting'),
  choice('drs', DRS_STATES),
  amount('rank', 1, 1, MOST_CARS),
  amount('lap', 1, 0),
  amount('lapsDown', 1, 0),
  amount('intervalLaps', 1, 0),
  choice('status', STATUSES),
  choice('compound', COMPOUND_NAMES),
  flag('scraping'),
  flag('horn'),
  flag('ghost'),
  flag('pitCalled'),
  flag('blueFlag'),
  flag('wrongWay'),
  flag('autopilot'),
];

/** Room for the fields to be set in. */
export const blankFrame = (cars: number): Frame =>
  ({ safetyCar: {}, cars: Array.from({ length: cars }, () => ({ condition: newCondition() })) }) as Frame;
