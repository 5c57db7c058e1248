import { win32 } from 'node:path';
import type { Circuit } from '../../sim/track/track.ts';
import { circuitFromCsv } from './circuit-csv.ts';
import { circuitFromGeoJson } from './circuit-geojson.ts';
import { readAs } from './in-file.ts';

/** Reads a CSV or GeoJSON circuit. Throws an `InputError` that names the file, the place in it and the cause. */
export function readCircuit(fileName: string, text: string): Circuit {
  // Windows paths take either kind of slash, so no folder ends up in a name that spectators see.
  const { name } = win32.parse(fileName);
  return readAs(fileName, text, {
    json: (value) => circuitFromGeoJson(name, value),
    table: (rows) => circuitFromCsv(name, rows),
  });
}
