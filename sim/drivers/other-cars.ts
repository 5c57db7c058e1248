// What a driver can tell about another car by looking at it.
import { reachAlong } from '../car/collision.ts';
import { onRoad, type Race, roadGap } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { pastEdge, speedAcross, speedAlong } from '../race/trackside.ts';
import { RACECRAFT, TRAFFIC } from '../tuning/ai.ts';

/** Solid now, or about to be: leaving the pits or a reset. */
export const isInTheWay = ({ ghost, pit, reset }: Racer): boolean =>
  !ghost || (pit !== null && pit.stage === 'out') || (reset !== null && reset.elapsed > TRAFFIC.resetSeen);

/** Whether the AI is driving it along its lanes. */
export const keepsLanes = (racer: Racer): boolean => racer.automatic && !racer.ghost && !racer.mind.rejoining;

/** From the middle of the road, which on a surveyed circuit is not quite its centre line, m. */
export function fromMiddle(race: Race, { car }: Racer): number {
  const { left, right } = race.course.track;
  return car.offset - (left.edge[car.segment] - right.edge[car.segment]) / 2;
}

/** The half of the road that a car is in and, as far as can be seen, staying in; or 0. */
export function halfOf(race: Race, racer: Racer): number {
  const across = fromMiddle(race, racer);
  const side = across > 0 ? 1 : -1;
  if (across * side < TRAFFIC.inHalf) return 0;
  if (keepsLanes(racer)) return racer.mind.half === side ? side : 0;
  return (across + speedAcross(race.course.track, racer.car) * TRAFFIC.foresight) * side > TRAFFIC.inHalf ? side : 0;
}

/** How far apart two cars' centres must be to pass, m. */
export function passingWidth(race: Race, racer: Racer, other: Racer): number {
  const { track } = race.course;
  const { car } = other;
  const width = reachAlong(car, -track.dirY[car.segment], track.dirX[car.segment]);
  return racer.car.spec.width / 2 + width + (keepsLanes(other) ? TRAFFIC.room : TRAFFIC.wideRoom);
}

/** Going so much slower than the road allows that it is driven round, not raced. A car in a queue is neither. */
export function isObstacle(race: Race, racer: Racer): boolean {
  const { car } = racer;
  if (keepsLanes(racer)) return false;
  if (race.time < TRAFFIC.startTakes) return race.time > TRAFFIC.stalledOnGrid && car.speed < TRAFFIC.creep / 2;
  const expected = Math.min(car.limit, race.course.speeds[car.segment]);
  return racer.stalled > 0 || speedAlong(race.course.track, car) < RACECRAFT.obstacle * expected;
}

/** The nearest car up the road that has stopped on it, or is coming the wrong way. */
export function findHazard(race: Race, racer: Racer): Racer | undefined {
  for (let places = 1; places < race.racers.length; places++) {
    const other = onRoad(race, racer, places);
    if (roadGap(race, racer, other) > TRAFFIC.hazardSeen + (racer.car.speed + other.car.speed) * TRAFFIC.hazardAhead)
      break;
    if (
      other.stalled > 0 &&
      isInTheWay(other) &&
      isObstacle(race, other) &&
      pastEdge(race.course.track, other.car) < TRAFFIC.wideRoom
    )
      return other;
  }
  return undefined;
}
