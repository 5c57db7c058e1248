import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRoster } from '../../../server/files/roster-file.ts';
import { InputError } from '../../../sim/input-error.ts';

const ROWS = [
  ['id', 'name', 'color', 'tire', 'number', 'team', 'teamColor', 'pace', 'tireCare', 'raceData', 'Hometown'],
  ['ana', 'Ana Núñez', '#f03a30', 'S', '7', 'Red Kite', '#aa0000', '81.5', '40', 'Brave|Hates rain', 'Calima'],
  ['007', 'Bo Lindahl', '#2b8cf5', '', '', '', '', '', '', '', ''],
];
const JSON_ROSTER = JSON.stringify({
  drivers: [
    {
      id: 'ana',
      name: 'Ana Núñez',
      color: '#f03a30',
      tire: 'S',
      driverNumber: 7,
      raceData: ['Brave', 'Hates rain'],
      customFields: { Hometown: 'Calima' },
    },
    { id: '007', name: 'Bo Lindahl', color: '#2b8cf5' },
  ],
  entries: [
    {
      driverId: 'ana',
      driver: { pace: 81.5 },
      vehicle: { tireCare: 40 },
      team: { name: 'Red Kite', color: '#aa0000' },
    },
  ],
});
const csv = (rows = ROWS, delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\n');
const withCell = (row, column, cell) => csv(ROWS.with(row, ROWS[row].with(ROWS[0].indexOf(column), cell)));
const read = (text) => readRoster('team.csv', text);

test.each(
  Object.entries({
    commas: csv(),
    'semicolons and decimal commas': csv(ROWS, ';').replace('81.5', '81,5'),
    tabs: csv(ROWS, '\t'),
    'a BOM, CRLF and blank rows': `\uFEFF${csv().replaceAll('\n', '\r\n,,\r\n')}`,
    'a title row': `Entry list, spring cup\n${csv()}`,
    'another column order': csv(ROWS.map((row) => row.toReversed())),
    'other spellings': csv(
      ROWS.with(0, [
        'Driver ID',
        'NAME',
        'Colour',
        'Tyre',
        'No.',
        'team.name',
        'Team colour',
        'driver.pace',
        'tyre_care',
        'Race data',
        'Hometown',
      ]),
    ),
  }),
)('a CSV roster with %s enters the same field as its JSON', (_, text) => {
  expect(read(text)).toEqual(readRoster('team.json', `\uFEFF${JSON_ROSTER}`));
});

test('rows of id, name and colour need no header', () => {
  expect(read(csv(ROWS.slice(1).map((row) => row.slice(0, 3)))).map(({ name }) => name)).toEqual([
    'Ana Núñez',
    'Bo Lindahl',
  ]);
});

test.each([
  [withCell(2, 'id', 'ana'), 'row 3: column "id" is a duplicate: "ana" is already used.'],
  [`Title\n\n${withCell(1, 'tireCare', '140')}`, 'row 4: column "tireCare" must be a rating from 0 to 100, not 140.'],
  [withCell(1, 'pace', 'quick'), 'row 2: column "pace" must be a rating from 0 to 100, not "quick".'],
  [withCell(1, 'teamColor', 'reddish'), 'row 2: column "teamColor" must be a colour'],
  [withCell(2, 'name', ''), 'row 3: column "name" is missing'],
  [withCell(1, 'Hometown', 'x'.repeat(400)), 'row 2: column "Hometown" must be text of 1 to 300 characters'],
  [withCell(1, 'name', 'Núñez, Ana'), 'row 2: there are 12 cells for 11 columns.'],
  [withCell(0, 'color', 'paint'), 'row 1: the header has no column for color.'],
  [csv(ROWS.slice(0, 1)), 'a roster needs 1 to 200 drivers, and this has 0.'],
])('CSV fault %# names the file, the row and the cause', (text, message) => {
  expect(() => read(text)).toThrow(`team.csv: ${message}`);
});

test('a fault in JSON names the file, the field and the cause', () => {
  expect(() => readRoster('team.json', JSON_ROSTER.replace('81.5', '-3'))).toThrow(
    'team.json: entries[0].driver.pace must be a rating from 0 to 100, not -3.',
  );
});

test.each([
  ['team.csv', csv()],
  ['team.json', JSON_ROSTER],
])('a damaged %s is either refused by name or read', async (fileName, text) => {
  await fc.assert(
    fc.property(fc.nat(text.length), fc.nat(12), fc.string({ unit: 'binary-ascii', maxLength: 4 }), (at, cut, put) => {
      try {
        return readRoster(fileName, text.slice(0, at) + put + text.slice(at + cut)).length > 0;
      } catch (error) {
        return error instanceof InputError && error.message.startsWith(`${fileName}: `);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
