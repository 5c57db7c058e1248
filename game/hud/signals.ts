// What race control most needs a driver to know now: one thing at a time.

import { wrap } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { isYellow } from '../../sim/race/frame.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { sectorAt } from '../../sim/track/place.ts';

export interface Signal {
  readonly kind: 'caution' | 'danger' | 'blue' | 'green' | 'plain' | 'chequered';
  readonly title: string;
  readonly sentence: string;
}

/** How long a signal that marks a moment stays up, s. */
const MOMENT = 4;

const signal = (kind: Signal['kind'], title: string, sentence: string): Signal => ({ kind, title, sentence });

function ofCar(view: RaceView, car: CarView, resetKey: string): Signal | undefined {
  if (view.setup.session !== 'race' && !isRacing(car)) {
    return signal('chequered', 'Run over', 'Your best lap stands.');
  }
  if (car.status === 'retired') return signal('danger', 'Retired', 'Your race is over.');
  if (car.status === 'finished') {
    const won = car.rank === 1 && car.penalty === 0;
    return signal('chequered', won ? 'You win' : `Finished P${car.rank}`, 'Waiting for the rest of the field.');
  }
  if (car.status === 'recovering') return signal('plain', 'Reset', 'You rejoin when the road is clear.');
  if (car.wrongWay) return signal('danger', 'Wrong way', `Turn round, or press ${resetKey} to reset.`);
  return undefined;
}

function ofFlags(view: RaceView, car: CarView): Signal | undefined {
  const along = wrap(car.distance, view.track.length);
  const sector = sectorAt(view.track, along);
  if (view.safetyCar.state === 'out') return signal('caution', 'Safety car', 'Join the queue. No passing.');
  if (view.safetyCar.state === 'ending') return signal('caution', 'Safety car in', 'Racing resumes at the line.');
  if (isYellow(view, sector)) return signal('caution', 'Yellow flag', `A car has stopped in sector ${sector + 1}.`);
  if (car.blueFlag) return signal('blue', 'Blue flag', 'You are being lapped. Let them by.');
  return undefined;
}

function ofMoment(view: RaceView, car: CarView): Signal | undefined {
  const { session, laps } = view.setup;
  const green = view.events.findLast((event) => event.type === 'green-flag' || view.time - event.time > MOMENT);
  if (green && view.time - green.time <= MOMENT) return signal('green', 'Green flag', 'Racing resumes.');
  if (car.lapStart === null) {
    if (view.time === 0) return undefined;
    return signal(
      'plain',
      session === 'trial' ? 'Time trial' : 'Qualifying',
      'The clock starts at the line. Your best lap counts.',
    );
  }
  if (laps > 1 && car.laps.length === laps - 1 && view.time - car.lapStart < MOMENT) {
    return signal('plain', 'Final lap', 'Bring it home.');
  }
  return undefined;
}

export const signalFor = (view: RaceView, car: CarView, resetKey: string): Signal | undefined =>
  ofCar(view, car, resetKey) ?? ofFlags(view, car) ?? ofMoment(view, car);
