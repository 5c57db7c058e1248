// Not hitting anybody. A driver reads only what can be seen of other cars, so a person is raced like anyone else.
import { reachAlong } from '../car/collision.ts';
import { clamp } from '../math/scalar.ts';
import { onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { speedAcross, speedAlong } from '../race/trackside.ts';
import { DRIVING, RACECRAFT, TRAFFIC } from '../tuning/ai.ts';
import type { Intent } from './intent.ts';
import { laneOffset } from './lanes.ts';

/** Solid now, or about to be: leaving the pits or a reset. */
const isInTheWay = ({ ghost, pit, reset }: Racer): boolean =>
  !ghost || pit?.stage === 'out' || (reset !== null && reset.elapsed > 2);

/** Going so much slower than the road allows that it is driven round, not raced. */
export function isObstacle(race: Race, { car, stalled }: Racer): boolean {
  if (race.time < TRAFFIC.startTakes) return race.time > TRAFFIC.stalledOnGrid && car.speed < TRAFFIC.creep;
  return (
    stalled > 0 ||
    speedAlong(race.course.track, car) < RACECRAFT.obstacle * Math.min(car.limit, race.course.speeds[car.segment])
  );
}

/** How far apart two cars' centres must be to pass, m. */
export function passingWidth(race: Race, racer: Racer, other: Racer): number {
  const { track } = race.course;
  const { car } = other;
  const width = reachAlong(car, -track.dirY[car.segment], track.dirX[car.segment]);
  return racer.car.spec.width / 2 + width + (other.automatic && other.stalled === 0 ? TRAFFIC.room : TRAFFIC.wideRoom);
}

/** A gap along the centre line is shorter on the inside of a bend, and longer on the outside. */
function trueGap(race: Race, a: Racer, b: Racer, gap: number): number {
  if (gap > TRAFFIC.near) return gap;
  const { curvature } = race.course.track;
  return (
    gap * Math.max(0.3, 1 - (curvature[a.car.segment] * a.car.offset + curvature[b.car.segment] * b.car.offset) / 2)
  );
}

/** Stays on `side` of the other car. Returns whether the road has room for that. */
function keepTo(race: Race, other: Racer, side: number, width: number, intent: Intent): boolean {
  const { track } = race.course;
  const { offset, segment } = other.car;
  const bound = offset + side * width;
  if (side > 0) intent.lowest = Math.max(intent.lowest, bound);
  else intent.highest = Math.min(intent.highest, bound);
  return (
    side * bound < (side > 0 ? track.left : track.right).edge[segment] - DRIVING.edgeMargin / 2 &&
    intent.lowest <= intent.highest
  );
}

/** The most speed at which `room` metres can be closed on a car doing `speed`. */
function followSpeed({ car }: Racer, speed: number, room: number): number {
  const easing = room * TRAFFIC.closing;
  return speed + (room > 0 ? Math.min(easing, Math.sqrt(2 * TRAFFIC.braking * car.spec.braking * room)) : easing);
}

function readCarAhead(race: Race, racer: Racer, other: Racer, gap: number, intent: Intent): void {
  const { track } = race.course;
  const { car, mind } = racer;
  const width = passingWidth(race, racer, other);
  const apart = car.offset - other.car.offset;
  const speed = speedAlong(track, other.car);
  const closing = car.speed - speed;
  const clear = gap - car.spec.length;
  const passing = mind.target === other.index;
  const beside = Math.abs(apart) > car.spec.width * (clear < 0 ? 0.5 : 1.05);

  let squeezed = false;
  if (beside && clear < TRAFFIC.alongsideNear + Math.max(0, closing) * TRAFFIC.alongsideSoon) {
    const side = apart > 0 ? 1 : -1;
    squeezed = !keepTo(race, other, side, width, intent);
    if (intent.leftSide === 0) intent.leftSide = side;
    if (squeezed && other.stalled === 0)
      intent.speed = Math.min(intent.speed, speed - TRAFFIC.backOut + Math.max(0, clear));
    if (clear < 0) return;
  } else if (passing) keepTo(race, other, mind.side, width, intent);

  // Where the two will be, side to side: soon, and by the time that this car is where the other is now.
  const soon = apart + (speedAcross(track, car) - speedAcross(track, other.car)) * TRAFFIC.foresight;
  const { lanes } = race.notebook;
  const astray = (car.offset - laneOffset(lanes, mind.lane, car.segment)) * Math.max(0, 1 - gap / (car.speed + 1));
  const there =
    clamp(laneOffset(lanes, mind.lane, other.car.segment) + astray, intent.lowest, intent.highest) - other.car.offset;
  const tight = width - TRAFFIC.room * 0.6;
  const close = clear < TRAFFIC.near || passing;
  const blocked =
    Math.abs(there) < tight || (close && (Math.abs(apart) < tight || Math.abs(soon) < tight || soon * apart < 0));
  if (!blocked) {
    intent.speed = Math.min(
      intent.speed,
      Math.max(0, speed) + TRAFFIC.passSpeed + Math.max(0, clear) * TRAFFIC.passSpeedPerMetre,
    );
    return;
  }

  if (intent.blocker < 0) intent.blocker = other.index;
  const stopped = other.stalled > 1;
  const slowing = Math.max(0, other.car.brake - car.brake / 2) * car.spec.braking * TRAFFIC.reaction;
  const room = clear - (stopped ? TRAFFIC.stoppedStandoff : TRAFFIC.standoff) - car.speed * TRAFFIC.headway;
  const creep = passing && stopped && (clear > 1 || beside) ? TRAFFIC.creep : 0;
  intent.speed = Math.min(
    intent.speed,
    Math.max(creep, followSpeed(racer, Math.max(0, speed - slowing) + Math.min(0, speed), room)),
  );
}

/** Leaves room for a car that is alongside from behind, or about to be. */
function readCarBehind(race: Race, racer: Racer, other: Racer, gap: number, intent: Intent): void {
  const { car } = racer;
  const clear = gap - car.spec.length;
  const apart = car.offset - other.car.offset;
  const closing = other.car.speed - car.speed;
  if (clear > TRAFFIC.alongsideNear + Math.max(0, closing) * TRAFFIC.alongsideSoon) return;
  if (Math.abs(apart) < car.spec.width * (clear < 0 ? 0.5 : 1.05)) return;
  const side = apart > 0 ? 1 : -1;
  keepTo(race, other, side, passingWidth(race, racer, other), intent);
  if (intent.leftSide === 0) intent.leftSide = side;
}

export function readTraffic(race: Race, racer: Racer, intent: Intent): void {
  const { car } = racer;
  const count = race.racers.length;
  for (let places = 1; places < count; places++) {
    const other = onRoad(race, racer, -places);
    const gap = roadGap(race, other, racer);
    if (gap > TRAFFIC.near) break;
    if (isInTheWay(other)) readCarBehind(race, racer, other, trueGap(race, racer, other, gap), intent);
  }
  const stopping = 1 / (2 * TRAFFIC.braking * car.spec.braking);
  const sight = TRAFFIC.near + car.speed * car.speed * stopping;
  for (let places = 1; places < count; places++) {
    const other = onRoad(race, racer, places);
    const gap = roadGap(race, racer, other);
    if (gap > sight) break;
    const closing = other.stalled > 0 ? car.speed + other.car.speed : Math.max(0, car.speed - other.car.speed);
    if (gap > TRAFFIC.near + closing * (1 + closing * stopping) || !isInTheWay(other)) continue;
    readCarAhead(race, racer, other, trueGap(race, racer, other, gap), intent);
  }
}
