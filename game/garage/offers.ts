// What the use key would do from where the player stands.
import { FITTINGS } from '../../sim/garage/premises.ts';
import { isOpenToGuests } from '../../sim/garage/seats.ts';
import { gapTo, type Point } from '../../sim/garage/shape.ts';
import type { Solid } from '../../sim/garage/things.ts';
import { crewOf, type GarageCommand } from '../../sim/protocol/garage.ts';
import { GARAGE } from '../../sim/tuning/garage.ts';
import type { PageName } from '../career/hub.ts';
import { type GarageView, outlineOf } from './connection.ts';

export type Destination = PageName | 'jobs';

export interface Offer {
  readonly at: Point;
  readonly verb: string;
  readonly name: string;
  /** The car that it is about. */
  readonly place: number | null;
  /** Without either, there is nothing to be done, and the words say why. */
  readonly command?: GarageCommand;
  readonly opens?: Destination;
}

const FURNITURE: Partial<Record<Solid['kind'], readonly [verb: string, name: string, opens: Destination]>> = {
  board: ['Read the', 'job board', 'jobs'],
  table: ['Plan the', 'season', 'season'],
  sofa: ['Plan the', 'season', 'season'],
  trophies: ['Set a', 'lap record', 'trials'],
  engine: ['See what is', 'for sale', 'dealer'],
  rack: ['Remember the', 'retired cars', 'wall'],
};

function carOffer({ state, cars, me }: GarageView, place: number): Offer {
  const { name, owned, racing, carClass } = state.cars[place];
  const crew = crewOf(state, place);
  const about = { at: cars[place], name, place };
  const isFree = (role: string): boolean => crew.every(({ seat }) => seat?.role !== role);
  if (racing) return { ...about, verb: 'Away at a race:' };
  if (isFree('driver') && (me.isOwner || isOpenToGuests(outlineOf(cars[place], carClass)))) {
    return { ...about, verb: owned ? 'Drive the' : 'Try the', command: { type: 'get-in', place, role: 'driver' } };
  }
  if (!isFree('passenger')) return { ...about, verb: 'No seat free in the' };
  return { ...about, verb: 'Ride in the', command: { type: 'get-in', place, role: 'passenger' } };
}

export function offerTo(view: GarageView): Offer | null {
  const { state, cars, me, sight } = view;
  if (me.seat) return null;
  const gaps = cars.map((car, place) => gapTo(outlineOf(car, state.cars[place].carClass), sight));
  const nearest = Math.min(...gaps);
  if (nearest < GARAGE.reach) return carOffer(view, gaps.indexOf(nearest));
  for (const thing of FITTINGS) {
    const use = FURNITURE[thing.kind];
    if (use && gapTo(thing, sight) < GARAGE.reach)
      return { at: thing, place: null, verb: use[0], name: use[1], opens: use[2] };
  }
  return null;
}
