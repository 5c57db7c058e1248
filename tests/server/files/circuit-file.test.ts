import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCircuit } from '../../../server/files/circuit-file.ts';
import { InputError } from '../../../sim/input-error.ts';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { stadium } from '../../sim/track/outlines.ts';

const POINTS = stadium(200, 40, 5.5, 6.25).map(([x, y, ...widths]) =>
  [x + 1100, y, ...widths].map((value) => Number(value.toFixed(3)) + 0),
);
const HEADER = '# x_m,y_m,w_tr_right_m,w_tr_left_m';
const lines = (row = (point) => point.join()) => POINTS.map(row).join('\n');
const CSV = `${HEADER}\n${lines()}\n`;
const withCommas = (value) => `${value}`.replace('.', ',');
const withRow = (number, row) =>
  CSV.split('\n')
    .with(number - 1, row)
    .join('\n');
const read = (text, fileName = 'oval.csv') => readCircuit(fileName, text);

describe('a CSV circuit', () => {
  test.each(
    Object.entries({
      'as published': CSV,
      semicolons: CSV.replaceAll(',', ';'),
      tabs: CSV.replaceAll(',', '\t'),
      'decimal commas': CSV.replaceAll(',', ';').replaceAll('.', ','),
      'quoted decimal commas': lines((point) => point.map((value) => `"${withCommas(value)}"`).join()),
      'thousands separators': lines((point) => point.map((value) => value.toLocaleString('de-DE')).join(';')),
      'a BOM': `\uFEFF${CSV}`,
      'a BOM and no header': `\uFEFF${lines()}`,
      CRLF: CSV.replaceAll('\n', '\r\n'),
      'blank rows': CSV.replaceAll('\n', '\n\n,,,\n'),
      'a title row': `Oval, surveyed in 2024, 3, 4\n\n${CSV}`,
      'a title row and no header': `The oval, west loop\n${lines((point) => point.map(withCommas).join(';'))}`,
      'a row of units': `x,y,right,left\n[m],[m],[m],[m]\n${lines()}`,
      'another header case': CSV.toUpperCase(),
      'another column order': `Left width,Y,Note,Right width,X\n${lines(([x, y, right, left]) => [left, y, 'ok', right, x].join())}`,
      'no header': lines(),
      'a repeated first point': `${CSV}${POINTS[0]}`,
    }),
  )('with %s gives the same points', (_, text) => {
    expect(read(text).points).toEqual(POINTS);
  });

  test('without widths is 14 m wide, and one width is shared between the sides', () => {
    expect(read(lines(([x, y]) => [x, y].join())).points).toEqual(POINTS.map(([x, y]) => [x, y, 7, 7]));
    expect(read(`x,y,width\n${lines(([x, y]) => [x, y, 11].join())}`).points[0].slice(2)).toEqual([5.5, 5.5]);
  });

  test('is named after its file, never its folder', () => {
    expect(read(CSV, 'C:\\Users\\me/laps/Oval Park.csv').name).toBe('Oval Park');
  });

  test.each([
    [withRow(7, '1,abc,5,6'), 'oval.csv: row 7, column "y_m": "abc" is not a number.'],
    [withRow(2, 'a,b,c,d'), 'oval.csv: row 2, column "x_m": "a" is not a number.'],
    [withRow(7, '#DIV/0!,2,5,6'), 'oval.csv: row 7, column "x_m": "#DIV/0!" is not a number.'],
    [withRow(7, '1,2,,6'), 'oval.csv: row 7, column "w_tr_right_m": the cell is empty.'],
    [withRow(7, '1,5,2,5,5,6'), 'oval.csv: row 7: there are 6 cells for 4 columns.'],
    [withRow(7, '"1,2,5,6'), 'oval.csv: row 7: a quotation mark is never closed.'],
    [`1O,2,5,6\n${lines()}`, 'oval.csv: row 1, column 1 (x): "1O" is not a number.'],
    [withRow(1, 'x,y,right,height'), 'oval.csv: row 1: the header has no column for left.'],
    [withRow(1, 'x,y,half width,z'), 'oval.csv: row 1: call "half width" "width" for the whole road'],
    [withRow(1, 'x,y,x,left'), 'oval.csv: row 1: columns 1 and 3 name the same thing.'],
    [lines(([x, y]) => [x, y, 12].join()), 'oval.csv: row 1: without a header, a row must hold x and y'],
    [CSV.split('\n').slice(0, 120).join('\n'), 'oval.csv: the circuit is not a loop: it ends (row 120)'],
    [HEADER, 'oval.csv: no row holds a point.'],
    [' \n', 'oval.csv: the file is empty.'],
    ['PK\0\0', 'oval.csv: this is not UTF-8 text.'],
  ])('fault %# names the file, the place and the cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('past a limit of size is refused', () => {
    expect(() => read('1,2\n'.repeat(1_000_001))).toThrow('oval.csv: the file is larger than 4 MB.');
    expect(() => read('1,2\n'.repeat(100_001))).toThrow('oval.csv: the file has more than 100000 rows.');
    expect(() => read(withRow(3, '1,'.repeat(201)))).toThrow('oval.csv: row 3: there are more than 200 columns.');
    expect(() => read(withRow(3, '1'.repeat(30_000)))).toThrow('oval.csv: row 3 is longer than 20000 characters.');
  });
});

