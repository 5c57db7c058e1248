// What race control is showing to everyone: one thing at a time.
import { wrap } from '../../sim/math/scalar.ts';
import { describeEvent } from '../../sim/protocol/describe-event.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { isWithin } from '../../sim/track/place.ts';
import type { Notice } from './source.ts';

export interface Flag extends Notice {
  readonly kind: 'caution' | 'green' | 'plain' | 'chequered';
}

/** A flag that marks a moment stays up this long, s. */
const MOMENT = 5;
/** A car that is going faster than this has got going again, m/s. */
const MOVING = 15;

const flag = (kind: Flag['kind'], title: string, sentence: string): Flag => ({ kind, title, sentence });

const latest = ({ events }: RaceView, type: RaceEvent['type']): RaceEvent | undefined =>
  events.findLast((event) => event.type === type);

function stoppage(view: RaceView, event: RaceEvent | undefined): string {
  const car = event && 'car' in event ? view.byId.get(event.car ?? '') : undefined;
  if (!car) return 'Called by race control. No passing.';
  if (car.status !== 'retired' && car.speed > MOVING) return 'An incident on the circuit. No passing.';
  const along = wrap(car.distance, view.track.length);
  const corner = car.status === 'retired' && view.track.corners.find((stretch) => isWithin(stretch, along));
  return `${car.entrant.timingName} stopped${corner ? ` at ${corner.name}` : ' on the circuit'}. No passing.`;
}

export function flagOf(view: RaceView): Flag | undefined {
  const { phase, safetyCar, order, time } = view;
  const leader = order[0].entrant.timingName;
  const isFresh = (type: RaceEvent['type']): boolean => time - (latest(view, type)?.time ?? -Infinity) < MOMENT;
  const result = view.classification && latest(view, 'race-finish');
  if (result) return flag('chequered', 'Finish', `${describeEvent(view, result)}.`);
  if (phase === 'finishing') return flag('chequered', 'Chequered flag', `${leader} heads the order.`);
  if (safetyCar.state === 'out') return flag('caution', 'Safety car', stoppage(view, latest(view, 'safety-car')));
  if (safetyCar.state === 'ending') return flag('caution', 'Safety car in', 'Racing resumes at the line.');
  const yellow = view.yellow !== 0 && latest(view, 'yellow-flag');
  if (yellow) return flag('caution', 'Yellow flag', stoppage(view, yellow));
  if (isFresh('green-flag')) return flag('green', 'Green flag', 'Racing resumes.');
  return isFresh('final-lap') ? flag('plain', 'Final lap', `${leader} leads.`) : undefined;
}
