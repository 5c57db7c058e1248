// Who is on the grid, and in what order.
import { seeded, shuffled } from '../math/random.ts';
import { NEUTRAL_RATING } from '../tuning/ratings.ts';
import type { Entrant } from './entrant.ts';
import { HOUSE_ROSTER } from './house-roster.ts';
import { initials, uniqueCode, uniqueNumber } from './naming.ts';
import { byRating, DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from './ratings.ts';

export type Person = Pick<Entrant, 'id' | 'name' | 'color'> &
  Partial<Pick<Entrant, 'number' | 'vehicle' | 'condition' | 'compound'>>;

const PRIVATEER_NUMBER = 27;

/** A person as a team of one, in a neutral new car unless they bring their own. */
export function personEntrant({
  id,
  name,
  color,
  number = PRIVATEER_NUMBER,
  vehicle,
  condition,
  compound,
}: Person): Entrant {
  const icon = initials(name);
  return {
    id,
    name,
    timingName: name,
    code: uniqueCode(name, new Set()),
    number,
    color,
    icon,
    human: true,
    team: { id, name: 'Privateer', color, icon },
    ratings: byRating(DRIVER_RATING_NAMES, () => NEUTRAL_RATING),
    customFields: [],
    raceData: [],
    vehicle: vehicle ?? {
      id,
      name: 'Stock car',
      ratings: byRating(VEHICLE_RATING_NAMES, () => NEUTRAL_RATING),
      customFields: [],
    },
    condition,
    compound,
  };
}

interface FieldOptions {
  /** The built-in drivers make up any shortfall. */
  readonly roster?: readonly Entrant[];
  /** With the people. */
  readonly size: number;
  readonly seed: number;
  readonly people?: readonly Entrant[];
}

/** A grid shuffled by the seed, with the people in the middle of it and every code and number its own. */
export function buildField({ roster = [], size, seed, people = [] }: FieldOptions): Entrant[] {
  const chosen = new Map<string, Entrant>();
  for (const entrant of [...people, ...roster, ...HOUSE_ROSTER]) {
    if (chosen.size < Math.max(size, people.length) && !chosen.has(entrant.id)) chosen.set(entrant.id, entrant);
  }
  const codes = new Set<string>();
  const numbers = new Set<number>();
  const field = [...chosen.values()].map((entrant) => ({
    ...entrant,
    code: uniqueCode(entrant.code, codes),
    number: uniqueNumber(entrant.number, numbers),
  }));
  const stream = seeded(seed);
  const grid = shuffled(stream, field.slice(people.length));
  return grid.toSpliced(Math.ceil(grid.length / 2), 0, ...shuffled(stream, field.slice(0, people.length)));
}