// At 60° north, a degree is 55,800 m east and 111,412 m north.
const RING = [
  [0, 0],
  [500, 0],
  [500, 200],
  [0, 200],
  [0, 0],
].map(([x, y]) => [10 + x / 55_800, 60 + y / 111_412]);
const LINE = { type: 'LineString', coordinates: RING };
const feature = (geometry, properties = {}) => ({ type: 'Feature', properties, geometry });
const collection = (...features) => ({ type: 'FeatureCollection', features });
const readMap = (json) => read(JSON.stringify(json), 'map.geojson');

describe('a GeoJSON circuit', () => {
  test('is laid out in metres, x east and y north, and takes the name of its feature', () => {
    const { name, points } = readMap(collection(feature(LINE, { Name: 'Harbour' })));

    expect(name).toBe('Harbour');
    expect(Math.max(...points.map(([x]) => x))).toBeCloseTo(500, 0);
    expect(Math.max(...points.map(([, y]) => y))).toBeCloseTo(200, 0);
  });

  test.each(
    Object.entries({
      'a polygon': { type: 'Polygon', coordinates: [RING] },
      'a line that does not repeat its first point': { ...LINE, coordinates: RING.slice(0, -1) },
      'a line with heights': { ...LINE, coordinates: RING.map((position) => [...position, 35]) },
      'a loop among markers and a pit lane': collection(
        feature({ type: 'Point', coordinates: RING[0] }),
        feature({ ...LINE, coordinates: RING.slice(0, 2) }),
        feature({ type: 'MultiLineString', coordinates: [RING] }),
      ),
    }),
  )('may be %s', (_, json) => {
    expect(readMap(json)).toEqual(readMap(LINE));
  });

  test('matches a CSV of the same longitudes and latitudes', () => {
    const csv = `lat,lon\n${RING.map(([longitude, latitude]) => [latitude, longitude]).join('\n')}`;

    expect(read(csv).points).toEqual(readMap(LINE).points);
  });

  test.each([
    [
      feature({ ...LINE, coordinates: RING.with(2, [10, null]) }),
      'geometry.coordinates[2]: a position must be two numbers',
    ],
    [{ ...LINE, coordinates: RING.with(1, [500, 200]) }, 'coordinates[1]: 500, 200 is not a longitude and a latitude'],
    [collection(feature(LINE), feature(LINE)), 'it holds 2 loops'],
    [{ drivers: [] }, 'there is no GeoJSON LineString or Polygon in it.'],
    [Array.from({ length: 20 }).reduce((inner) => feature(inner), LINE), 'collections are nested more than 8 deep.'],
  ])('fault %# names the file, the field and the cause', (json, message) => {
    expect(() => readMap(json)).toThrow(`map.geojson: ${message}`);
  });

  test('that is not JSON names the line', () => {
    expect(() => read('{\n"type": "Feature",\n}', 'map.geojson')).toThrow(
      'map.geojson: line 3: this is not valid JSON',
    );
  });
});

test.each([
  ['oval.csv', CSV],
  ['map.geojson', JSON.stringify(feature(LINE))],
])('a damaged %s is either refused by name or built', async (fileName, text) => {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(30), fc.stringMatching(/^[-,;."e\d\n[\]{}]{0,4}$/));
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const damaged = edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text);
      let circuit;
      try {
        circuit = read(damaged, fileName);
      } catch (error) {
        return error instanceof InputError && error.message.startsWith(`${fileName}: `);
      }
      return buildTrack(circuit).line.curvature.every(Number.isFinite);
    }),
    { seed: 1, numRuns: 150 },
  );
});
