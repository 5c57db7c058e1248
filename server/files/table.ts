// CSV as people and spreadsheets write it.
import Papa from 'papaparse';
import { InputError } from '../../sim/input-error.ts';

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Trimmed, without the empty ones at the end. */
  readonly cells: readonly string[];
}

/** Commas come last because they also turn up inside numbers. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** Rows that are read to choose the delimiter. */
const PREVIEW = 60;
/** Rows include blank ones. Characters are those of one row. */
const MOST = { rows: 100_000, columns: 200, characters: 20_000 } as const;

/** A header's letters and digits alone, so that `Team Color`, `team_color` and `teamColor` are one name. */
export const headerKey = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** The first that splits most of the rows. Papa Parse's own guess is misled by title rows and decimal commas. */
function delimiterOf(text: string): string {
  const split = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: PREVIEW, comments: '#' });
    return data.filter((cells) => cells.filter((cell) => cell.trim()).length > 1).length;
  });
  return DELIMITERS[split.findIndex((rows) => rows >= 0.6 * Math.max(...split))];
}

/** Every row that is not blank. */
export function readRows(text: string): Row[] {
  const split = text.split(/\r\n?|\n/, MOST.rows + 1);
  if (split.length > MOST.rows) throw new InputError(`the file has more than ${MOST.rows} rows`);
  const overlong = split.findIndex((line) => line.length > MOST.characters);
  if (overlong >= 0) throw new InputError(`row ${overlong + 1} is longer than ${MOST.characters} characters`);

  const lines = split.join('\n');
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: delimiterOf(lines), newline: '\n' });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new InputError(`row ${(unclosed.row ?? 0) + 1}: a quotation mark is never closed`);
  const rows: Row[] = [];
  data.forEach((untrimmed, index) => {
    const cells = untrimmed.map((cell) => cell.trim());
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > MOST.columns)
      throw new InputError(`row ${index + 1}: there are more than ${MOST.columns} columns`);
    if (cells.length) rows.push({ number: index + 1, cells });
  });
  return rows;
}

/** Which column holds each field, given the field that each header stands for. Refuses a field that comes twice. */
export function columnsOf<Field>(header: Row, fieldOf: (key: string) => Field | undefined): Map<Field, number> {
  const columns = new Map<Field, number>();
  header.cells.forEach((cell, column) => {
    const field = fieldOf(headerKey(cell));
    if (field === undefined) return;
    const earlier = columns.get(field);
    if (earlier !== undefined) {
      throw new InputError(`row ${header.number}: columns ${earlier + 1} and ${column + 1} name the same thing`);
    }
    columns.set(field, column);
  });
  return columns;
}
