import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { readReplay } from '../../../sim/protocol/replay.ts';
import { scratchFolder } from '../../support/server.ts';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const COMMAND = join(import.meta.dirname, '../../../dist/attrition.js');
const simulate = (args) =>
  spawnSync(process.execPath, [COMMAND, 'simulate', ...args.split(' ')], { cwd: folder, encoding: 'utf8' });
const read = (name) => readFileSync(join(folder, name), 'utf8');

test('the JSON, the telemetry and the replay tell the same race, and a seed repeats it', () => {
  const args = '--seed 3 --cars 4 --laps 1 --json';
  const { stdout } = simulate(`${args} --telemetry race.csv --record race.attrition`);
  const { simulatedSeconds, classification, events } = JSON.parse(stdout);
  const rows = Papa.parse(read('race.csv').trim(), { header: true, dynamicTyping: true }).data;
  const last = rows.slice(-4).sort((a, b) => a.Position - b.Position);

  expect(classification.map((car) => car.rank)).toEqual([1, 2, 3, 4]);
  expect(classification[0]).toMatchObject({ finished: true, lapsCompleted: 1, gapSeconds: 0, intervalSeconds: 0 });
  expect(events[0]).toEqual({ time: 0, type: 'start-lights-out' });
  expect(rows[0]).toMatchObject({ Time: 0, Speed: 0, LapNumber: 1, Status: 'running', Engine: 1, ChassisCeiling: 1 });
  expect(rows).toHaveLength(4 * (Math.round(simulatedSeconds * 20) + 1));
  expect(last.map((row) => [row.Driver, row.Status, row.GapToLeader])).toEqual(
    classification.map((car) => [car.code, 'finished', car.gapSeconds]),
  );
  expect(readReplay(read('race.attrition'), 'race.attrition').cutOff).toBeNull();
  expect(simulate(args).stdout).toBe(stdout);
});

test('a roster sets the field, and the table names its drivers', () => {
  writeFileSync(join(folder, 'club.csv'), 'id,name,color\na,Ada Stone,#f00\nb,Bo Marsh,#0f0\n');
  const lines = simulate('--roster club.csv --laps 1 --class Club').stdout.split('\n');

  expect(lines[0]).toContain('club, 1 lap');
  expect(
    lines
      .filter((line) => /^ +\d/.test(line))
      .map((line) => line.split('  ').at(-1))
      .sort(),
  ).toEqual(['Ada Stone', 'Bo Marsh']);
});

test.each([
  ['--cars 25', 'whole number from 1 to 24'],
  ['--class kart', 'one of club, gt, formula'],
  ['--track missing.csv', 'missing.csv: cannot read it'],
  ['--telemetry same --record same', 'named twice'],
])('simulate %s is refused in one line', (args, message) => {
  const { status, stderr } = simulate(args);

  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
