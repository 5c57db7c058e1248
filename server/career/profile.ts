// One player's career while the server has it in hand. Changes take turns, and count only once they are on the disk.
import { setTimeout as delay } from 'node:timers/promises';
import { isWrecked } from '../../sim/car/condition.ts';
import type { Career, OwnedCar } from '../../sim/career/career.ts';
import { ownedAt } from '../../sim/career/cars.ts';
import { recordOuting } from '../../sim/career/outing.ts';
import { carWithId } from '../../sim/career/workbench.ts';
import { InputError } from '../../sim/input-error.ts';
import type { Result } from '../../sim/protocol/career-file.ts';
import type { Whereabouts } from '../../sim/protocol/career-messages.ts';
import { type Database, type Statement, StoreError } from '../store/database.ts';
import { addResult, hasResult, loadProfile, type StoredProfile, updateProfile } from '../store/profiles.ts';
import { newSecret } from '../store/secrets.ts';
import { Claim } from './claim.ts';

/** Between tries while the store is failing, ms. */
const RETRY_AFTER = 2000;

export const newInvite = (): string => newSecret(12);

export class Profile {
  /** Why damage is waiting to be saved, while it is. */
  problem: string | null = null;
  /** By slot. */
  readonly claims = new Map<number, Claim>();
  private readonly listeners = new Set<() => void>();
  private turns: Promise<unknown> = Promise.resolve();
  /** Changes that have been asked for and are not yet on the disk, by the id of the car that each is to. */
  private readonly inWorkshop: string[] = [];

  constructor(
    readonly database: Database,
    private stored: StoredProfile,
  ) {}

  get id(): string {
    return this.stored.id;
  }

  get invite(): string {
    return this.stored.invite;
  }

  /** As it is on the disk. */
  get career(): Readonly<Career> {
    return this.stored.career;
  }

  /** Where each car that is out has gone, by slot. */
  get away(): ReadonlyMap<number, Whereabouts> {
    return new Map([...this.claims].map(([slot, claim]) => [slot, claim.where]));
  }

  /** Returns a function that stops it. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  isAtHome({ id, slot }: OwnedCar): boolean {
    return !this.claims.has(slot) && !this.inWorkshop.includes(id);
  }

  canLeave(car: OwnedCar): boolean {
    return this.isAtHome(car) && !isWrecked(car.condition);
  }

  /** Takes a car out of the garage. Until it is released, nothing else can drive, repair or retire it. */
  claim(slot: number, where: Whereabouts): Claim {
    const car = ownedAt(this.career, slot);
    if (!car) throw new InputError('Only a car that you own can leave the yard.');
    this.refuseIfOut(car.id);
    if (!this.isAtHome(car)) throw new InputError(`${car.name} is on the workbench. Try again.`);
    if (!this.canLeave(car)) throw new InputError(`${car.name} will not run. Repair it, or take the loaner.`);
    return this.takeOut(car, where);
  }

  /** For a car that `isAtHome`, whether or not it runs. */
  takeOut(car: OwnedCar, where: Whereabouts): Claim {
    const claim = new Claim(this, car, where);
    this.claims.set(car.slot, claim);
    this.changed();
    return claim;
  }

  /** Changes a car that is at home. */
  async workOn(id: string, work: (career: Career, car: OwnedCar) => void): Promise<void> {
    this.refuseIfOut(id);
    this.inWorkshop.push(id);
    try {
      await this.change((career) => work(career, carWithId(career, id)));
    } finally {
      this.inWorkshop.splice(this.inWorkshop.indexOf(id), 1);
    }
  }

  /** Applies a rule to a copy of the career, and stores that. If either fails, nothing has changed. */
  change(rule: (career: Career) => void): Promise<void> {
    return this.inTurn(() => this.commit((career) => (rule(career), [])));
  }

  /** Stores a result and what it pays together, unless one with this key has been stored. Returns it if it is new. */
  settle(key: string, rule: (career: Career) => Result): Promise<Result | undefined> {
    return this.inTurn(async () => {
      if (await hasResult(this.database, this.id, key)) return undefined;
      let result: Result | undefined;
      await this.commit((career) => [addResult(this.id, key, (result = rule(career)))]);
      return result;
    });
  }

  renewInvite(): Promise<void> {
    return this.inTurn(() => this.commit(() => [], newInvite()));
  }

  /** Waits for every change that has been asked for, and saves the cars that are out. */
  flush(): Promise<void> {
    return this.inTurn(async () => (this.claims.size ? this.commit(() => []) : undefined));
  }

  /** Keeps trying a write for as long as the store fails, and tells the player so. */
  async insist<T>(write: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        const written = await write();
        if (this.problem) this.report(null);
        return written;
      } catch (error) {
        if (!(error instanceof StoreError) || this.database.isClosed) throw error;
        this.report(`${error.message} The server will keep trying.`);
        await delay(RETRY_AFTER, undefined, { ref: false });
      }
    }
  }

  private report(problem: string | null): void {
    this.problem = problem;
    this.changed();
  }

  private refuseIfOut(id: string): void {
    const claim = [...this.claims.values()].find(({ car }) => car.id === id);
    if (claim) throw new InputError(`${claim.car.name} is ${claim.where === 'race' ? 'at a race' : 'on the streets'}.`);
  }

  /** Runs a task after every change that has been asked for, and before any later one. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.turns.then(task);
    this.turns = done.catch(() => {});
    return done;
  }

  /** Every write carries the latest state of the cars that are out. */
  private async commit(rule: (career: Career) => Statement[], invite = this.invite): Promise<void> {
    const career = structuredClone(this.stored.career);
    for (const { outing } of this.claims.values()) {
      const car = career.cars.find(({ id }) => id === outing.car.id);
      if (car) recordOuting(car, outing);
    }
    const statements = rule(career);
    const next = { id: this.id, invite, revision: this.stored.revision + 1, career };
    try {
      await this.database.transact([updateProfile(next), ...statements]);
      this.stored = next;
    } catch (error) {
      const overtaken = error instanceof StoreError && error.code === 'SQLITE_CONSTRAINT';
      if (overtaken) this.stored = await loadProfile(this.database, this.id);
      const cause = overtaken ? 'Another server has changed this career.' : (error as Error).message;
      throw new StoreError(`${cause} That was not saved.`);
    } finally {
      this.changed();
    }
  }
}
