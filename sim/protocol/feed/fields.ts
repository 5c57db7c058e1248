// Every field of a frame, and how finely the feed carries it. Changing these lists changes the replay format.
import { SUBSYSTEMS } from '../../car/condition.ts';
import { type CarFrame, DRS_STATES, type Frame, PHASES, SAFETY_CAR_STATES, STATUSES } from '../../race/frame.ts';
import { MOST_CARS } from '../../race/setup.ts';
import { TICKS_PER_SECOND } from '../../tuning/clock.ts';
import { SURFACE_NAMES } from '../../tuning/surfaces.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';

export interface Field<T> {
  readonly stepsPerUnit: number;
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
    stepsPerUnit,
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
  stepsPerUnit: 1,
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

/** In the order of `RACE_FIELDS`. */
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

/** In the order of `CAR_FIELDS`. Written out, because reading through that list makes encoding three times as slow. */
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
