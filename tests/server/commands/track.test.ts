import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { track } from '../../../server/commands/track.ts';
import { loadCircuit } from '../../../server/files/load.ts';
import { trackSvg } from '../../../server/files/track-svg.ts';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { generateCircuit } from '../../../sim/track/generate.ts';
import { numbersIn } from '../../support/real-circuits.ts';

const folder = mkdtempSync(join(tmpdir(), 'attrition-track-'));
const file = (name) => join(folder, name);
const rowsOf = (name) => numbersIn(readFileSync(file(name), 'utf8'));
afterAll(() => rmSync(folder, { recursive: true }));

async function printed(source, options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await track(source, options);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

test('a circuit is a seed, an id, a name or nothing at all', async () => {
  const fresh = await Promise.all([loadCircuit(), loadCircuit(), loadCircuit()]);

  expect(await loadCircuit('42')).toEqual(generateCircuit(42));
  expect(await loadCircuit('kesh basin')).toEqual(await loadCircuit('KESH'));
  expect(new Set(fresh.map((circuit) => JSON.stringify(circuit))).size).toBeGreaterThan(1);
});

test('track describes a circuit in words', async () => {
  expect(await printed('falkenjoch', {})).toMatch(
    /^Falkenjoch Ring: 1\.9\d\d km, figure of eight, alpine.*Bridge.*radius/s,
  );
});

test('the CSV that track writes is the same circuit, from the same start line', async () => {
  const first = JSON.parse(await printed('9', { json: true, csv: file('first.csv') }));
  const second = JSON.parse(await printed(file('first.csv'), { json: true, csv: file('second.csv') }));

  expect(second.lengthMeters).toBeCloseTo(first.lengthMeters, 1);
  for (const [column, value] of rowsOf('first.csv')[0].entries())
    expect(rowsOf('second.csv')[0][column]).toBeCloseTo(value, 2);
});

test('--line keeps --margin from the edges', async () => {
  await printed('9', { csv: file('road.csv'), line: file('line.csv'), margin: '2.5' });
  const line = rowsOf('line.csv');
  const margins = rowsOf('road.csv').map(([x, y, width], i) => width - Math.hypot(line[i][0] - x, line[i][1] - y));

  expect(Math.min(...margins)).toBeCloseTo(2.5, 1);
});

test("a circuit's name stays text in the SVG", () => {
  const svg = trackSvg(buildTrack({ ...generateCircuit(1), name: '<script>&' }));

  expect(svg).toContain('&#60;script&#62;&#38;');
  expect(svg).not.toMatch(/<script|NaN/);
});

test('track never writes over the circuit that it reads', async () => {
  writeFileSync(file('mine.csv'), 'precious');

  await expect(track(file('mine.csv'), { line: file('mine.csv') })).rejects.toThrow('would be overwritten');
  expect(readFileSync(file('mine.csv'), 'utf8')).toBe('precious');
});

test.each([
  ['monsa', {}, /^monsa: this is not a file, a seed .* or one of harrowmere, /],
  [file('none.csv'), {}, /none\.csv: cannot read it: no such file or directory/],
  ['1', { svg: file('none/plan.svg') }, /plan\.svg: cannot write it: no such file or directory/],
  ['1', { margin: '-1' }, /--margin must be a number of metres from 0 to 25, not "-1"/],
])('bad arguments %# are refused with the cause', async (source, options, message) => {
  await expect(track(source, options)).rejects.toThrow(message);
});
