// One tick of a garage.
import { collide } from '../car/collision.ts';
import { copyCondition } from '../car/condition.ts';
import { type Controls, IDLE } from '../car/controls.ts';
import { GARAGE } from '../tuning/garage.ts';
import { driveAbout, isOut } from './driving.ts';
import { bodiesOf, type Garage, isOnFoot, occupant, type Person } from './garage.ts';
import { isDelivered, jolt, type PartsRun, type Payout, payoutAt, reachStop } from './parts-run.ts';
import { GATE, isOnPremises } from './premises.ts';
import { apart, gapTo } from './shape.ts';
import { stepWalker } from './walking.ts';

export type GarageEvent =
  /** `speed` is the closing speed, m/s. `other` is the place of the car that was hit, if it was a car. */
  | { readonly type: 'impact'; readonly place: number; readonly other?: number; readonly speed: number }
  | { readonly type: 'knock'; readonly person: string }
  | { readonly type: 'run-start' | 'checkpoint' | 'breakage' }
  | { readonly type: 'delivery'; readonly place: number; readonly run: PartsRun; readonly payout: Payout };

/** A touch slower than this, m/s, makes no sound. */
const SILENT = 1.5;
/** Parting one pair can press another together. */
const PASSES = 3;

/** Whether a car should be let through the gate now. The server grants it by setting `cleared`. */
export function asksToLeave(garage: Garage, place: number): boolean {
  const { stock, car, parked } = garage.berths[place];
  const driver = occupant(garage, place, 'driver');
  // A car whose driver has vanished stays answerable for what it hits until it has stopped.
  const inOwnersHands = driver ? driver.isOwner : car.cleared && !parked;
  return stock.owned && !stock.racing && inOwnersHands && (!isOnPremises(car) || gapTo(GATE, car) < GARAGE.gateOpens);
}

type ControlsOf = (person: Person) => Readonly<Controls> | undefined;

function moveCars(garage: Garage, controlsOf: ControlsOf, events: GarageEvent[]): void {
  for (const [place, berth] of garage.berths.entries()) {
    const { car } = berth;
    const [driver, passenger] = [occupant(garage, place, 'driver'), occupant(garage, place, 'passenger')];
    if (berth.parked && !driver && !passenger) continue;
    const [controls, riding] = [driver, passenger].map((person) => person && controlsOf(person));
    driveAbout(car, controls, controls?.horn || riding?.horn);
    if (car.wallHit > SILENT) events.push({ type: 'impact', place, speed: car.wallHit });
    berth.parked = !driver && !car.horn && car.wallHit <= 0 && Math.max(car.speed, Math.abs(car.spin)) < GARAGE.parked;
    if (berth.parked)
      Object.assign(car, { vx: 0, vy: 0, speed: 0, spin: 0, throttle: 0, brake: 0, slide: 0, wallHit: -1 });
  }
}

function partCars({ berths }: Garage, events: GarageEvent[]): boolean {
  let touched = false;
  for (const [place, a] of berths.entries()) {
    for (let other = place + 1; other < berths.length; other++) {
      const b = berths[other];
      if ((a.parked && b.parked) || apart(a.car, b.car) > a.car.spec.length + b.car.spec.length) continue;
      // Only a car that is out can be harmed, so any other meets the blow with a copy of its condition.
      const [first, second] = [a, b].map(({ car }) =>
        isOut(car) ? car : { ...car, condition: copyCondition(car.condition) },
      );
      const collision = collide(first, second, 1);
      if (!collision) continue;
      Object.assign(a.car, first, { condition: a.car.condition });
      Object.assign(b.car, second, { condition: b.car.condition });
      touched = true;
      a.parked = b.parked = false;
      if (collision.closing > SILENT) events.push({ type: 'impact', place, other, speed: collision.closing });
    }
  }
  return touched;
}

function moveWalkers(garage: Garage, controlsOf: ControlsOf, events: GarageEvent[]): void {
  const bodies = bodiesOf(garage);
  for (const person of garage.people.filter(isOnFoot)) {
    const steady = person.walker.stagger === 0;
    stepWalker(person.walker, controlsOf(person) ?? IDLE, bodies);
    if (steady && person.walker.stagger > 0) events.push({ type: 'knock', person: person.id });
  }
}

function followRun(garage: Garage, run: PartsRun, events: GarageEvent[]): void {
  const { berths, tick } = garage;
  if (!run.start) {
    const place = berths.findIndex(({ car }, index) => isOut(car) && occupant(garage, index, 'driver'));
    if (place < 0) return;
    run.start = { place, carClass: berths[place].car.spec.carClass, tick };
    events.push({ type: 'run-start' });
  }
  const { place } = run.start;
  const { car } = berths[place];
  if (!car.cleared) return;
  const knocks = events.map((event) =>
    event.type === 'impact' && (event.place === place || event.other === place) ? event.speed : 0,
  );
  if (jolt(run, Math.max(0, ...knocks))) events.push({ type: 'breakage' });
  if (!reachStop(run, car)) return;
  events.push(
    isDelivered(run) ? { type: 'delivery', place, run, payout: payoutAt(run, tick) } : { type: 'checkpoint' },
  );
  if (isDelivered(run)) garage.run = null;
}

/** `controlsOf` gives undefined for someone who has gone quiet. */
export function stepGarage(garage: Garage, controlsOf: ControlsOf): GarageEvent[] {
  const events: GarageEvent[] = [];
  moveCars(garage, controlsOf, events);
  for (let pass = 0; pass < PASSES; pass++) if (!partCars(garage, events)) break;
  moveWalkers(garage, controlsOf, events);
  garage.tick++;
  if (garage.run) followRun(garage, garage.run, events);
  return events;
}
