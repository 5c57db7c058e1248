// A circuit with a point on each row.
import { InputError } from '../../sim/input-error.ts';
import { circuitFromPoints, type SurveyPoint } from '../../sim/track/survey.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { quoted } from './in-file.ts';
import { project } from './map-projection.ts';
import { decimalMarkOf, readNumber } from './numbers.ts';
import { columnsOf, headerKey, type Row, readRows } from './table.ts';

/** What each column may be called, as a header key. */
const HEADERS = {
  x: /^(pos|position|cent(re|er))?(x|east|easting)(m|met(re|er)s)?$/,
  y: /^(pos|position|cent(re|er))?(y|north|northing)(m|met(re|er)s)?$/,
  longitude: /^(lon|lng|long|longitude)(deg|degrees)?$/,
  latitude: /^(lat|latitude)(deg|degrees)?$/,
  right: /(?<!copy)right|^wrm?$/,
  left: /left|^wlm?$/,
  width: /^(w|(track|road|total)?width)(m|met(re|er)s)?$/,
} as const;
type Field = keyof typeof HEADERS;
type Columns = Map<Field, number>;

const FIELDS = Object.keys(HEADERS) as Field[];
const fieldOf = (key: string): Field | undefined => FIELDS.find((field) => HEADERS[field].test(key));

/** Rows that may come before the header. */
const LONGEST_TITLE = 50;

const countNumbers = ({ cells }: Row): number => cells.filter((cell) => readNumber(cell) !== undefined).length;
const isHeader = ({ cells }: Row): boolean =>
  cells.filter((cell) => /^[^\d-]/.test(cell) && fieldOf(headerKey(cell))).length >= 2;
const isUnits = ({ cells }: Row): boolean =>
  cells.every((cell) => /^[[(]?(m|met(re|er)s|deg|degrees|°)?[\])]?$/i.test(cell));
/** A spreadsheet's errors, such as #DIV/0!, are not comments. */
const isComment = ({ cells }: Row): boolean => /^#(?![A-Z/0]+[!?]|N\/A)/.test(cells[0]);

function unnamedColumns({ number, cells }: Row): Columns {
  const filled = cells.flatMap((cell, column) => (cell ? [column] : []));
  if (filled.length !== 2 && filled.length !== 4) {
    throw new InputError(
      `row ${number}: without a header, a row must hold x and y, or x, y, right width and left width; ` +
        `this one has ${filled.length} cells`,
    );
  }
  return new Map(filled.map((column, i) => [(['x', 'y', 'right', 'left'] as const)[i], column]));
}

function namedColumns(header: Row): Columns {
  const columns = columnsOf(header, fieldOf);
  const either = (...pair: Field[]) => (pair.some((field) => columns.has(field)) ? pair : undefined);
  const needed = [either('x', 'y') ?? either('longitude', 'latitude') ?? ['x' as const], either('right', 'left') ?? []];
  const missing = needed.flat().find((field) => !columns.has(field));
  if (missing) throw new InputError(`row ${header.number}: the header has no column for ${missing}`);
  const unclear = header.cells.find((cell) => /width/i.test(cell) && !fieldOf(headerKey(cell)));
  if (unclear && !columns.has('right') && !columns.has('width')) {
    throw new InputError(
      `row ${header.number}: call ${quoted(unclear)} "width" for the whole road, or give "right" and "left"`,
    );
  }
  return columns;
}

/** Skips the title, and finds the header if there is one. */
function findPoints(rows: readonly Row[]): { header?: Row; columns: Columns; body: Row[] } {
  const header = rows.slice(0, LONGEST_TITLE).find(isHeader);
  const rest = rows.filter(
    (row) => row.number > (header?.number ?? 0) && !isComment(row) && !isUnits(row) && !isHeader(row),
  );
  const full = rest.find((row) => countNumbers(row) >= 2);
  if (!full) throw new InputError('no row holds a point. Each needs x and y, separated by a comma, semicolon or tab');
  if (header) return { header, columns: namedColumns(header), body: rest };
  // A row of the same shape as the points, with a number in it, is a point with a fault and not a title.
  const first = rest.findIndex((row) => countNumbers(row) > 0 && row.cells.length === full.cells.length);
  return { columns: unnamedColumns(full), body: rest.slice(first) };
}

export function circuitFromCsv(name: string, text: string): Circuit {
  const { header, columns, body } = findPoints(readRows(text));
  const used = [...columns.values()];
  const mark = decimalMarkOf(body.flatMap(({ cells }) => used.map((column) => cells[column] ?? '')));
  const widest = header?.cells.length ?? Math.max(...used) + 1;
  const [east, north]: Field[] = columns.has('x') ? ['x', 'y'] : ['longitude', 'latitude'];
  const isFilled = (field: Field) => body.some(({ cells }) => cells[columns.get(field) ?? -1]);
  const hasSides = isFilled('right') || isFilled('left');
  const hasWidth = isFilled('width');

  const points = body.map(({ number, cells }): SurveyPoint => {
    if (cells.slice(widest).some((cell) => readNumber(cell) !== undefined)) {
      throw new InputError(
        `row ${number}: there are ${cells.length} cells for ${widest} columns. ` +
          'With decimal commas, separate the cells by semicolons or tabs',
      );
    }
    const read = (field: Field): number => {
      const column = columns.get(field) ?? -1;
      const value = readNumber(cells[column] ?? '', mark);
      if (value !== undefined) return value;
      const title = header ? quoted(header.cells[column].replace(/^#\s*/, '')) : `${column + 1} (${field})`;
      const fault = cells[column] ? `${quoted(cells[column])} is not a number` : 'the cell is empty';
      throw new InputError(`row ${number}, column ${title}: ${fault}`);
    };
    if (hasSides) return [read(east), read(north), read('right'), read('left')];
    return hasWidth ? [read(east), read(north), read('width') / 2, read('width') / 2] : [read(east), read(north)];
  });
  const label = (index: number) => `row ${body[index].number}`;
  return circuitFromPoints(name, east === 'x' ? points : project(points, label), label);
}
