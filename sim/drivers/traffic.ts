// Not hitting anybody. Two cars at racing speed go side by side only in a half of the road each; otherwise the one
// behind follows. A person or a slow car may be anywhere, so those are given room wherever they are.
import { driveAt } from '../car/handling.ts';
import { clamp } from '../math/scalar.ts';
import { onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { speedAcross, speedAlong } from '../race/trackside.ts';
import { DRIVING, RACECRAFT, TRAFFIC } from '../tuning/ai.ts';
import type { Intent } from './intent.ts';
import { laneOffset } from './lanes.ts';
import { findHazard, fromMiddle, halfOf, isInTheWay, isObstacle, keepsLanes, passingWidth } from './other-cars.ts';
import { hasRunway } from './pace.ts';

/** Nose to tail, m. A gap along the centre line is shorter on the inside of a bend, and longer on the outside. */
function clearance(race: Race, { car }: Racer, { car: other }: Racer, gap: number): number {
  if (gap > TRAFFIC.near) return gap - car.spec.length;
  const { curvature } = race.course.track;
  const stretch = 1 - (curvature[car.segment] * car.offset + curvature[other.segment] * other.offset) / 2;
  return gap * Math.max(0.3, stretch) - car.spec.length;
}

/** Whether a car this far behind another, closing at this speed, is too near to drop in behind it. */
const isCommitted = (clear: number, closing: number): boolean =>
  clear < TRAFFIC.alongsideNear + Math.max(closing * TRAFFIC.alongsideSoon, closing * TRAFFIC.pullingAway);

/** Away from the grid, cars keep to their own file unless it is blocked. */
const isStart = (race: Race, intent: Intent): boolean => race.time < TRAFFIC.startTakes && intent.detour === 0;

/** Stays on `side` of the other car. Returns whether the road has room for that. */
function keepTo(race: Race, racer: Racer, other: Racer, side: number, intent: Intent): boolean {
  const { track } = race.course;
  const { car } = other;
  const swerve = keepsLanes(other) ? 0 : Math.max(0, side * speedAcross(track, car)) * TRAFFIC.reaction;
  const bound = car.offset + side * (passingWidth(race, racer, other) + swerve);
  if (side > 0) intent.lowest = Math.max(intent.lowest, bound);
  else intent.highest = Math.min(intent.highest, bound);
  return (
    side * bound < (side > 0 ? track.left : track.right).edge[car.segment] - DRIVING.edgeMargin / 2 &&
    intent.lowest <= intent.highest
  );
}

/** Between two cars that each want the other half, a driver stays in the lane that they have. */
function takeHalf({ mind }: Racer, side: number, intent: Intent): void {
  if (intent.half === 0 || side * mind.lane > 0) intent.half = side;
}

/** Whether the car's nose, going straight on, clears the other's tail. */
function isAimedPast(race: Race, racer: Racer, other: Racer, clear: number): boolean {
  const { track } = race.course;
  const { car } = racer;
  const slant = car.dirY * track.dirX[car.segment] - car.dirX * track.dirY[car.segment];
  const nose = car.offset + slant * (Math.max(0, clear) + car.spec.length / 2);
  return (nose - other.car.offset) * racer.mind.side > passingWidth(race, racer, other) - TRAFFIC.wideRoom;
}

function holdBack(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): void {
  const { car, mind } = racer;
  const speed = speedAlong(race.course.track, other.car);
  const stopped = other.car.speed < TRAFFIC.creep && isObstacle(race, other);
  const pulling = other.car.throttle * driveAt(car.spec, other.car.speed) - car.spec.drag * speed * speed;
  const braking = Math.max(0, other.car.brake - car.brake * TRAFFIC.ownBrakes) * car.spec.braking;
  const slowing = (braking > 0 || other.stalled > 0 ? braking : -Math.max(0, pulling)) * TRAFFIC.reaction;
  const trapped = other.car.speed < TRAFFIC.creep && fromMiddle(race, other) * intent.detour < 0;
  const pullingOut = mind.target === other.index && intent.hazard < 0 && hasRunway(race, racer, RACECRAFT.runway);
  const headway = pullingOut ? 0 : intent.hazard >= 0 ? TRAFFIC.hazardHeadway : TRAFFIC.headway;
  const room =
    clear - intent.queue - (stopped || trapped ? TRAFFIC.stoppedStandoff : TRAFFIC.standoff) - car.speed * headway;
  // A gap that is only a little short is let be: opening it at once sends a wave of braking down the line.
  const easing = room * (room < 0 && clear > TRAFFIC.standoff && !stopped ? TRAFFIC.opening : TRAFFIC.closing);
  const closing = room > 0 ? Math.min(easing, Math.sqrt(2 * TRAFFIC.braking * car.spec.braking * room)) : easing;
  const free = mind.half === mind.side && mind.target === other.index;
  const edging = stopped && free && (clear > 1 || isAimedPast(race, racer, other, clear));
  let allowed = (speed > 0 ? Math.max(0, speed - slowing) : speed) + closing;
  // With a car stalled somewhere, one that brakes may be braking to a stop.
  if (race.stalledCars > 0 && other.car.brake > 0 && speed > 0 && race.time > TRAFFIC.startTakes) {
    const stopping = 2 * TRAFFIC.emergency * car.spec.braking * (room - car.speed * TRAFFIC.reaction);
    allowed = Math.min(allowed, Math.sqrt(Math.max(0, speed * speed + stopping)));
  }
  const first = intent.blocker === other.index;
  intent.speed = Math.min(intent.speed, Math.max(edging ? TRAFFIC.creep : first ? 0 : speed, allowed));
}

function follow(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): void {
  const { car } = racer;
  if (intent.blocker < 0) intent.blocker = other.index;
  // A moving car further up the queue can hold this one to no less than its own speed.
  const matters =
    intent.blocker === other.index ||
    other.car.speed < TRAFFIC.creep ||
    speedAlong(race.course.track, other.car) < intent.speed;
  if (matters) holdBack(race, racer, other, clear, intent);
  const slot = car.spec.length + TRAFFIC.standoff;
  if (clear < (intent.queue + slot) * TRAFFIC.concertina) intent.queue += slot;
}

/** Whether this car's path leads into a car that keeps to no lane. */
function isOnCourseFor(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): boolean {
  const { track } = race.course;
  const { lanes } = race.notebook;
  const { car, mind } = racer;
  const tight = passingWidth(race, racer, other) - TRAFFIC.room;
  const astray = (car.offset - laneOffset(lanes, mind.lane, car.segment)) * Math.max(0, 1 - clear / (car.speed + 1));
  const there = clamp(laneOffset(lanes, mind.lane, other.car.segment) + astray, intent.lowest, intent.highest);
  if (Math.abs(there - other.car.offset) < tight) return true;
  if (clear > TRAFFIC.near && mind.target !== other.index) return false;
  const apart = car.offset - other.car.offset;
  const soon = apart + (speedAcross(track, car) - speedAcross(track, other.car)) * TRAFFIC.foresight;
  return Math.abs(apart) < tight || Math.abs(soon) < tight || soon * apart < 0;
}

/** Two lanes become one like a zip: whoever is behind drops back, but never to a stop beside the other. */
function mergeBehind(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): void {
  if (clear > 0) follow(race, racer, other, clear, intent);
  else if (other.car.speed > 2 * TRAFFIC.backOut)
    intent.speed = Math.min(intent.speed, other.car.speed - TRAFFIC.backOut);
}

function readCarAhead(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): void {
  const { car, mind } = racer;
  const speed = speedAlong(race.course.track, other.car);
  const committed = isCommitted(clear, car.speed - speed);
  const apart = car.offset - other.car.offset;
  const side = apart > 0 ? 1 : -1;
  const inLanes = keepsLanes(other);

  if (inLanes && mind.half === side && halfOf(race, other) === -side && halfOf(race, racer) === side) {
    if (committed || isStart(race, intent)) takeHalf(racer, side, intent);
    if (committed) intent.alongside = other.index;
    if (clear < 0) keepTo(race, racer, other, side, intent);
    if (intent.detour !== 0 && other.mind.side === intent.detour) mergeBehind(race, racer, other, clear, intent);
  } else if (
    inLanes ? clear < 0 && Math.abs(apart) > car.spec.width / 2 : committed && Math.abs(apart) > car.spec.width
  ) {
    takeHalf(racer, side, intent);
    const squeezed = !keepTo(race, racer, other, side, intent) || (inLanes && intent.half !== side);
    if (squeezed && other.stalled === 0)
      intent.speed = Math.min(intent.speed, speed - TRAFFIC.backOut + Math.max(0, clear));
    if (clear > 0 && isOnCourseFor(race, racer, other, clear, intent)) follow(race, racer, other, clear, intent);
  } else {
    if (!inLanes && mind.target === other.index && mind.half === mind.side)
      keepTo(race, racer, other, mind.side, intent);
    if (inLanes || isOnCourseFor(race, racer, other, clear, intent)) follow(race, racer, other, clear, intent);
  }
  intent.speed = Math.min(
    intent.speed,
    Math.max(0, speed) + TRAFFIC.passSpeed + Math.max(0, clear) * TRAFFIC.passSpeedPerMetre,
  );
}

/** Leaves room for a car that is alongside from behind, or that has a run and a half of its own. */
function readCarBehind(race: Race, racer: Racer, other: Racer, clear: number, intent: Intent): void {
  const { car, mind } = racer;
  const closing = other.car.speed - car.speed;
  const apart = car.offset - other.car.offset;
  const side = apart > 0 ? 1 : -1;
  const inLanes = keepsLanes(other);
  const committed = isCommitted(clear, closing);
  if (
    inLanes
      ? clear < 0 && Math.abs(apart) > car.spec.width / 2
      : committed && Math.abs(apart) > car.spec.width * (clear < 0 ? 0.5 : 1)
  ) {
    keepTo(race, racer, other, side, intent);
    takeHalf(racer, side, intent);
    if (inLanes) intent.alongside = other.index;
    return;
  }
  const theirs = inLanes ? other.mind.half : halfOf(race, other);
  if (theirs === 0 || theirs === mind.half || (inLanes && intent.detour === theirs && closing < 1 && clear > 1)) return;
  if (mind.half === -theirs && (committed || isStart(race, intent))) takeHalf(racer, -theirs, intent);
  else if (
    (!inLanes || other.mind.target === racer.index) &&
    clear < RACECRAFT.reach + Math.max(0, closing) * RACECRAFT.reachAhead &&
    fromMiddle(race, racer) * theirs < TRAFFIC.inHalf &&
    intent.half === 0 &&
    hasRunway(race, racer, RACECRAFT.runway / 2)
  ) {
    intent.courtesy = -theirs;
  }
}

export function readTraffic(race: Race, racer: Racer, intent: Intent): void {
  const { car } = racer;
  const count = race.racers.length;
  const hazard = race.stalledCars > 0 ? findHazard(race, racer) : undefined;
  if (hazard) {
    // Nobody crosses in front of a car that is coming at them.
    const oncoming = speedAlong(race.course.track, hazard.car) < -TRAFFIC.creep;
    const apart = car.offset - hazard.car.offset;
    intent.detour = (oncoming && Math.abs(apart) > car.spec.width / 2 ? apart : -fromMiddle(race, hazard)) < 0 ? -1 : 1;
    intent.hazard = hazard.index;
  }
  for (let places = 1; places < count; places++) {
    const other = onRoad(race, racer, -places);
    const gap = roadGap(race, other, racer);
    if (gap > TRAFFIC.near) break;
    if (isInTheWay(other)) readCarBehind(race, racer, other, clearance(race, racer, other, gap), intent);
  }
  const stopping = 1 / (2 * TRAFFIC.braking * car.spec.braking);
  const sight = TRAFFIC.near + car.speed * car.speed * stopping;
  for (let places = 1; places < count; places++) {
    const other = onRoad(race, racer, places);
    const gap = roadGap(race, racer, other);
    if (gap > sight) break;
    const closing = other.stalled > 0 ? car.speed + other.car.speed : Math.max(0, car.speed - other.car.speed);
    if (
      gap > TRAFFIC.near + intent.queue * TRAFFIC.concertina + closing * (1 + closing * stopping) ||
      !isInTheWay(other)
    )
      continue;
    readCarAhead(race, racer, other, clearance(race, racer, other, gap), intent);
  }
}
