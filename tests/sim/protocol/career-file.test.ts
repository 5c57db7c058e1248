import { expect, test } from 'vitest';
import { createCareer } from '../../../sim/career/season.ts';
import { seeded } from '../../../sim/math/random.ts';
import { readCareerFile, writeCareerFile } from '../../../sim/protocol/career-file.ts';
import { mangled, readAndPlay } from '../../support/career-fuzz.ts';
import { finishRound } from '../../support/seasons.ts';

function exported(edit = () => {}) {
  const career = createCareer('Mara', 1);
  finishRound(career, 2);
  const file = JSON.parse(writeCareerFile({ career, results: [] }));
  edit(file);
  return JSON.stringify(file);
}

test.each([
  ['empty', '', 'not whole JSON'],
  ['cut short', exported().slice(0, 500), 'cut short'],
  ['something else', '{"drivers":[]}', 'not an exported Attrition career'],
  ['deeply nested', '['.repeat(100_000) + ']'.repeat(100_000), 'not an exported'],
  ['newer', exported((file) => (file.version = 2)), 'A newer Attrition'],
  ['in debt', exported(({ career }) => (career.parts = -1)), 'at career.parts'],
  [
    'over its ceiling',
    exported(({ career }) => (career.cars[0].condition.ceiling.tires = 0.5)),
    'cars.0.condition: a level is above',
  ],
  ['without a loaner', exported(({ career }) => career.cars.pop()), 'the loaner is missing'],
  [
    'double parked',
    exported(({ career }) => career.cars.push({ ...career.cars[0], id: 'x' })),
    'two cars are in one bay',
  ],
  ['with text for a list', exported(({ career }) => (career.season.rivals = 'x'.repeat(99))), 'it must be a list'],
  ['endless', exported((file) => (file.results = Array(100_000).fill(0))), 'at results'],
])('a career file that is %s is refused with its cause', (_, text, why) => {
  expect(() => readCareerFile(text)).toThrow(why);
});

test('a file that an editor has saved again reads the same', () => {
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(exported()), null, 2).replaceAll('\n', '\r\n')}`;

  expect(readCareerFile(resaved)).toEqual(readCareerFile(exported()));
});

test('a damaged career is refused clearly, or else can be played', () => {
  const [text, stream] = [exported(), seeded(1)];
  const accepted = Array.from({ length: 1500 }, () => readAndPlay(mangled(text, stream))).filter(Boolean).length;

  expect(accepted).toBeGreaterThan(50);
  expect(accepted).toBeLessThan(750);
});
