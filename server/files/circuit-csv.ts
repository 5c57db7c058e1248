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
  right: /^((w|width|wtr|trackwidth)?right(width)?|wr)(m|met(re|er)s)?$/,
  left: /^((w|width|wtr|trackwidth)?left(width)?|wl)(m|met(re|er)s)?$/,
  width: /^(w|(track|road|total)?width)(m|met(re|er)s)?$/,
} as const;
type Field = keyof typeof HEADERS;
type Columns = Map<Field, number>;

const FIELDS = Object.keys(HEADERS) as Field[];
const fieldOf = (key: string): Field | undefined => FIELDS.find((field) => HEADERS[field].test(key));

const isHeader = ({ cells }: Row): boolean => cells.filter((cell) => fieldOf(headerKey(cell))).length >= 2;
const isComment = ({ cells }: Row): boolean => /^#(?![A-Z/0]+[!?]|N\/A)/.test(cells[0]);
const countNumbers = ({ cells }: Row): number => cells.filter((cell) => readNumber(cell) !== undefined).length;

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

function checkColumns(columns: Columns, header: Row): void {
  const pairs: Field[][] = [columns.has('x') || columns.has('y') ? ['x', 'y'] : ['longitude', 'latitude']];
  if (!columns.has('longitude') && !columns.has('latitude')) pairs[0] = ['x', 'y'];
  if (columns.has('right') || columns.has('left')) pairs.push(['right', 'left']);
  const missing = pairs.flat().find((field) => !columns.has(field));
  if (missing) throw new InputError(`row ${header.number}: the header has no column for ${missing}`);
}

/** Skips the title, and finds the header if there is one. */
function findPoints(rows: readonly Row[]): { header?: Row; columns: Columns; body: Row[] } {
  const firstFull = rows.findIndex((row) => !isComment(row) && countNumbers(row) >= 2);
  if (firstFull < 0)
    throw new InputError('no row holds a point. Each needs x and y, separated by a comma, semicolon or tab');
  const headerAt = rows.slice(0, firstFull).findLastIndex(isHeader);
  const header = rows[headerAt];
  // A row of the same shape as the points, with a number in it, is a point with a fault and not a title.
  const isPoint = (row: Row) => countNumbers(row) > 0 && (header || row.cells.length === rows[firstFull].cells.length);
  const body = rows
    .slice(rows.findIndex((row, i) => i > headerAt && isPoint(row)))
    .filter((row) => !isComment(row) && !(countNumbers(row) === 0 && isHeader(row)));
  if (!header) return { columns: unnamedColumns(rows[firstFull]), body };
  const columns = columnsOf(header, fieldOf);
  checkColumns(columns, header);
  return { header, columns, body };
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
