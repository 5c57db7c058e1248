// Which lane to be in, and why: to pass, to defend, to let a car by or to reach the pits.

import { chance } from '../math/random.ts';
import { lerp, wrapSigned } from '../math/scalar.ts';
import { NO_LIMIT } from '../race/course.ts';
import { isYellow } from '../race/frame.ts';
import { onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { speedAlong } from '../race/trackside.ts';
import { sectorAt } from '../track/place.ts';
import { DRIVING, RACECRAFT, TRAFFIC } from '../tuning/ai.ts';
import { FRAME } from '../tuning/clock.ts';
import { DRIVER_RATINGS } from '../tuning/ratings.ts';
import type { Intent } from './intent.ts';
import { fromMiddle, isInTheWay, isObstacle, passingWidth } from './other-cars.ts';
import { hasRunway } from './pace.ts';
import { distanceToPitEntry } from './strategy.ts';

export function isNursing({ car }: Racer): boolean {
  const { engine, tires, chassis } = car.condition.level;
  return Math.min(engine, tires, chassis) < DRIVING.nurseBelow;
}

const isUnderYellow = (race: Race, { car }: Racer): boolean =>
  race.yellow !== 0 && isYellow(race, sectorAt(race.course.track, car.along));

/** `preferred` if there is room on that side of the other car, else the other side, else 0. */
function sideWithRoom(race: Race, racer: Racer, other: Racer, preferred: number, intent: Intent): number {
  const { left, right } = race.course.track;
  const { offset, segment } = other.car;
  const width = passingWidth(race, racer, other);
  const margin = other.stalled > 0 ? 0 : DRIVING.edgeMargin;
  const leftOpen = offset + width < Math.min(intent.highest, left.edge[segment] - margin);
  const rightOpen = offset - width > Math.max(intent.lowest, margin - right.edge[segment]);
  return leftOpen && rightOpen ? preferred : leftOpen ? 1 : rightOpen ? -1 : 0;
}

/** How much quicker a driver reckons to be than another, as a share of a lap. A person is always worth a try. */
function edgeOver(racer: Racer, other: Racer): number {
  if (!other.automatic) return RACECRAFT.clearEdge;
  const { skill, lapTime } = racer.mind;
  return other.mind.lapTime / lapTime - 1 + (skill.racecraft - other.mind.skill.racecraft) * RACECRAFT.craftEdge;
}

/** Side by side into a corner, one of the two gives it up rather than lose time all the way round the lap. */
function concede(race: Race, racer: Racer, other: Racer, intent: Intent): void {
  const lead = wrapSigned(racer.car.along - other.car.along, race.course.track.length) / racer.car.spec.length;
  if (edgeOver(racer, other) / RACECRAFT.clearEdge + lead * RACECRAFT.leadCounts < -RACECRAFT.evenFight) {
    intent.effort *= RACECRAFT.conceding;
  }
}

/** Behind a person who is well off the pace, there is grip to spare for a move anywhere. */
const hasSpeedInHand = (race: Race, { car, index }: Racer, other: Racer): boolean =>
  !other.automatic && car.speed < RACECRAFT.inHand * race.notebook.notes[index].speeds[car.segment];

/** The half that the other car is not in, or else the inside of the next corner. */
function sideToPass(race: Race, { mind }: Racer, other: Racer): number {
  const across = fromMiddle(race, other);
  return Math.abs(across) > TRAFFIC.inHalf ? -Math.sign(across) : race.course.track.corners[mind.corner].side;
}

function considerPass(race: Race, racer: Racer, other: Racer, intent: Intent): void {
  const { track } = race.course;
  const { car, mind } = racer;
  const clear = roadGap(race, racer, other) - car.spec.length;
  const closing = car.speed - speedAlong(track, other.car);
  const apart = car.offset - other.car.offset;
  let preferred = apart > 0 ? 1 : -1;
  if (isObstacle(race, other)) {
    if (clear > RACECRAFT.givenUp + closing * RACECRAFT.obstacleAhead) return;
    if (Math.abs(apart) < 1) preferred = other.car.offset > 0 ? -1 : 1;
  } else if (!other.automatic && car.limit === NO_LIMIT && !hasRunway(race, racer, RACECRAFT.defendFrom)) {
    // A person may brake anywhere, so the place to be before a corner is beside their line, not on it.
    if (
      clear > RACECRAFT.givenUp ||
      (!hasRunway(race, racer, RACECRAFT.runway / 2) && !hasSpeedInHand(race, racer, other))
    )
      return;
    preferred = sideToPass(race, racer, other);
  } else {
    const following = TRAFFIC.standoff + car.speed * TRAFFIC.headway;
    if (clear > following + RACECRAFT.pullOut + Math.max(0, closing) * RACECRAFT.pullOutAhead) return;
    mind.heldUp += FRAME;
    const yielding = other.blueFor === racer.index;
    const run = lerp(RACECRAFT.run[0], RACECRAFT.run[1], Math.min(1, mind.heldUp / mind.skill.patience));
    if (closing < run || car.limit !== NO_LIMIT || isUnderYellow(race, racer) || (isNursing(racer) && !yielding))
      return;
    const wanted = (mind.skill.patience - DRIVER_RATINGS.patience.base) * RACECRAFT.edgePerPatience;
    const frustration = (mind.heldUp / mind.skill.patience) * RACECRAFT.frustration;
    if (edgeOver(racer, other) + frustration < wanted && !yielding) return;
    if (!hasRunway(race, racer, RACECRAFT.runway)) return;
    preferred = sideToPass(race, racer, other);
  }
  mind.side = sideWithRoom(race, racer, other, preferred, intent);
  if (mind.side !== 0) mind.target = other.index;
}

/** A move ends when it is done, when the other car has got away, or when it has not come off by the corner. */
function isPassOver(race: Race, racer: Racer, other: Racer, intent: Intent): boolean {
  const { car, mind } = racer;
  const gap = wrapSigned(other.car.along - car.along, race.course.track.length);
  if (gap < 0 || !isInTheWay(other)) return true;
  if (gap < car.spec.length) return false;
  if (!isObstacle(race, other) && fromMiddle(race, other) * mind.side > TRAFFIC.inHalf) return true;
  if (sideWithRoom(race, racer, other, mind.side, intent) !== mind.side) return true;
  if (isObstacle(race, other))
    return (
      intent.blocker >= 0 && intent.blocker !== other.index && roadGap(race, racer, race.racers[intent.blocker]) < gap
    );
  const closing = car.speed - other.car.speed;
  if (gap > RACECRAFT.givenUp + Math.max(0, closing) * RACECRAFT.reachAhead || car.limit !== NO_LIMIT) return true;
  if (hasSpeedInHand(race, racer, other) || (!other.automatic && closing > 0)) return false;
  return !hasRunway(race, racer, RACECRAFT.runway / 2) && gap > car.spec.length + RACECRAFT.committed + closing / 2;
}

/** One move to the inside for each corner, and only while the other car is still well behind. */
function considerDefence(race: Race, racer: Racer): void {
  const { car, mind } = racer;
  const other = onRoad(race, racer, -1);
  const gap = roadGap(race, other, racer);
  if (other.rank !== racer.rank + 1 || other.ghost || gap < RACECRAFT.threat[0] || gap > RACECRAFT.threat[1]) return;
  if (
    other.car.speed < car.speed + 1 ||
    !hasRunway(race, racer, RACECRAFT.runway) ||
    hasRunway(race, racer, RACECRAFT.defendFrom)
  )
    return;
  const inside = race.course.track.corners[mind.corner].side;
  const taken = (other.car.offset - car.offset) * inside > car.spec.width / 2;
  mind.defence =
    !taken && car.limit === NO_LIMIT && chance(race.random, mind.skill.aggression * RACECRAFT.defends) ? inside : 0;
}

export function chooseLane(race: Race, racer: Racer, intent: Intent): void {
  const { track } = race.course;
  const { car, mind } = racer;
  if (intent.hazard >= 0) {
    mind.target = intent.hazard;
    mind.side = intent.detour;
  } else if (mind.target >= 0 && isPassOver(race, racer, race.racers[mind.target], intent)) {
    mind.target = -1;
    mind.heldUp = 0;
  }
  if (mind.target < 0 && intent.blocker >= 0) considerPass(race, racer, race.racers[intent.blocker], intent);
  if (mind.defence === null && !racer.human && intent.hazard < 0) considerDefence(race, racer);

  if (intent.half !== 0) intent.lane = intent.half;
  else if (mind.target >= 0) intent.lane = mind.side;
  else if (intent.courtesy !== 0) intent.lane = intent.courtesy;
  else if (racer.pitCall && distanceToPitEntry(race, racer) < car.speed * RACECRAFT.pitAhead)
    intent.lane = track.pit.side;
  else if (racer.blueFor >= 0 && (mind.lane !== 0 || hasRunway(race, racer, RACECRAFT.runway))) {
    intent.lane = Math.sign(mind.lane) || (car.offset > race.racers[racer.blueFor].car.offset ? 1 : -1);
  } else intent.lane = mind.defence ?? 0;

  if (racer.blueFor >= 0 && Math.abs(mind.lane) === 1) {
    intent.speed = Math.min(
      intent.speed,
      Math.max(RACECRAFT.yielding * race.racers[racer.blueFor].car.speed, car.speed - 1),
    );
  }
  if (intent.alongside >= 0) concede(race, racer, race.racers[intent.alongside], intent);
  if (intent.hazard >= 0 || isUnderYellow(race, racer)) intent.effort *= RACECRAFT.caution;
  else if (mind.target >= 0 && intent.half !== 0) intent.late = mind.skill.aggression * RACECRAFT.outBrake;
}
