// A garage as its clients are told of it.
import { sightOf } from '../../sim/car/sight.ts';
import { garageCars } from '../../sim/career/cars.ts';
import { type Garage, isOnFoot, type Person } from '../../sim/garage/garage.ts';
import type { GarageFrame, GarageState, OwnSelf } from '../../sim/protocol/garage.ts';
import type { Profile } from '../career/profile.ts';
import type { Visitor } from './open-garage.ts';

/** As many as hang on the rack. */
const ON_THE_WALL = 6;

/** To a tenth of a millimetre, which halves a frame. */
const rounded = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'number' ? Math.round(part * 1e4) / 1e4 : part));

export function stateOf(
  { berths, run }: Garage,
  { career }: Profile,
  visitors: readonly Visitor[],
): Pick<GarageState, 'owner' | 'cars' | 'people' | 'run' | 'wall'> {
  return {
    owner: career.name,
    cars: garageCars(career).map(({ id, slot, name, color, number, owned }) => {
      const { stock, car } = berths[slot];
      return {
        id,
        name,
        color,
        number,
        owned,
        carClass: car.spec.carClass,
        racing: stock.racing,
        cleared: car.cleared,
      };
    }),
    people: visitors.map(({ person: { id, name, isOwner, seat }, color }) => ({ id, name, color, isOwner, seat })),
    run,
    wall: career.wall.slice(-ON_THE_WALL).map(({ color, number }) => ({ color, number })),
  };
}

/** Takes frames, leaving out each car that looks as it did in the last. */
export class FrameTaker {
  private readonly sent: string[] = [];

  /** Makes the next frame whole, for someone who has just come. */
  startAgain(): void {
    this.sent.length = 0;
  }

  take({ tick, berths, people }: Garage, news: GarageFrame['news']): GarageFrame {
    const changed = berths.flatMap(({ car }, place) => {
      const sight = rounded(sightOf(car));
      if (sight === this.sent[place]) return [];
      this.sent[place] = sight;
      return [[place, JSON.parse(sight)]];
    });
    const walkers = people.filter(isOnFoot).map(({ id, walker }) => [id, JSON.parse(rounded(walker))]);
    return { tick, cars: Object.fromEntries(changed), walkers: Object.fromEntries(walkers), news };
  }
}

export function selfOf({ berths }: Garage, { id, seat, walker }: Person, echo: OwnSelf['echo']): OwnSelf {
  if (!seat) return { id, walker, echo };
  return seat.role === 'driver' ? { id, car: berths[seat.place].car, echo } : { id, echo };
}
