import { expect, test } from 'vitest';
import { buildField } from '../../../sim/drivers/field.ts';
import { parseRoster } from '../../../sim/drivers/roster.ts';
import { person } from '../../support/races.ts';

const ada = { id: 'ada', name: 'Ada Stone', color: '#F00' };
const bo = { id: 'bo', name: 'Bo Storm', color: '00ff88' };

test('a driver needs only an id, a name and a colour', () => {
  expect(parseRoster({ drivers: [ada, bo] })).toMatchObject([
    {
      code: 'STO',
      number: 1,
      color: '#ff0000',
      timingName: 'Stone',
      team: { color: '#ff0000', icon: 'AS' },
      ratings: { pace: 50 },
    },
    { code: 'STR', number: 2, color: '#00ff88', vehicle: { ratings: { tireCare: 50 } } },
  ]);
});

test('an entry adds ratings, a car and a team, and custom fields come as an object or a list', () => {
  const entry = {
    driverId: 'ada',
    driverNumber: 44,
    driver: { pace: 90, customFields: [{ label: 'Age', value: 31 }] },
    vehicle: { name: 'Comet', power: 10 },
    team: { name: 'Red Kite' },
  };
  const [entrant] = parseRoster({
    drivers: [{ ...ada, tire: 'h', customFields: { Home: 'Leith' } }],
    entries: [entry],
  });

  expect(entrant).toMatchObject({
    number: 44,
    compound: 'hard',
    ratings: { pace: 90 },
    vehicle: { name: 'Comet', ratings: { power: 10 } },
    team: { icon: 'RK' },
    customFields: [
      { label: 'Home', value: 'Leith' },
      { label: 'Age', value: '31' },
    ],
  });
});

test.each([
  [{ drivers: [] }, 'drivers must list at least one driver'],
  [{ drivers: [ada, ada] }, 'drivers[1].id is a duplicate: "ada"'],
  [{ drivers: [{ id: 'x', name: 'X' }] }, 'drivers[0].color is missing'],
  [{ drivers: [{ ...ada, link: 'javascript:alert(1)' }] }, 'drivers[0].link must be a web address'],
  [
    { drivers: [ada], entries: [{ driverId: 'ada', driver: { pace: 101 } }] },
    'entries[0].driver.pace must be a rating from 0 to 100, not 101',
  ],
  [{ drivers: [ada], entries: [{ driverId: 'cy' }] }, 'entries[0].driverId names no driver: "cy"'],
  [{ drivers: Array(201).fill(ada) }, 'drivers may hold 200 at most'],
  ['drivers', 'The roster must be an object'],
])('a bad roster names the field and the cause: %#', (roster, message) => {
  expect(() => parseRoster(roster)).toThrow(message);
});

test('escape sequences never survive in a name', () => {
  expect(parseRoster({ drivers: [{ ...ada, name: 'A\u001b[2J\u202e\nB' }] })[0].name).toBe('A[2J B');
});

test('the built-in field is 20 drivers in 10 teams, shuffled by the seed', () => {
  const [one, two] = [1, 2].map((seed) => buildField({ size: 20, seed }).map((entrant) => entrant.id));

  expect(new Set(buildField({ size: 20, seed: 1 }).map((entrant) => entrant.team.id)).size).toBe(10);
  expect(one).not.toEqual(two);
  expect(one.toSorted()).toEqual(two.toSorted());
});

test('people start from mid-grid, and nobody shares a code or a number', () => {
  const people = [person({ name: 'Okay' }), person({ id: 'them', name: 'Okay' })];
  const field = buildField({ size: 24, seed: 3, people, roster: parseRoster({ drivers: [ada] }) });

  expect(field.flatMap((entrant, slot) => (entrant.human ? [slot] : []))).toEqual([11, 12]);
  for (const key of ['id', 'code', 'number']) expect(new Set(field.map((entrant) => entrant[key])).size).toBe(24);
});
