// The sole right to drive an owned car outside the garage, and the duty to save what happens to it.
import type { Car } from '../../sim/car/car.ts';
import { isWrecked } from '../../sim/car/condition.ts';
import type { OwnedCar } from '../../sim/career/career.ts';
import { LOANER_SLOT } from '../../sim/career/models.ts';
import { beginOuting, followCar, type Outing } from '../../sim/career/outing.ts';
import { carWithId, earn, retireCar } from '../../sim/career/workbench.ts';
import { LONGEST_VENUE } from '../../sim/protocol/career-file.ts';
import type { Whereabouts } from '../../sim/protocol/career-messages.ts';
import { TICK } from '../../sim/tuning/clock.ts';
import type { Profile } from './profile.ts';

/** Between saves of plain wear, s. A blow is saved at once. */
const SAVE_EVERY = 2;

export class Claim {
  readonly outing: Outing;
  private sinceSave = 0;
  private unsaved = false;
  private saving: Promise<void> | undefined;
  /** What must be stored before the car is home. */
  private readonly duties: Promise<unknown>[] = [];
  private released: Promise<void> | undefined;

  constructor(
    private readonly profile: Profile,
    car: OwnedCar,
    readonly where: Whereabouts,
  ) {
    this.outing = beginOuting(car);
  }

  /** As it is now, which may be a moment ahead of the disk. */
  get car(): OwnedCar {
    return this.outing.car;
  }

  /** Call it after every step. `cause` names a crash for the car's log: `Lamp post, Mill Lane`. */
  follow(driven: Pick<Car, 'condition' | 'speed'>, cause: () => string, seconds = TICK): void {
    if (this.released) return;
    const struck = followCar(this.outing, driven, cause, seconds);
    this.sinceSave += seconds;
    if (struck || (this.sinceSave > SAVE_EVERY && driven.speed > 0)) void this.save();
  }

  /** Pays a parts run, once for each id. Resolves to what the driver got. */
  async payRun(id: string, parts: number, job = 'Parts run'): Promise<number> {
    const result = await this.insist(() =>
      this.profile.settle(`run/${id}`, (career) => {
        const car = carWithId(career, this.car.id);
        car.runs++;
        const venue = job.slice(0, LONGEST_VENUE);
        return { at: Date.now(), kind: 'run', venue, car: car.name, place: null, paid: earn(career, car, parts) };
      }),
    );
    return result?.paid ?? 0;
  }

  /** Keeps the car out until a write has succeeded. */
  insist<T>(write: () => Promise<T>): Promise<T> {
    const done = this.profile.insist(write);
    this.duties.push(done.catch(() => {}));
    return done;
  }

  /** The car is home once its damage is on the disk, so a full disk cannot undo any. A wrecked loaner is replaced. */
  release(): Promise<void> {
    this.released ??= Promise.all([this.save(), ...this.duties]).then(async () => {
      const { profile, car } = this;
      profile.claims.delete(car.slot);
      profile.changed();
      if (car.slot === LOANER_SLOT && isWrecked(car.condition)) await profile.workOn(car.id, retireCar).catch(() => {});
    });
    return this.released;
  }

  private save(): Promise<void> {
    this.unsaved = true;
    this.sinceSave = 0;
    this.saving ??= (async () => {
      while (this.unsaved) {
        this.unsaved = false;
        await this.profile.insist(() => this.profile.change(() => {})).catch(() => {});
      }
      this.saving = undefined;
    })();
    return this.saving;
  }
}
