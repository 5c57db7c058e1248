// Getting going again: off the road, facing the wrong way or stuck against something.
import { clamp, magnitude } from '../math/scalar.ts';
import { onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { startReset } from '../race/recovery.ts';
import { facing, pastEdge } from '../race/trackside.ts';
import { poseAt, vergeOn } from '../track/place.ts';
import { DRIVING, REJOIN } from '../tuning/ai.ts';
import { FRAME } from '../tuning/clock.ts';
import { pressPedals } from './driving.ts';
import type { Intent } from './intent.ts';
import { isObstacle } from './other-cars.ts';

/** The steering that heads for a point up the road, `inside` metres within the car's own edge of it. */
function steerToEdge(race: Race, { car }: Racer, inside: number): number {
  const { track } = race.course;
  const side = car.offset > 0 ? 1 : -1;
  const edge = vergeOn(track, side).edge[car.segment] - inside;
  const offset = inside < 0 ? side * edge : clamp(car.offset, -edge, edge);
  const aim = poseAt(track, car.along + REJOIN.aim + car.speed * REJOIN.aimAhead, offset);
  const [x, y] = [aim.x - car.x, aim.y - car.y];
  const left = y * car.dirX - x * car.dirY;
  // Facing back down the road, it turns round through the middle, where there is room.
  if (facing(track, car) < -REJOIN.facing && Math.abs(car.spin) < 0.3) return side;
  if (x * car.dirX + y * car.dirY < 0) return Math.abs(car.steer) === 1 ? car.steer : left < 0 ? -1 : 1;
  const distance = magnitude(x, y);
  return clamp((REJOIN.aimGain * left) / (distance * distance * car.turn), -1, 1);
}

/** A retired car rolls to a stop beside the road. */
export function pullOver(race: Race, racer: Racer): void {
  const { car, controls } = racer;
  const aside = pastEdge(race.course.track, car) > 0 || facing(race.course.track, car) < REJOIN.facing;
  controls.steer = steerToEdge(race, racer, -DRIVING.edgeMargin);
  controls.throttle = 0;
  controls.handbrake = car.speed < 2;
  controls.brake = controls.handbrake ? 0 : aside ? 1 : REJOIN.coastingBrake;
}

/** Whether a car is coming up behind too fast to pull out or reverse in front of. */
function isTrafficComing(race: Race, racer: Racer): boolean {
  for (let places = 1; places < race.racers.length; places++) {
    const other = onRoad(race, racer, -places);
    const gap = roadGap(race, other, racer);
    if (gap > REJOIN.looksBack) break;
    const closing = other.car.speed - racer.car.speed;
    if (!other.ghost && closing > REJOIN.turningSpeed && gap < closing * REJOIN.traffic) return true;
  }
  return false;
}

const isNoseAgainst = (race: Race, { car }: Racer, other: Racer): boolean =>
  isObstacle(race, other) && magnitude(other.car.x - car.x, other.car.y - car.y) < 1.6 * car.spec.length;

function watchProgress(race: Race, racer: Racer, queueing: boolean): void {
  const { car, mind } = racer;
  if (
    car.distance > mind.progress + REJOIN.progress ||
    car.distance < mind.progress - REJOIN.progress ||
    car.limit < REJOIN.turningSpeed
  ) {
    mind.progress = car.distance;
    mind.sinceProgress = 0;
  }
  mind.sinceProgress += queueing ? FRAME * REJOIN.queuePatience : FRAME;
  if (mind.sinceProgress > REJOIN.giveUp && racer.status === 'running') startReset(race, racer);
}

/** Drives the car if it is out of shape, and returns whether it was. */
export function rejoin(race: Race, racer: Racer, intent: Intent): boolean {
  const { track } = race.course;
  const { car, mind, controls } = racer;
  const past = pastEdge(track, car);
  const turned = facing(track, car) < REJOIN.facing && Math.abs(track.curvature[car.segment] * car.speed) < 1;
  const queueing =
    intent.speed < 1 &&
    !turned &&
    past < REJOIN.offTrack &&
    !(intent.blocker >= 0 && isNoseAgainst(race, racer, race.racers[intent.blocker]));
  watchProgress(race, racer, queueing);
  const stuck = car.speed < 1 && car.limit > REJOIN.turningSpeed && race.time > REJOIN.blocked && !queueing;
  mind.blocked = stuck ? mind.blocked + FRAME : 0;
  if (past < REJOIN.offTrack && !turned && mind.backingUp <= 0 && mind.blocked < REJOIN.blocked) return false;

  const waiting = mind.sinceProgress < REJOIN.waits && isTrafficComing(race, racer);
  const behind = onRoad(race, racer, -1);
  const boxedIn =
    behind !== racer &&
    !behind.ghost &&
    !turned &&
    magnitude(behind.car.x - car.x, behind.car.y - car.y) < REJOIN.roomBehind + car.spec.length;
  if (mind.blocked > REJOIN.blocked && !waiting && !boxedIn) mind.backingUp = REJOIN.backUp;
  const steer = steerToEdge(race, racer, waiting && past > 0 ? -REJOIN.offTrack : REJOIN.inside);
  if (mind.backingUp > 0) {
    mind.backingUp = boxedIn ? 0 : mind.backingUp - FRAME;
    mind.blocked = 0;
    controls.steer = turned || past > 0 ? -Math.sign(steer) : 0;
    controls.throttle = 0;
    controls.brake = REJOIN.backingBrake;
    return true;
  }
  if (past < REJOIN.offTrack && !turned) return false;

  const corner = race.course.speeds[car.segment] * REJOIN.cornerPace;
  const speed = turned ? (waiting ? 0 : REJOIN.turningSpeed) : Math.min(corner, Math.max(REJOIN.speed, car.speed - 2));
  controls.steer = steer;
  pressPedals(racer, (car.speed - Math.min(speed, turned ? speed : intent.speed)) / DRIVING.pedalAhead);
  if (car.vx * car.dirX + car.vy * car.dirY < -1) [controls.throttle, controls.brake] = [0.1, 1];
  else if (speed === 0) controls.throttle = 0;
  mind.lane = Math.sign(car.offset);
  return true;
}
