import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { exportReplay } from '../../../server/commands/export.ts';
import { callPit } from '../../../sim/race/calls.ts';
import { classify } from '../../../sim/race/classification.ts';
import { raceOf, robot } from '../../support/races.ts';
import { replayOf } from '../../support/recorded-race.ts';
import { scratchFolder } from '../../support/server.ts';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const [replay, laps, telemetry] = ['race.attrition', 'laps.csv', 'telemetry.csv'].map((name) => join(folder, name));
const rowsOf = (path) =>
  Papa.parse(readFileSync(path, 'utf8'), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

const formula = robot('a', {}, { name: '=HYPERLINK("x"), Jr', code: '=1+', compound: 'soft' });
const race = raceOf({ laps: 3, entrants: [formula, robot('b')] });
callPit(race, 0, { compound: 'hard' });
writeFileSync(replay, replayOf(race));

test("laps have FastF1's columns, and add up to the result", async () => {
  await exportReplay(replay, { laps });
  const [winner] = classify(race);
  const rows = rowsOf(laps).filter(({ Driver }) => Driver === winner.code);

  expect(rows.map(({ LapNumber, TyreLife }) => [LapNumber, TyreLife])).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
  ]);
  expect(rows.reduce((sum, { LapTime }) => sum + LapTime, winner.penaltySeconds)).toBeCloseTo(winner.finishTime, 2);
  for (const row of rows) expect(row.Sector1Time + row.Sector2Time + row.Sector3Time).toBeCloseTo(row.LapTime, 3);
  expect(rows[2].Position).toBe(1);
});

test('a stop shows as an in-lap, an out-lap and a new stint, and a name like a formula stays text', async () => {
  await exportReplay(replay, { laps });
  const [inLap, outLap] = rowsOf(laps).filter(({ Driver }) => Driver === "'=1+");

  expect(inLap).toMatchObject({ FullName: `'${formula.name}`, Stint: 1, Compound: 'SOFT', PitOutTime: null });
  expect(outLap).toMatchObject({ Stint: 2, Compound: 'HARD', TyreLife: 1, PitInTime: null });
  expect(outLap.PitOutTime).toBeGreaterThan(inLap.PitInTime);
});

test('telemetry has every car twenty times a second, to the finish', async () => {
  await exportReplay(replay, { telemetry });
  const rows = rowsOf(telemetry);

  expect(rows.slice(0, 3).map(({ Time, Driver }) => [Time, Driver])).toEqual([
    [0, "'=1+"],
    [0, race.setup.entrants[1].code],
    [0.05, "'=1+"],
  ]);
  expect(rows.at(-1).Status).toBe('finished');
});

test('a wrong file is refused by name, and nothing is overwritten', async () => {
  writeFileSync(laps, 'kept');

  await expect(exportReplay(join(folder, 'missing'), { laps })).rejects.toThrow(/missing: cannot read it/);
  await expect(exportReplay(import.meta.filename, { laps })).rejects.toThrow(/not an Attrition replay/);
  await expect(exportReplay(replay, { laps: replay })).rejects.toThrow(/overwritten/);
  expect(readFileSync(laps, 'utf8')).toBe('kept');
});
