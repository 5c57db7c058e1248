// Every field of a frame, and how finely the feed carries it. Changing these lists changes the replay format.
// `frame-numbers.ts` reads and writes the fields in this order.
import { DRS_STATES, PHASES, SAFETY_CAR_STATES, STATUSES } from '../../race/frame.ts';
import { MOST_CARS } from '../../race/setup.ts';
import { TICKS_PER_SECOND } from '../../tuning/clock.ts';
import { SURFACE_NAMES } from '../../tuning/surfaces.ts';
import { COMPOUND_NAMES } from '../../tuning/tread.ts';

export interface Field {
  readonly stepsPerUnit: number;
  /** Whether it is expected to keep its rate of change, rather than its value. */
  readonly moving: boolean;
  /** In steps. A frame outside these is damaged. */
  readonly least: number;
  readonly most: number;
}

const FAR = 0x3fff_ffff;

const amount = (stepsPerUnit: number, least = -FAR, most = FAR): Field => ({
  stepsPerUnit,
  moving: false,
  least: Math.max(-FAR, least * stepsPerUnit),
  most: Math.min(FAR, most * stepsPerUnit),
});

const motion = (stepsPerUnit: number, least = -FAR): Field => ({ ...amount(stepsPerUnit, least), moving: true });
const share = (steps: number): Field => amount(steps, 0, 1);
const choice = (options: readonly string[]): Field => amount(1, 0, options.length - 1);
const FLAG = share(1);

/** The tick comes first. */
export const RACE_FIELDS: readonly Field[] = Object.values({
  tick: motion(1, 0),
  time: motion(TICKS_PER_SECOND, 0),
  phase: choice(PHASES),
  lights: amount(1, 0, 5),
  yellow: amount(1, 0, 7),
  safetyCarState: choice(SAFETY_CAR_STATES),
  safetyCarVisible: FLAG,
  safetyCarDistance: motion(32),
  safetyCarOffset: amount(32),
  safetyCarSpeed: amount(8, 0),
});

/** Busiest first, so that the quiet ones make one long run of zeros. */
export const CAR_FIELDS: readonly Field[] = Object.values({
  x: motion(32),
  y: motion(32),
  heading: motion(300),
  distance: motion(8),
  speed: motion(18, 0),
  gap: motion(1000),
  interval: motion(1000),
  spin: amount(16),
  drift: amount(100),
  steer: amount(25, -1, 1),
  throttle: share(20),
  brake: share(20),
  slide: share(8),
  tow: share(8),
  charge: share(24),
  heat: share(50),
  tread: share(200),
  engine: share(1000),
  tires: share(1000),
  chassis: share(1000),
  engineCeiling: share(1000),
  tiresCeiling: share(1000),
  chassisCeiling: share(1000),
  guard: amount(1, 0, 100),
  surface: choice(SURFACE_NAMES),
  boosting: FLAG,
  drs: choice(DRS_STATES),
  rank: amount(1, 1, MOST_CARS),
  lap: amount(1, 0),
  lapsDown: amount(1, 0),
  intervalLaps: amount(1, 0),
  status: choice(STATUSES),
  compound: choice(COMPOUND_NAMES),
  scraping: FLAG,
  horn: FLAG,
  ghost: FLAG,
  pitCalled: FLAG,
  blueFlag: FLAG,
  wrongWay: FLAG,
  autopilot: FLAG,
});
