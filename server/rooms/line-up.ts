// From a room's settings and members to the set-up of its next session.
import { randomInt } from 'node:crypto';
import { copyCondition, repair } from '../../sim/car/condition.ts';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import { buildField, type Person, personEntrant } from '../../sim/drivers/field.ts';
import type { Settings } from '../../sim/protocol/messages.ts';
import type { RaceSetup, Session } from '../../sim/race/setup.ts';
import type { Circuit } from '../../sim/track/track.ts';
import type { Member } from './member.ts';

/** A room whose set-up the server chose. It runs once, and nobody else can take a seat in it. Plain data. */
interface Fixture {
  readonly kind: string;
  /** For whoever opened it, and never sent to a client. */
  readonly data?: unknown;
  /** A race unless it says otherwise. */
  readonly session?: Session;
  /** In grid order, unless qualifying decides it. A person's id is their member's. */
  readonly entrants?: readonly Entrant[];
}

/** What a room races. Plain data. */
export interface Programme {
  readonly settings: Settings;
  readonly circuit: Circuit;
  readonly roster?: readonly Entrant[];
  readonly fixture?: Fixture;
}

/** The car that a member brings from their garage. Throws an `InputError` if they cannot. */
export type OwnCars = (member: Member) => Partial<Pick<Person, 'vehicle' | 'condition' | 'number' | 'color'>>;

const QUALIFYING_LAPS = 2;

export const firstSession = ({ settings, fixture }: Programme): Session =>
  fixture?.session ?? (settings.qualifying ? 'qualifying' : 'race');

function keptCar({ keepsCar, condition }: Member): Pick<Person, 'condition'> {
  if (!keepsCar || !condition) return {};
  const repaired = copyCondition(condition);
  repair(repaired, Number.POSITIVE_INFINITY);
  return { condition: repaired };
}

function fieldFor(programme: Programme, members: readonly Member[], seed: number, ownCars: OwnCars): Entrant[] {
  const { settings, roster, fixture } = programme;
  if (fixture?.entrants) {
    return fixture.entrants.map((entrant) => {
      const member = members.find(({ id }) => id === entrant.id);
      return member?.condition ? { ...entrant, condition: member.condition } : entrant;
    });
  }
  const people = members.map((member) => {
    const { name, color } = member.player;
    return personEntrant({ id: member.id, name, color, ...(settings.cars === 'own' ? ownCars : keptCar)(member) });
  });
  return buildField({ roster, size: settings.field, seed, people });
}

/** `grid` is the ids in qualifying order, or empty. Anyone who is not in it starts at the back. */
export function lineUp(
  programme: Programme,
  members: readonly Member[],
  session: Session,
  grid: readonly string[],
  ownCars: OwnCars,
): RaceSetup {
  const { carClass, difficulty, damage, laps } = programme.settings;
  const seed = randomInt(2 ** 31);
  const place = ({ id }: Entrant): number => (grid.includes(id) ? grid.indexOf(id) : grid.length);
  const entrants = fieldFor(programme, members, seed, ownCars).sort((a, b) => place(a) - place(b));
  const { circuit } = programme;
  return {
    circuit,
    session,
    carClass,
    laps: session === 'qualifying' ? QUALIFYING_LAPS : laps,
    seed,
    difficulty,
    damage,
    entrants,
  };
}
