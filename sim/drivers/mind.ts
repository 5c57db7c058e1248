// What an AI driver is like, and what they are in the middle of.

import { between, type Random } from '../math/random.ts';
import type { CircuitCar } from '../race/course.ts';
import { type Mistake } from '../race/events.ts';
import type { Difficulty } from '../race/setup.ts';
import type { Track } from '../track/track.ts';
import { DIFFICULTY, DRIVING } from '../tuning/ai.ts';
import { STRATEGY } from '../tuning/pit.ts';
import type { Compound } from '../tuning/tread.ts';
import type { Entrant } from './entrant.ts';
import { type Skill, skillOf } from './ratings.ts';

export interface Mind {
  readonly skill: Skill;
  /** The most throttle that they use, and whether they boost. */
  readonly throttle: number;
  readonly boosts: boolean;
  /** To the lights going out, s. */
  readonly reaction: number;
  /** How much slower than it is their team believes each compound to be, as a share of a lap. */
  readonly bias: Readonly<Record<Compound, number>>;
  /** -1 is the right-hand lane, 0 the racing line and 1 the left-hand lane. */
  lane: number;
  /** The lane that they are in or moving to, which other drivers can read. */
  half: number;
  /** Off the road or out of shape, and so in no lane. */
  rejoining: boolean;
  /** The next corner: its index, and the race distance of its apex, m. */
  corner: number;
  apex: number;
  /** This corner's speed as a multiple of their usual, and the mistake that they are about to make in it. */
  form: number;
  mistake: Mistake | null;
  /** Seconds since that mistake began. */
  erring: number;
  /** The index of the car that they are passing, or -1, and the side on which they do it. */
  target: number;
  side: number;
  /** The side that they have moved to in defence of this corner, or 0; null while they have not had to choose. */
  defence: number | null;
  /** What their car as it is now would lap in, s. Drivers know this of each other, and pick their battles by it. */
  lapTime: number;
  /** Seconds spent held up by the car ahead. */
  heldUp: number;
  /** The race distance at which they last made progress, m, and the seconds since. */
  progress: number;
  sinceProgress: number;
  /** Seconds spent blocked, and left to back up for. */
  blocked: number;
  backingUp: number;
  /** The race distance at which they next think about a stop, m. */
  nextStopCheck: number;
}

export function createMind(
  entrant: Entrant,
  difficulty: Difficulty,
  track: Track,
  car: CircuitCar,
  stream: Random,
): Mind {
  const level = DIFFICULTY[entrant.human ? 'gentle' : difficulty];
  const own = skillOf(entrant.ratings);
  const pace = Math.min(DRIVING.limit, own.pace * level.pace);
  const bias = (): number => (entrant.human ? 0 : between(stream, -STRATEGY.bias, STRATEGY.bias));
  const apexes = track.corners.map(({ apex }) => apex + Math.ceil((car.distance - apex) / track.length) * track.length);
  const apex = Math.min(...apexes);
  return {
    skill: {
      racecraft: Math.min(DRIVING.limit / pace, own.racecraft * level.craft),
      aggression: own.aggression,
      patience: own.patience,
      pace,
      riskTolerance: Math.min(DRIVING.limit, own.riskTolerance * level.braking),
      consistency: own.consistency * level.mistakes,
    },
    throttle: level.throttle,
    boosts: level.boosts,
    reaction: between(stream, ...DRIVING.reaction),
    bias: { soft: bias(), medium: bias(), hard: bias() },
    lane: Math.sign(car.offset),
    half: Math.sign(car.offset),
    rejoining: false,
    corner: apexes.indexOf(apex),
    apex,
    form: 1,
    mistake: null,
    erring: 0,
    target: -1,
    side: 0,
    defence: null,
    lapTime: 1,
    heldUp: 0,
    progress: car.distance,
    sinceProgress: 0,
    blocked: 0,
    backingUp: 0,
    nextStopCheck: 0,
  };
}
