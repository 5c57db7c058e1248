// A roster as users write it, checked and turned into entrants.

import * as z from 'zod/mini';
import { fieldPath, InputError } from '../input-error.ts';
import { plainText } from '../plain-text.ts';
import { NEUTRAL_RATING } from '../tuning/ratings.ts';
import type { Compound } from '../tuning/tread.ts';
import type { CustomField, Entrant } from './entrant.ts';
import { initials, surname, uniqueCode, uniqueNumber } from './naming.ts';
import { byRating, DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from './ratings.ts';

/** A race takes the first 24 at most. */
export const MOST_DRIVERS = 200;
const MOST_ITEMS = 40;

const text = (most: number) => {
  const error = `must be text of 1 to ${most} characters`;
  return z.pipe(
    z.pipe(
      z.union([z.string(), z.number()], { error }),
      z.transform((value) => plainText(String(value))),
    ),
    z.string().check(z.minLength(1, error), z.maxLength(most, error)),
  );
};
const numberIn = (low: number, high: number, error: string) =>
  z.number({ error }).check(z.gte(low, error), z.lte(high, error));
const list = <T extends z.ZodMiniType>(item: T, most: number) =>
  z.pipe(
    z.array(z.unknown(), { error: 'must be a list' }).check(z.maxLength(most, `may hold ${most} at most`)),
    z.array(item),
  );
const record = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.object(shape, { error: 'must be an object' });

const COLOUR = 'must be a colour such as #f03a30';
const colour = z.pipe(
  z.string({ error: COLOUR }).check(z.trim(), z.regex(/^#?([0-9a-f]{3}){1,2}$/i, COLOUR)),
  z.transform((value) => {
    const digits = value.replace('#', '').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  }),
);
const WHOLE = 'must be a whole number from 0 to 999';
const driverNumber = z.optional(numberIn(0, 999, WHOLE).check(z.multipleOf(1, WHOLE)));
const rating = z.optional(numberIn(0, 100, 'must be a rating from 0 to 100'));
const customFields = z.optional(
  z.pipe(
    z.transform((fields: unknown) =>
      fields && typeof fields === 'object' && !Array.isArray(fields)
        ? Object.entries(fields).map(([label, value]) => ({ label, value }))
        : fields,
    ),
    list(record({ label: text(60), value: text(300) }), MOST_ITEMS),
  ),
);
const TIRE = 'must be S, M or H';
const LINK = 'must be a web address or a path';

const driverSchema = record({
  id: text(80),
  name: text(80),
  color: colour,
  link: z.optional(text(2000).check(z.refine((link) => /^(https?:|mailto:|[^:]*([/?#]|$))/i.test(link), LINK))),
  icon: z.optional(text(16)),
  code: z.optional(text(16)),
  tire: z.optional(z.string({ error: TIRE }).check(z.trim(), z.regex(/^(s(oft)?|m(edium)?|h(ard)?)$/i, TIRE))),
  driverNumber,
  raceData: z.optional(list(text(300), MOST_ITEMS)),
  customFields,
});
const entrySchema = record({
  driverId: text(80),
  driverNumber,
  timingName: z.optional(text(80)),
  driver: z.optional(record({ ...byRating(DRIVER_RATING_NAMES, () => rating), customFields })),
  vehicle: z.optional(
    record({
      id: z.optional(text(80)),
      name: z.optional(text(80)),
      ...byRating(VEHICLE_RATING_NAMES, () => rating),
      customFields,
    }),
  ),
  team: z.optional(
    record({
      id: z.optional(text(80)),
      name: z.optional(text(80)),
      color: z.optional(colour),
      icon: z.optional(text(16)),
    }),
  ),
});
const rosterSchema = record({
  drivers: list(driverSchema, MOST_DRIVERS).check(z.minLength(1, 'must list at least one driver')),
  entries: z.optional(list(entrySchema, MOST_DRIVERS)),
});

type Driver = z.output<typeof driverSchema>;
type Entry = z.output<typeof entrySchema>;

/** Names the field by its path, so that a file reader can turn that into a row and a column. */
export class RosterError extends InputError {
  constructor(
    readonly path: readonly PropertyKey[],
    readonly reason: string,
  ) {
    super(`${fieldPath(path) || 'The roster'} ${reason}`);
  }
}

const COMPOUND_BY_LETTER: Readonly<Record<string, Compound>> = { s: 'soft', m: 'medium', h: 'hard' };

function entrantOf(driver: Driver, entry: Entry | undefined, code: string, number: number): Entrant {
  const teamName = entry?.team?.name ?? entry?.team?.id ?? driver.name;
  const ownFields: CustomField[] = [...(driver.customFields ?? []), ...(entry?.driver?.customFields ?? [])];
  return {
    id: driver.id,
    name: driver.name,
    timingName: entry?.timingName ?? surname(driver.name),
    code,
    number,
    color: driver.color,
    icon: driver.icon ?? initials(driver.name),
    link: driver.link,
    human: false,
    team: {
      id: entry?.team?.id ?? entry?.team?.name ?? driver.id,
      name: teamName,
      color: entry?.team?.color ?? driver.color,
      icon: entry?.team?.icon ?? initials(teamName),
    },
    ratings: byRating(DRIVER_RATING_NAMES, (name) => entry?.driver?.[name] ?? NEUTRAL_RATING),
    customFields: ownFields,
    raceData: driver.raceData ?? [],
    vehicle: {
      id: entry?.vehicle?.id ?? driver.id,
      name: entry?.vehicle?.name ?? `Car ${number}`,
      ratings: byRating(VEHICLE_RATING_NAMES, (name) => entry?.vehicle?.[name] ?? NEUTRAL_RATING),
      customFields: entry?.vehicle?.customFields ?? [],
    },
    compound: driver.tire === undefined ? undefined : COMPOUND_BY_LETTER[driver.tire[0].toLowerCase()],
  };
}

function refuseRepeats(section: string, field: string, values: readonly string[]): void {
  const index = values.findIndex((value, i) => values.indexOf(value) < i);
  if (index >= 0) throw new RosterError([section, index, field], `is a duplicate: "${values[index]}" is already used`);
}

/** Checks `{ drivers, entries? }` and fills in every default. Throws a `RosterError`. */
export function parseRoster(input: unknown): Entrant[] {
  const parsed = rosterSchema.safeParse(input, { reportInput: true });
  if (!parsed.success) {
    const [{ path, message, input: found }] = parsed.error.issues;
    const shown =
      typeof found === 'number' ? `${found}` : typeof found === 'string' ? `"${plainText(found.slice(0, 40))}"` : '';
    throw new RosterError(
      path,
      found === undefined ? `is missing: it ${message}` : shown ? `${message}, not ${shown}` : message,
    );
  }
  const { drivers, entries = [] } = parsed.data;
  const ids = drivers.map((driver) => driver.id);
  refuseRepeats('drivers', 'id', ids);
  refuseRepeats(
    'entries',
    'driverId',
    entries.map((entry) => entry.driverId),
  );
  const stray = entries.findIndex((entry) => !ids.includes(entry.driverId));
  if (stray >= 0)
    throw new RosterError(['entries', stray, 'driverId'], `names no driver: "${entries[stray].driverId}"`);

  const entryOf = drivers.map((driver) => entries.find((entry) => entry.driverId === driver.id));
  const chosenNumbers = drivers.map((driver, i) => entryOf[i]?.driverNumber ?? driver.driverNumber);
  const numbers = new Set(chosenNumbers.filter((number) => number !== undefined));
  const codes = new Set<string>();
  // Chosen codes first, so that a derived one never takes them.
  const chosenCodes = drivers.map((driver) => driver.code && uniqueCode(driver.code, codes));
  return drivers.map((driver, i) => {
    const code = chosenCodes[i] ?? uniqueCode(entryOf[i]?.timingName ?? surname(driver.name), codes);
    return entrantOf(driver, entryOf[i], code, chosenNumbers[i] ?? uniqueNumber(i + 1, numbers));
  });
}
