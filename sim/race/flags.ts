// Yellow for a stalled car, blue for one being lapped, and the wrong-way warning.
import { sectorAt } from '../track/place.ts';
import { FRAME } from '../tuning/clock.ts';
import { FLAGS, RECOVERY, SAFETY_CAR } from '../tuning/race-control.ts';
import { NO_LIMIT } from './course.ts';
import { announce, leaderOf, onRoad, type Race, roadGap } from './race.ts';
import type { Racer } from './racer.ts';
import { facing, speedAlong } from './trackside.ts';

function isStalled(race: Race, { car, status, pit }: Racer): boolean {
  if (pit || status === 'finished') return false;
  const expected =
    car.limit === NO_LIMIT ? FLAGS.stalled : Math.min(car.limit, race.course.speeds[car.segment]) * SAFETY_CAR.dawdling;
  return speedAlong(race.course.track, car) < expected;
}

function findLapper(race: Race, racer: Racer): Racer | undefined {
  const reach = racer.car.speed * FLAGS.blue[racer.blueFor < 0 ? 0 : 1];
  for (let places = 1; places < race.racers.length; places++) {
    const other = onRoad(race, racer, -places);
    if (roadGap(race, other, racer) > reach) break;
    if (other.status === 'running' && other.car.distance > racer.car.distance + race.course.track.length / 2)
      return other;
  }
  return undefined;
}

function showBlue(race: Race, racer: Racer): void {
  const lapped = leaderOf(race).car.distance > racer.car.distance + race.course.track.length / 2;
  const lapper =
    lapped && racer.status === 'running' && racer.car.limit === NO_LIMIT ? findLapper(race, racer) : undefined;
  if (lapper && racer.blueFor < 0) announce(race, { type: 'blue-flag', car: racer.id, other: lapper.id });
  racer.blueFor = lapper ? lapper.index : -1;
}

export function showFlags(race: Race): void {
  const { track } = race.course;
  let yellow = 0;
  race.stalledCars = 0;
  for (const racer of race.racers) {
    const { car } = racer;
    racer.stalled = isStalled(race, racer) ? racer.stalled + FRAME : 0;
    if (racer.stalled > 0) race.stalledCars++;
    const backward = racer.stalled > 0 && facing(track, car) < 0 && speedAlong(track, car) < -FLAGS.wrongWaySpeed;
    racer.backward = backward ? racer.backward + FRAME : 0;
    if (race.setup.session !== 'race') continue;

    showBlue(race, racer);
    const cleared = racer.status === 'retired' && racer.stalled > RECOVERY.cleared;
    if (racer.stalled < FLAGS.yellowAfter || cleared || race.phase === 'finished') continue;
    const sector = sectorAt(track, car.along);
    if (((race.yellow | yellow) & (1 << sector)) === 0)
      announce(race, { type: 'yellow-flag', car: racer.id, sector: sector + 1 });
    yellow |= 1 << sector;
  }
  race.yellow = yellow;
}
