// What is heard, seen and said when something happens in the garage.
import { isWrecked } from '../../sim/car/condition.ts';
import { nextStop } from '../../sim/garage/parts-run.ts';
import { GATE, isOnPremises } from '../../sim/garage/premises.ts';
import { gapTo } from '../../sim/garage/shape.ts';
import { formatTime, points } from '../../sim/protocol/format.ts';
import { crewOf, type GarageNews, type GarageState } from '../../sim/protocol/garage.ts';
import { onCar } from '../cars/car-model.ts';
import type { Soundscape } from '../sound/soundscape.ts';
import type { GarageView } from './connection.ts';
import type { GarageHud } from './hud.ts';
import type { GarageScene } from './scene.ts';

/** Only a car with a driver has its engine running. `right` is the bearing of the screen's right-hand side. */
export function hearGarage(sound: Soundscape, { state, cars, me, sight }: GarageView, right: number): void {
  const running = state.cars.flatMap(({ id, carClass }, place) =>
    cars[place].horn || crewOf(state, place)[0]?.seat?.role === 'driver' ? { id, carClass, sight: cars[place] } : [],
  );
  sound.hear({ x: sight.x, y: sight.y, right, inside: me.seat ? state.cars[me.seat.place].id : undefined }, running);
}

/** Why the player's car will go no further, if it will not. */
export function hindrance({ state, me, sight }: GarageView): string | undefined {
  if (me.seat?.role !== 'driver') return undefined;
  const { name, owned, cleared } = state.cars[me.seat.place];
  if (isWrecked(sight.condition))
    return `${name} will not run. ${isOnPremises(sight) ? 'It needs the workbench.' : 'Have it towed home.'}`;
  if (cleared || gapTo(GATE, sight) > 8) return undefined;
  if (!me.isOwner) return `Only ${state.owner} can take a car past the gate. Ride along instead.`;
  return owned ? undefined : `${name} is the dealer’s. Buy it to take it past the gate.`;
}

interface Outlets {
  readonly sound: Soundscape | undefined;
  readonly scene: GarageScene;
  readonly hud: GarageHud;
}

/** `state` is the latest, which `view` may be a frame behind. */
export function tellNews(
  news: GarageNews,
  { run }: GarageState,
  { cars, walkers }: GarageView,
  { sound, scene, hud }: Outlets,
): void {
  if (news.type === 'door') sound?.play('door', cars[news.place]);
  else if (news.type === 'knock') sound?.play('bump', walkers.get(news.person), 0.4);
  else if (news.type === 'impact') {
    const [car, other] = [cars[news.place], cars[news.other ?? -1]];
    const at = other ? { x: (car.x + other.x) / 2, y: (car.y + other.y) / 2 } : onCar(car, 2, 0);
    scene.impact(at, car, news.speed);
    sound?.impact(at, news.speed);
  } else if (news.type === 'paid') {
    const { seconds, pay, bonus } = news.payout;
    const cut = points(pay + bonus) - points(news.paid);
    const sums = `${points(pay)} pay + ${points(bonus)} bonus${cut > 0 ? ` − ${cut} for the loaner` : ''}`;
    hud.announce(`+${points(news.paid)} parts`, `Home in ${formatTime(seconds, 1)}: ${sums}`, 'var(--good)');
    sound?.play('flag');
  } else if (run && news.type === 'breakage') {
    hud.announce('Breakage', `${points(run.intact)}% of the load is left`, 'var(--low)');
    sound?.play('bad');
  } else if (run) {
    const started = news.type === 'run-start';
    hud.announce(started ? 'Go' : 'Loaded', `${started ? `${run.job.cargo}. First` : 'Next'}: ${nextStop(run).name}`);
    sound?.play(started ? 'go' : 'good');
  }
}
