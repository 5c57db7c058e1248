import { wrap } from '../math/scalar.ts';
import { isWithin } from '../track/place.ts';
import { DRS } from '../tuning/slipstream.ts';
import { timeAt } from './gaps.ts';
import { onRoad, type Race, roadGap } from './race.ts';
import type { Racer } from './racer.ts';

/** Whether the next car on the road, on any lap, passed this spot recently enough. */
function isCloseBehind(race: Race, racer: Racer): boolean {
  for (let places = 1; places < race.racers.length; places++) {
    const other = onRoad(race, racer, places);
    if (other.status !== 'running') continue;
    return race.time - timeAt(race, other, other.car.distance - roadGap(race, racer, other)) <= DRS.within;
  }
  return false;
}

export function detectDrs(race: Race): void {
  const { drsZones, length } = race.course.track;
  if (drsZones.length === 0) return;
  for (const racer of race.racers) {
    const { car } = racer;
    const allowed =
      racer.status === 'running' && (race.safetyCar.state === 'in' || race.safetyCar.state === 'cool-down');
    if (car.drsZone >= 0) {
      const { detection, end } = drsZones[car.drsZone];
      if (!allowed || !isWithin({ start: detection, end }, car.along)) car.drsZone = -1;
    }
    if (car.distance < racer.nextDetection) continue;
    const zone = racer.nextDrsZone;
    if (allowed && racer.timing.lapEnds.length + 1 >= DRS.fromLap && isCloseBehind(race, racer)) car.drsZone = zone;
    racer.nextDrsZone = (zone + 1) % drsZones.length;
    racer.nextDetection += wrap(drsZones[racer.nextDrsZone].detection - drsZones[zone].detection, length) || length;
  }
}
