// What a race sounds like from one of its cars.

import { wrapSigned } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { type RaceEvent, subjectOf } from '../../sim/race/events.ts';
import type { Soundscape } from './soundscape.ts';

/** The main grandstand is heard this far either side of the line, m. */
const GRANDSTAND_REACH = 220;
/** How far off a race is heard from behind a menu, m. */
const AFAR = 45;

/** Every frame. From inside the car, `right` is the bearing of the screen's right-hand side. */
export function hearRace(sound: Soundscape, view: RaceView, from: CarView, right: number | 'afar' = 0): void {
  const crowd = Math.max(0.1, 1 - Math.abs(wrapSigned(from.distance, view.track.length)) / GRANDSTAND_REACH);
  const { carClass } = view.setup;
  const running = view.cars.filter((car) => car.status !== 'retired');
  sound.hear(
    right === 'afar'
      ? { x: from.x, y: from.y - AFAR }
      : { x: from.x, y: from.y, inside: from.entrant.id, right, crowd },
    running.map((sight) => ({ id: sight.entrant.id, carClass, sight })),
  );
}

export function hearEvent(sound: Soundscape, view: RaceView, from: CarView, event: RaceEvent): void {
  const car = view.byId.get(subjectOf(event) ?? '');
  if (event.type === 'start-lights-out') {
    sound.play('go');
    sound.cheer();
  } else if (car && (event.type === 'wall' || event.type === 'contact')) sound.impact(car, event.speed);
  else if (car !== from) return;
  else if (event.type === 'penalty' || event.type === 'track-limits' || event.type === 'retirement') sound.play('bad');
  else if (event.type === 'fastest-lap') sound.play('good');
  else if (event.type === 'pit-stop') sound.play('wheelGun');
  else if (event.type === 'overtake' && event.rank <= 3) sound.cheer();
  else if (event.type === 'car-finish') {
    sound.play('flag');
    sound.cheer();
  }
}
