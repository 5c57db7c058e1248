// From the pit entry to the exit a car is guided: limiter, box, service and release.
import { repair } from '../car/condition.ts';
import { chooseStop } from '../drivers/strategy.ts';
import { magnitude, smoothstep, wrapSigned } from '../math/scalar.ts';
import { pitRoadOffset } from '../track/place.ts';
import { FRAME, TICK } from '../tuning/clock.ts';
import { PIT } from '../tuning/pit.ts';
import { toMillisecond } from './classification.ts';
import { placeCar } from './course.ts';
import { laneSpeed, slowingTo } from './pit-loss.ts';
import { announce, type Race } from './race.ts';
import type { PitVisit, Racer } from './racer.ts';
import { handBack, isClearAround, takeOver } from './recovery.ts';
import { pastEdge, speedAlong } from './trackside.ts';

/** Takes a car in that has called for a stop, or that a person has steered on to the pit road. */
export function watchPitEntry(race: Race, racer: Racer): void {
  if (racer.automatic && !racer.pitCall) return;
  const { track } = race.course;
  const { pit } = track;
  const { car } = racer;
  const at = pit.entry + wrapSigned(car.along - pit.entry, track.length);
  if (at < pit.entry || at > pit.limitStart || race.setup.session !== 'race') return;
  const lapsLeft = race.phase === 'racing' ? race.setup.laps - car.distance / track.length : 0;
  const speed = speedAlong(track, car);
  if (car.distance < track.length / 4 || lapsLeft < 0.5 || speed <= 0) return;

  const astray = car.offset - pitRoadOffset(track, at);
  const called = racer.pitCall !== null && at - pit.entry < 3 * car.speed * FRAME + 1;
  const steeredIn = pastEdge(track, car) > 0.5 && Math.abs(astray) < pit.width / 2;
  if (!called && !steeredIn) return;
  const { compound, repairSeconds } = racer.pitCall ?? chooseStop(race, racer);
  takeOver(race, racer, 'pit');
  racer.pitCall = null;
  racer.pit = {
    compound,
    repairSeconds,
    stage: 'in',
    origin: car.distance - at,
    from: at,
    astray,
    speed,
    stoppedFor: 0,
    repaired: 0,
  };
  announce(race, { type: 'pit-entry', car: racer.id });
}

/** The most speed that the other cars in the lane leave. A team-mate in the box is waited for. */
function trafficSpeed(race: Race, racer: Racer, visit: PitVisit): number {
  const { car } = racer;
  let allowed = Infinity;
  for (const other of race.racers) {
    if (!other.pit || other === racer) continue;
    const gap = wrapSigned(other.car.along - car.along, race.course.track.length);
    const inMyBox = other.box === racer.box && visit.stage === 'in' && other.pit.stage !== 'out';
    if (gap <= 0 || (other.pit.stage === 'stopped' && !inMyBox)) continue;
    const room = gap - car.spec.length - PIT.spacing;
    allowed = Math.min(allowed, room > 0 ? slowingTo(other.pit.speed, room) : Math.max(0, other.pit.speed + room));
  }
  return allowed;
}

const isLaneClear = (race: Race, { car }: Racer): boolean =>
  race.racers.every(({ pit, car: other }) => {
    const behind = wrapSigned(car.along - other.along, race.course.track.length);
    return (
      !pit || pit.stage === 'stopped' || behind < -car.spec.length || behind > car.spec.length + pit.speed * PIT.release
    );
  });

function service(race: Race, racer: Racer, visit: PitVisit): void {
  const { car, timing } = racer;
  const { change } = race.notebook.pitTimes;
  visit.stoppedFor += TICK;
  if (visit.stoppedFor < change) return;
  if (visit.stoppedFor < change + visit.repairSeconds) {
    const parts = PIT.repairRate * TICK;
    const used = parts - repair(car.condition, parts);
    visit.repaired += used;
    if (used > 0) return;
  }
  if (!isLaneClear(race, racer)) return;
  visit.stage = 'out';
  // A box just before the line fits the set for the lap that is about to begin.
  const lap = Math.round(car.distance / race.course.track.length);
  if (lap > timing.lapEnds.length) timing.removed = car.compound;
  else timing.stintLaps = 1;
  car.compound = visit.compound;
  car.tread = 1;
  car.heat = 0;
  const { compound, repaired } = visit;
  announce(race, {
    type: 'pit-stop',
    car: racer.id,
    lap,
    compound,
    seconds: toMillisecond(visit.stoppedFor),
    repaired: toMillisecond(repaired),
  });
}

function roll(race: Race, racer: Racer, visit: PitVisit, at: number, box: number): void {
  const { track } = race.course;
  const { pit } = track;
  const { car } = racer;
  const { x, y } = car;
  const boxed = smoothstep(PIT.swing, 0, Math.abs(at - box));
  const astray = visit.astray * smoothstep(Math.max(pit.limitStart, visit.from + PIT.swing), visit.from, at);
  placeCar(track, car, visit.origin + at, pitRoadOffset(track, at) + astray + (pit.boxOffset - pit.laneOffset) * boxed);
  car.vx = (car.x - x) / TICK;
  car.vy = (car.y - y) / TICK;
  const moved = magnitude(car.vx, car.vy);
  car.speed = visit.speed;
  if (moved < 0.01) return;
  car.dirX = car.vx / moved;
  car.dirY = car.vy / moved;
  car.vx = car.dirX * car.speed;
  car.vy = car.dirY * car.speed;
}

export function guideThroughPits(race: Race, racer: Racer, visit: PitVisit): void {
  if (visit.stage === 'stopped') {
    service(race, racer, visit);
    return;
  }
  const { track, speeds } = race.course;
  const { car } = racer;
  const box = track.pit.boxes[racer.box];
  let at = car.distance - visit.origin;
  const toBox = visit.stage === 'in' ? slowingTo(0, box - at) : Infinity;
  const road = Math.max(speeds[car.segment], visit.speed - PIT.braking * TICK);
  const speed = Math.min(
    laneSpeed(track.pit, at, visit.speed, Math.min(toBox, road)),
    trafficSpeed(race, racer, visit),
  );
  car.throttle = speed < visit.speed ? 0 : speed > visit.speed ? 1 : 0.3;
  car.brake = speed < visit.speed ? 1 : 0;
  visit.speed = speed;
  at += speed * TICK;
  if (visit.stage === 'in' && at >= box) {
    at = box;
    visit.stage = 'stopped';
    visit.speed = 0;
  }
  roll(race, racer, visit, at, box);
  if (at < track.pit.exit || !isClearAround(race, car, PIT.clearBehind)) return;
  handBack(race, racer);
  announce(race, { type: 'pit-exit', car: racer.id });
}
