// A roster with a driver on each row, mapped onto the records that `parseRoster` checks.
import type { Entrant } from '../../sim/drivers/entrant.ts';
import { DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from '../../sim/drivers/ratings.ts';
import { MOST_DRIVERS, parseRoster, RosterError } from '../../sim/drivers/roster.ts';
import { InputError } from '../../sim/input-error.ts';
import { quoted } from './in-file.ts';
import { readNumber } from './numbers.ts';
import { columnsOf, headerKey, type Row, readRows } from './table.ts';

/** Where a column's cells go, and what the column may be called. */
interface Field {
  readonly record: 'drivers' | 'entries';
  readonly group?: 'driver' | 'vehicle' | 'team';
  readonly key: string;
  readonly headers: readonly string[];
  readonly read?: (cell: string) => unknown;
}

/** A cell that is no number goes through as text, for `parseRoster` to refuse. */
const asNumber = (cell: string): unknown => readNumber(cell, cell.includes(',') ? ',' : '.') ?? cell;
const asLines = (cell: string): string[] => cell.split(/[|\n]/).filter((line) => line.trim());

const ofDriver = (key: string, others: string[] = [], read?: Field['read']): Field => ({
  record: 'drivers',
  key,
  headers: [key, `driver${key}`, ...others].map(headerKey),
  read,
});
const ofEntry = (group: Field['group'], key: string, others: string[] = [], read?: Field['read']): Field => ({
  record: 'entries',
  group,
  key,
  headers: [`${group ?? ''}${key}`, ...others].map(headerKey),
  read,
});

const REQUIRED = [ofDriver('id'), ofDriver('name', ['driver', 'fullName']), ofDriver('color')];
const FIELDS: readonly Field[] = [
  ...REQUIRED,
  ofDriver('link', ['url']),
  ofDriver('icon'),
  ofDriver('code'),
  ofDriver('tire', ['compound']),
  ofDriver('driverNumber', ['number', 'no', 'carNumber'], asNumber),
  ofDriver('raceData', [], asLines),
  ofEntry(undefined, 'timingName'),
  ofEntry('team', 'id'),
  ofEntry('team', 'name', ['team']),
  ofEntry('team', 'color'),
  ofEntry('team', 'icon'),
  ofEntry('vehicle', 'id'),
  ofEntry('vehicle', 'name', ['vehicle', 'car']),
  ...DRIVER_RATING_NAMES.map((name) => ofEntry('driver', name, [name], asNumber)),
  ...VEHICLE_RATING_NAMES.map((name) => ofEntry('vehicle', name, [name], asNumber)),
];

const fieldOf = (key: string): Field | undefined => {
  const spelt = key.replace('colour', 'color').replace('tyre', 'tire');
  return FIELDS.find(({ headers }) => headers.includes(spelt));
};

/** Without a header, the rows must be the three required fields alone. */
function findHeader(rows: readonly Row[]): Row {
  const header = rows.find(({ cells }) => cells.filter((cell) => fieldOf(headerKey(cell))).length >= 2);
  if (header) return header;
  const first = rows.find(({ cells }) => cells.length > 1);
  if (first?.cells.length === REQUIRED.length)
    return { number: first.number - 1, cells: REQUIRED.map(({ key }) => key) };
  throw new InputError('no row is a header that names the columns id, name and color');
}

function recordsOf({ cells }: Row, header: Row, columns: ReadonlyMap<Field, number>) {
  const known = new Set(columns.values());
  const customFields = header.cells.flatMap((label, column) =>
    label && cells[column] && !known.has(column) ? [{ label, value: cells[column] }] : [],
  );
  const driver: Record<string, unknown> = { customFields };
  const groups: Record<string, Record<string, unknown>> = { driver: {}, vehicle: {}, team: {} };
  const entry: Record<string, unknown> = { ...groups };
  for (const [{ record, group, key, read }, column] of columns) {
    const into = record === 'drivers' ? driver : group ? groups[group] : entry;
    if (cells[column]) into[key] = read ? read(cells[column]) : cells[column];
  }
  entry.driverId = driver.id;
  return { driver, entry, customFields };
}

export function rosterFromCsv(text: string): Entrant[] {
  const rows = readRows(text);
  const header = findHeader(rows);
  const columns = columnsOf(header, fieldOf);
  const missing = REQUIRED.find((field) => !columns.has(field));
  if (missing) throw new InputError(`row ${header.number}: the header has no column for ${missing.key}`);

  const isRepeatedHeader = ({ cells }: Row) => cells.join() === header.cells.join();
  const isComment = ({ cells }: Row) => /^#\s/.test(cells[0]);
  const body = rows.filter((row) => row.number > header.number && !isRepeatedHeader(row) && !isComment(row));
  if (body.length === 0 || body.length > MOST_DRIVERS) {
    throw new InputError(`a roster needs 1 to ${MOST_DRIVERS} drivers, and this has ${body.length}`);
  }
  const overlong = body.find(({ cells }) => cells.length > header.cells.length);
  if (overlong) {
    throw new InputError(
      `row ${overlong.number}: there are ${overlong.cells.length} cells for ${header.cells.length} columns`,
    );
  }

  const records = body.map((row) => recordsOf(row, header, columns));
  try {
    return parseRoster({ drivers: records.map(({ driver }) => driver), entries: records.map(({ entry }) => entry) });
  } catch (error) {
    if (!(error instanceof RosterError)) throw error;
    const [record, index, first, second] = error.path;
    const found = [...columns].find(
      ([field]) =>
        field.record === record && (field.group ? field.group === first && field.key === second : field.key === first),
    );
    const title = found ? header.cells[found[1]] : records[Number(index)].customFields[Number(second)]?.label;
    const column = title ? `column ${quoted(title)}` : 'the list of other columns';
    throw new InputError(`row ${body[Number(index)].number}: ${column} ${error.reason}`);
  }
}
