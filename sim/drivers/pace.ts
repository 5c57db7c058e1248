// How fast a driver believes that their car, as it is now, can go at each point of the lap.
import { ability, decline, type Levels } from '../car/condition.ts';
import { treadGrip } from '../car/tread.ts';
import type { Race } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { around } from '../track/loop.ts';
import { brakingEnvelope, type Limits, lapSeconds, lapSpeeds } from '../track/speed-profile.ts';
import type { Track } from '../track/track.ts';
import { RUINED } from '../tuning/condition.ts';
import { HANDLING } from '../tuning/handling.ts';
import { type Compound, TREAD } from '../tuning/tread.ts';

export interface PaceNotes {
  /** The grip share that `speeds` was worked out for. */
  share: number;
  readonly speeds: Float64Array;
  /** The lap that they would give in clear air, s. */
  lapTime: number;
}

/** The cornering that a car has left, as a share of new: the less of what its tires hold and its steering can ask. */
export function gripShare({ tires, chassis }: Levels, compound: Compound, tread: number): number {
  const steering =
    HANDLING.fullLock * (ability(chassis, RUINED.lock) - (decline(chassis) * RUINED.pull) / HANDLING.lockAngle);
  return ability(tires, RUINED.grip) * treadGrip(compound, tread) * Math.min(1, steering);
}

/** A car's limits when `cornering` and `braking` shares of them are used. */
export const limitsOf = (spec: Limits, cornering: number, braking: number): Limits => ({
  grip: spec.grip * cornering,
  downforce: spec.downforce * cornering,
  braking: spec.braking * braking,
  launch: spec.launch,
  power: spec.power,
  topSpeed: spec.topSpeed,
});

/** Notes are redone in steps of this much grip. */
const STEP = 0.025;

/** Brings the notes up to date, and returns the multiple of their speeds that makes up for the rest of a step. */
export function updateNotes(notes: PaceNotes, track: Track, { car, mind }: Racer): number {
  const exact = gripShare(car.condition.level, car.compound, car.tread);
  const share = Math.floor(exact / STEP) * STEP;
  if (share !== notes.share) {
    notes.share = share;
    const limits = limitsOf(car.spec, share * mind.skill.pace, share * mind.skill.riskTolerance);
    brakingEnvelope(track.line, limits, notes.speeds);
    notes.lapTime = lapSeconds(track.line, lapSpeeds(track.line, limits, notes.speeds.slice()));
  }
  mind.lapTime = notes.lapTime * (1 - TREAD.lapTimePerGrip * (exact / share - 1));
  return Math.sqrt(exact / share);
}

/** Whether the car can stay flat out for this long. */
export function hasRunway(race: Race, racer: Racer, seconds: number, spare = 0): boolean {
  const { track } = race.course;
  const { car } = racer;
  const { speeds } = race.notebook.notes[racer.index];
  const samples = Math.floor((car.speed * seconds) / (2 * track.spacing));
  const slowest = Math.min(
    speeds[car.segment],
    speeds[around(car.segment + samples, track.count)],
    speeds[around(car.segment + 2 * samples, track.count)],
  );
  return slowest > car.speed + spare;
}
