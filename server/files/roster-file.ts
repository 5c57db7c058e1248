import type { Entrant } from '../../sim/drivers/entrant.ts';
import { parseRoster } from '../../sim/drivers/roster.ts';
import { readAs } from './in-file.ts';
import { rosterFromCsv } from './roster-csv.ts';

/** Reads a JSON or CSV roster. Throws an `InputError` that names the file, the row or field and the cause. */
export const readRoster = (fileName: string, text: string): Entrant[] =>
  readAs(fileName, text, { json: parseRoster, table: rosterFromCsv });
