// The safety car, and the limiter that queues every car behind it: people's too, so that nobody can pass.
import { approach, lerp, smoothstep, wrap } from '../math/scalar.ts';
import { segmentAt, valueAt, vergeOn } from '../track/place.ts';
import { FRAME, TICK } from '../tuning/clock.ts';
import { FLAGS, SAFETY_CAR, STEWARDS } from '../tuning/race-control.ts';
import { NO_LIMIT } from './course.ts';
import type { SafetyCarState } from './frame.ts';
import { announce, leaderOf, onRoad, type Race, roadGap } from './race.ts';
import type { Racer } from './racer.ts';
import { pastEdge, speedAlong } from './trackside.ts';

function enter(race: Race, state: SafetyCarState): void {
  const { safetyCar, course } = race;
  const wasLeading = safetyCar.state === 'out';
  safetyCar.state = state;
  if (state === 'cool-down' && wasLeading) return;
  safetyCar.elapsed = 0;
  if (state !== 'out' && state !== 'cool-down') return;
  safetyCar.visible = true;
  safetyCar.distance = leaderOf(race).car.distance + SAFETY_CAR.joins;
  safetyCar.speed = course.speeds[segmentAt(course.track, safetyCar.distance)] * SAFETY_CAR.pace * SAFETY_CAR.waiting;
}

/** `cause` is the stopped car. Without one it is the host's call, and stands until they call it in. */
export function deploySafetyCar(race: Race, cause?: Racer): void {
  if (race.phase !== 'racing' || race.setup.session !== 'race') return;
  if (race.safetyCar.state !== 'out') {
    enter(race, 'out');
    announce(race, cause ? { type: 'safety-car', car: cause.id } : { type: 'safety-car' });
  }
  race.safetyCar.byHost = cause === undefined;
}

export function recallSafetyCar(race: Race): void {
  if (race.safetyCar.state !== 'out') return;
  const { length } = race.course.track;
  enter(race, 'ending');
  race.safetyCar.restart = Math.ceil((leaderOf(race).car.distance + SAFETY_CAR.joins) / length) * length;
  announce(race, { type: 'safety-car-ending' });
}

export function startCoolDown(race: Race): void {
  if (race.safetyCar.state === 'out' || race.safetyCar.state === 'ending') releaseField(race);
  enter(race, 'cool-down');
}

function releaseField(race: Race): void {
  for (const { car } of race.racers) car.limit = NO_LIMIT;
}

export function moveSafetyCar(race: Race): void {
  const { safetyCar } = race;
  if (!safetyCar.visible) return;
  const { track, speeds } = race.course;
  safetyCar.elapsed += TICK;
  const waiting = safetyCar.state !== 'ending' && safetyCar.distance - leaderOf(race).car.distance > SAFETY_CAR.caught;
  const share =
    safetyCar.state === 'ending' ? SAFETY_CAR.catchUp : SAFETY_CAR.pace * (waiting ? SAFETY_CAR.waiting : 1);
  const pace = share * speeds[segmentAt(track, safetyCar.distance + safetyCar.speed / 2)];
  safetyCar.speed = approach(safetyCar.speed, pace, SAFETY_CAR.acceleration * (pace < safetyCar.speed ? 2 : 1) * TICK);
  safetyCar.distance += safetyCar.speed * TICK;

  const merged = smoothstep(0, SAFETY_CAR.merge, safetyCar.elapsed);
  const verge = track.pit.side * valueAt(track, vergeOn(track, track.pit.side).edge, safetyCar.distance);
  safetyCar.offset = lerp(
    verge,
    valueAt(track, track.line.offset, safetyCar.distance),
    safetyCar.state === 'ending' ? 1 - merged : merged,
  );
  if (safetyCar.state === 'ending' && safetyCar.elapsed > 2 * SAFETY_CAR.merge) safetyCar.visible = false;
}

const follow = (gap: number, speed: number): number => speed + (gap - SAFETY_CAR.spacing) * SAFETY_CAR.closing;

const isInQueue = (racer: Racer): boolean => racer.status === 'running' && racer.stalled < FLAGS.yellowAfter;

/** Sets a car's limit, and returns the gap to whatever it follows, m. */
function holdInQueue(race: Race, racer: Racer): number {
  const { safetyCar } = race;
  const { track, speeds } = race.course;
  const { car } = racer;
  const pace = safetyCar.state === 'ending' && racer.rank === 1 ? SAFETY_CAR.pace : SAFETY_CAR.catchUp;
  let limit = Math.max(pace * speeds[car.segment], car.speed - SAFETY_CAR.acceleration * FRAME);
  let gap = safetyCar.visible ? wrap(safetyCar.distance - car.along, track.length) : track.length;
  limit = Math.min(limit, follow(gap, safetyCar.speed));
  // Finishers only follow the safety car: queueing them too would stop the road in front of cars that are still racing.
  for (let places = 1; places < race.racers.length && racer.status === 'running'; places++) {
    const other = onRoad(race, racer, places);
    if (!isInQueue(other)) continue;
    gap = Math.min(gap, roadGap(race, racer, other));
    limit = Math.min(limit, follow(roadGap(race, racer, other), speedAlong(track, other.car)));
    break;
  }
  car.limit = Math.max(0, limit);
  return gap;
}

/** A car that has only now been stopped for long enough, where it is in the way. */
function findStoppedCar(race: Race): Racer | undefined {
  if (race.yellow === 0) return undefined;
  const { track } = race.course;
  if (race.setup.laps - leaderOf(race).car.distance / track.length < SAFETY_CAR.lapsLeft) return undefined;
  return race.racers.find(({ stalled, status, car }) => {
    const after = status === 'retired' ? FLAGS.yellowAfter : SAFETY_CAR.stoppedFor;
    const inTheWay = status === 'retired' || (status === 'running' && pastEdge(track, car) < STEWARDS.offTrack);
    return race.racers.length > 1 && inTheWay && stalled >= after && stalled < after + 1;
  });
}

export function directSafetyCar(race: Race): void {
  const { safetyCar } = race;
  if (safetyCar.state === 'in') {
    const stopped = findStoppedCar(race);
    if (stopped) deploySafetyCar(race, stopped);
    return;
  }
  const status = safetyCar.state === 'cool-down' ? 'finished' : 'running';
  let longestGap = 0;
  for (const racer of race.racers) {
    if (racer.status !== status) continue;
    const gap = holdInQueue(race, racer);
    if (isInQueue(racer)) longestGap = Math.max(longestGap, gap);
  }
  const done = safetyCar.elapsed > SAFETY_CAR.stays[longestGap < SAFETY_CAR.queued ? 0 : 1];
  if (safetyCar.state === 'out' && done && !safetyCar.byHost) recallSafetyCar(race);
  if (safetyCar.state === 'ending' && leaderOf(race).car.distance >= safetyCar.restart) {
    enter(race, 'in');
    safetyCar.visible = false;
    releaseField(race);
    announce(race, { type: 'green-flag' });
  }
}
