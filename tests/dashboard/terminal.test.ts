import * as fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { Cells } from '../../dashboard/terminal/cells.ts';
import { pressesOf, typed } from '../../dashboard/terminal/keys.ts';
import { createPen } from '../../dashboard/terminal/pen.ts';
import { Region } from '../../dashboard/terminal/region.ts';
import { THEMES } from '../../dashboard/terminal/theme.ts';
import { linesOf } from '../support/off-screen.ts';

const mono = createPen(THEMES.dark, 1);

function painted(width, paint) {
  const cells = new Cells(width, 1);
  paint(new Region(cells));
  return cells;
}

test('wide characters and emoji take two columns, and are never cut in half', () => {
  const line = (width) => linesOf(painted(width, (row) => row.text(0, 0, '山田🏎️e\u0301x')))[0];

  expect(line(9)).toBe('山田🏎️e\u0301x ');
  expect(line(6)).toBe('山田… ');
  expect(linesOf(painted(4, (row) => [row.text(0, 0, '山田'), row.text(1, 0, 'ab')]))).toEqual([' ab ']);
});

test('any text, painted anywhere over any other, leaves the row its width and free of controls', async () => {
  const pieces = [
    '\x1b[2J',
    '\x1b]0;title\x07',
    '\x9b31m',
    '\r',
    '\n',
    '\u202e',
    '\u200b',
    '山',
    '👩‍👩‍👧',
    '🇳🇴',
    'a',
    ' ',
  ];
  const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: -2, max: 13 }), text)), (strokes) => {
      const { glyph } = painted(12, (row) => strokes.map(([x, words]) => row.text(x, 0, words)));
      expect(glyph.join('')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(glyph.reduce((sum, each) => sum + stringWidth(each), 0)).toBe(12);
    }),
    { seed: 1 },
  );
});

test('only the cells that changed are written', () => {
  const before = painted(20, (row) => row.text(0, 0, 'gap +1.234'));
  const after = painted(20, (row) => row.text(0, 0, 'gap +1.294'));

  expect(after.changesFrom(before, mono)).toBe('\x1b[1;9H\x1b[0m9');
  expect(after.changesFrom(after, mono)).toBe('');
});

function contrastOf(sequence) {
  const [, ...channels] = /38;2;(\d+);(\d+);(\d+);48;2;(\d+);(\d+);(\d+)/.exec(sequence).map(Number);
  const linear = channels.map((value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  const [a, b] = [0, 3].map((at) => 0.2126 * linear[at] + 0.7152 * linear[at + 1] + 0.0722 * linear[at + 2] + 0.05);
  return Math.max(a / b, b / a);
}

test.each(Object.keys(THEMES))('in the %s theme every tone, badge and team colour can be read', (name) => {
  const pen = createPen(THEMES[name], 24);
  for (const tone of ['text', 'label', 'faint', 'healthy', 'low', 'lost', 'guard', 'best', 'caution', 'amber']) {
    expect(contrastOf(pen(tone, 'panel', false)), tone).toBeGreaterThan(4.4);
    expect(contrastOf(pen('badge', tone, true)), tone).toBeGreaterThan(4.4);
  }
  for (const team of ['#000000', '#ffffff', '#171a26', '#ffff00', '#0000ff'])
    expect(contrastOf(pen(team, 'stripe', false)), team).toBeGreaterThan(2.9);
});

test('a terminal with fewer colours gets the nearest that it has', () => {
  expect(createPen(THEMES.dark, 8)('amber', 'panel', false)).toBe('\x1b[0;38;5;214;48;5;234m');
  expect(createPen(THEMES.dark, 4)('best', 'panel', true)).toMatch(/\[0;9[45];40;1m$/);
  for (const tone of ['faint', 'rule']) expect(createPen(THEMES.dark, 4)(tone, 'panel', false)).not.toContain(';30;');
});

test('keys that arrive together are separate presses, and only characters are typed', () => {
  const presses = pressesOf('hi山\x7f\x01!\r', {});

  expect(presses.at(-1)).toBe('enter');
  expect(presses.reduce((text, press) => typed(text, press, 10), '')).toBe('hi!');
  expect(pressesOf('', { leftArrow: true, shift: true })).toEqual(['shift-left']);
});
