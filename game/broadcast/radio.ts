// What is said about the followed car. It depends on the view alone, so a replay says what the live race did.
import { SUBSYSTEMS } from '../../sim/car/condition.ts';
import { formatTime } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import { isIncident } from './highlights.ts';

/** The pit wall's reaction to an event stays up this long, s. */
const FRESH = 5;

function reactionTo(event: RaceEvent, id: string): string | undefined {
  if (event.type === 'overtake' && event.other === id) return `We are P${event.rank + 1}. Stay in the tow.`;
  if (!('car' in event) || event.car !== id) return undefined;
  switch (event.type) {
    case 'overtake':
      return `Good move. That is P${event.rank}.`;
    case 'fastest-lap':
      return `Fastest lap of the race, ${formatTime(event.seconds)}.`;
    case 'pit-stop':
      return `${event.seconds.toFixed(1)} seconds, and you are on ${event.compound}s. Go, go.`;
    case 'penalty':
      return `We have a ${event.seconds} second penalty. Head down.`;
    case 'retirement':
      return 'Stop the car. Sorry, that is our race.';
    case 'car-finish':
      return event.rank === 1 ? 'First to the flag! What a drive.' : `That is the flag, P${event.rank} on the road.`;
    default:
      return isIncident(event) ? 'Are you all right? We are checking the car.' : undefined;
  }
}

/** The pit wall's word on what has just happened to the car, if anything has. */
export function pitWallReaction({ events, time }: RaceView, car: CarView): string | undefined {
  for (let i = events.length - 1; i >= 0 && time - events[i].time < FRESH; i--) {
    const line = reactionTo(events[i], car.entrant.id);
    if (line) return line;
  }
  return undefined;
}

/** The pit wall's word on how things stand. */
export function pitWallReport(view: RaceView, car: CarView): string {
  if (view.time === 0) return `Starting P${car.rank} on ${car.compound}s.`;
  if (car.status === 'retired') return 'We are out. Thank you, everyone.';
  if (car.status === 'finished') return 'Cool the car and bring it in.';
  if (car.pitCalled || car.status === 'pit') return 'Box, box.';
  if (view.safetyCar.state !== 'in') return 'Safety car. Hold your place in the queue.';
  const worn = SUBSYSTEMS.find((name) => car.condition.level[name] < CONDITION.low);
  if (worn) return `Look after the ${worn}. There is not much left.`;
  if (view.setup.session !== 'race') return 'Clear road ahead. Push now.';
  if (car.drs !== 'off') return 'You have DRS. Use it.';
  if (car.rank === 1) return 'You lead the race. Keep it clean.';
  return `Next up is ${view.order[car.rank - 2].entrant.timingName}. Keep pushing.`;
}
