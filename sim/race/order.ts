// Who is ahead: in the race, and on the road. Both lists are nearly sorted already, so insertion is quickest.
import { TIMING } from '../tuning/race-control.ts';
import { countedDistance } from './gaps.ts';
import { announce, type Race } from './race.ts';
import type { Racer } from './racer.ts';

/** The race time with penalties of a car that has finished. */
export const finishTime = ({ timing, penalty }: Racer): number => timing.lapEnds[timing.lapEnds.length - 1] + penalty;

function isAhead(race: Race, a: Racer, b: Racer): boolean {
  if (race.setup.session !== 'race') return (a.timing.bestLap ?? Infinity) < (b.timing.bestLap ?? Infinity);
  if ((a.status === 'retired') !== (b.status === 'retired')) return b.status === 'retired';
  const lead = countedDistance(race, a) - countedDistance(race, b);
  return lead === 0 && a.status === 'finished' && b.status === 'finished' ? finishTime(a) < finishTime(b) : lead > 0;
}

export function sortOrder(race: Race): void {
  const { order, racers } = race;
  for (let place = 1; place < order.length; place++) {
    const racer = racers[order[place]];
    for (let at = place; at > 0 && isAhead(race, racer, racers[order[at - 1]]); at--) {
      racers[order[at - 1]].rank = at + 1;
      order[at] = order[at - 1];
      order[at - 1] = racer.index;
      racer.rank = at;
    }
  }
}

export function sortRoad({ road, racers }: Race): void {
  for (let place = 1; place < road.length; place++) {
    const racer = racers[road[place]];
    for (let at = place; at > 0 && racer.car.along < racers[road[at - 1]].car.along; at--) {
      racers[road[at - 1]].roadIndex = at;
      road[at] = road[at - 1];
      road[at - 1] = racer.index;
      racer.roadIndex = at - 1;
    }
  }
}

/** Two cars side by side trade the rank many times, so a pass is announced only once it is clear. */
export function announceOvertakes(race: Race): void {
  const { announced, racers } = race;
  for (let place = 1; place < announced.length; place++) {
    const racer = racers[announced[place]];
    for (let at = place - 1; at >= 0; at--) {
      const other = racers[announced[at]];
      if (racer.car.distance < other.car.distance + TIMING.passed) break;
      announced[at + 1] = other.index;
      announced[at] = racer.index;
      if (racer.status === 'running' && other.status === 'running' && other.car.speed > TIMING.passedSpeed) {
        announce(race, { type: 'overtake', car: racer.id, other: other.id, rank: racer.rank });
      }
    }
  }
}
