// Keeps a garage and its owner's career in step. A car leaves the yard only while it is claimed from the career.
import { type GarageCar as CareerCar, garageCars, ownedAt } from '../../sim/career/cars.ts';
import { specOf } from '../../sim/drivers/ratings.ts';
import { createGarage, type Garage, type Stock } from '../../sim/garage/garage.ts';
import { asksToLeave, type GarageEvent } from '../../sim/garage/step.ts';
import { restock } from '../../sim/garage/stock.ts';
import { describeCrash } from '../../sim/garage/whereabouts.ts';

import type { Claim } from '../career/claim.ts';
import type { Profile } from '../career/profile.ts';

export class Gatehouse {
  readonly garage: Garage;
  /** By place. */
  readonly claims = new Map<number, Claim>();

  constructor(private readonly profile: Profile) {
    this.garage = createGarage(garageCars(profile.career).map((car) => this.stockOf(car)));
  }

  /** Call it when the career has changed. */
  restock(): void {
    const { career, away } = this.profile;
    for (const car of garageCars(career)) {
      if (away.get(car.slot) !== 'streets') restock(this.garage, car.slot, this.stockOf(car));
    }
  }

  /** Before each step. */
  tendGate(): void {
    for (const [place, berth] of this.garage.berths.entries()) {
      const asking = asksToLeave(this.garage, place);
      if (asking && !this.claims.has(place)) this.claim(place);
      else if (!asking) this.release(place);
      if (berth.car.cleared !== this.claims.has(place)) berth.parked = false;
      berth.car.cleared = this.claims.has(place);
    }
  }

  /** After each step. */
  record(events: readonly GarageEvent[]): void {
    const intoCar = events.some((event) => event.type === 'impact' && event.other !== undefined);
    for (const [place, claim] of this.claims) {
      const { car } = this.garage.berths[place];
      claim.follow(car, () => describeCrash(car, intoCar));
    }
  }

  /** While the car is wrecked, or still being saved or worked on, the gate stays shut and each tick asks again. */
  private claim(place: number): void {
    const { profile } = this;
    const car = ownedAt(profile.career, place);
    if (car && profile.canLeave(car)) this.claims.set(place, profile.claim(place, 'streets'));
  }

  private release(place: number): void {
    void this.claims.get(place)?.release();
    this.claims.delete(place);
  }

  private stockOf({ id, slot, name, carClass, ratings, condition, owned }: CareerCar): Stock {
    const racing = this.profile.away.get(slot) === 'race';
    return { id, name, spec: specOf(carClass, ratings, id), condition, owned, racing };
  }
}
