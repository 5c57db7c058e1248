import { smoothstep } from '../math/scalar.ts';
import { SLIPSTREAM } from '../tuning/slipstream.ts';
import { onRoad, type Race, roadGap } from './race.ts';
import type { Racer } from './racer.ts';
import { speedAlong } from './trackside.ts';

function findWake(race: Race, racer: Racer): void {
  const { car } = racer;
  const { reach, halfWidth, builds, tow } = SLIPSTREAM;
  const { topSpeed, length } = car.spec;
  car.tow = 0;
  if (racer.ghost || car.speed < builds[0] * topSpeed) return;
  for (let places = 1; places < race.racers.length; places++) {
    const other = onRoad(race, racer, places);
    const gap = roadGap(race, racer, other);
    if (gap > reach) return;
    if (other.ghost || gap < length) continue;
    const speed = speedAlong(race.course.track, other.car);
    const depth =
      smoothstep(halfWidth, halfWidth / 2, Math.abs(other.car.offset - car.offset)) *
      smoothstep(reach, reach / 2, gap) *
      smoothstep(builds[0], builds[1], speed / topSpeed);
    if (depth <= car.tow) continue;
    car.tow = depth;
    car.towSpeed = Math.min(speed, topSpeed) * tow[car.spec.carClass];
  }
}

export function findWakes(race: Race): void {
  for (const racer of race.racers) findWake(race, racer);
}
