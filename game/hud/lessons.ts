// A first race's tips. Each shows when it would help, and is not shown again once it has been followed or read.
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { valueAt } from '../../sim/track/place.ts';
import { BOOST } from '../../sim/tuning/boost.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import { TREAD } from '../../sim/tuning/tread.ts';
import type { Action } from '../input/actions.ts';
import type { Device } from '../input/key-names.ts';

export interface Lesson {
  readonly id: string;
  /** `{brake}` stands for that action's key. A device without its own wording uses that for keys. */
  readonly text: { readonly keys: string } & Partial<Record<Device, string>>;
  due(view: RaceView, car: CarView): boolean;
  /** The player has got it. Without this, reading it for a few seconds is enough. */
  learnt?(view: RaceView, car: CarView): boolean;
  /** It has become bad advice, and goes at once. */
  misleads?(view: RaceView, car: CarView): boolean;
  /** Given again whenever it is due, and gone as soon as it is not. */
  readonly always?: boolean;
}

/** A corner of this curvature needs braking from a straight's speed, 1/m. */
const TIGHT = 1 / 70;

const cornerWithin = ({ track }: RaceView, car: CarView, seconds: number): boolean =>
  [0.25, 0.5, 0.75, 1].some(
    (share) => Math.abs(valueAt(track, track.curvature, car.distance + car.speed * seconds * share)) > TIGHT,
  );

const isClear = (view: RaceView, car: CarView, seconds: number): boolean =>
  view.safetyCar.state === 'in' &&
  (car.surface === 'tarmac' || car.surface === 'kerb') &&
  !cornerWithin(view, car, seconds);

const canStop = ({ setup }: RaceView, car: CarView): boolean =>
  setup.session === 'race' && !car.pitCalled && car.lap < setup.laps;

/** The most urgent first. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'drive',
    text: {
      keys: 'Go! Hold {throttle} and steer with {left} {right}',
      pad: 'Go! Squeeze {throttle} and steer with the stick',
      mouse: 'Go! Hold the left button and point the way',
      touch: 'Go! Hold a thumb down and drag it the way to go',
    },
    due: () => true,
    learnt: (_, car) => car.speed > 25,
  },
  {
    id: 'brake',
    text: {
      keys: 'Corner ahead: brake with {brake} before you turn',
      mouse: 'Corner ahead: brake with the right button before you turn',
      touch: 'Corner ahead: press Brake before you turn',
    },
    due: (view, car) => car.speed > 28 && cornerWithin(view, car, 3),
    learnt: (_, car) => car.brake > 0.5,
  },
  {
    id: 'reset',
    text: {
      keys: 'Stuck? Hold {brake} to reverse, or {reset} resets you to the track',
      touch: 'Stuck? Reset puts you back on the track',
    },
    due: (view, car) => view.time > 6 && car.speed < 4 && (car.surface !== 'tarmac' || car.throttle > 0.9),
    always: true,
  },
  {
    id: 'heat',
    text: { keys: 'The engine is hot: it fades and wears fast. Rest the boost.' },
    due: (_, car) => car.heat > BOOST.hot,
  },
  {
    id: 'tow',
    text: { keys: 'You are in the tow. Ride it, then pull out to pass.' },
    due: (view, car) => view.time > 20 && car.tow > 0.6,
  },
  {
    id: 'ceiling',
    text: { keys: 'Red hatching on a gauge is gone for good. No repair brings it back.' },
    due: (_, car) => Math.min(...Object.values(car.condition.ceiling)) < 0.975,
  },
  {
    id: 'pit',
    text: { keys: 'The tread is going. {pit} calls a pit stop.', touch: 'The tread is going. Pit calls a stop.' },
    due: (view, car) => car.tread < TREAD.cliff && canStop(view, car),
  },
  {
    id: 'repairs',
    text: {
      keys: 'The car is badly hurt. {pit} calls a pit stop for repairs.',
      touch: 'The car is badly hurt. Pit calls a stop for repairs.',
    },
    due: (view, car) => Math.min(...Object.values(car.condition.level)) < CONDITION.low && canStop(view, car),
  },
  {
    id: 'boost',
    text: {
      keys: 'Clear road: {boost} boosts, and heats the engine',
      mouse: 'Clear road: the middle button boosts, and heats the engine',
      touch: 'Clear road: Boost is a burst of speed, and heats the engine',
    },
    due: (view, car) => view.time > 14 && car.speed > 22 && isClear(view, car, 5),
    misleads: (view, car) => !isClear(view, car, 1.5),
    learnt: (_, car) => car.boosting,
  },
];

/** The words of a tip, with an action wherever its key belongs. */
export const wordsOf = (text: string): (string | { action: Action })[] =>
  text.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? { action: part as Action } : part));
