import { expect, test } from 'vitest';
import { Catalogue, trackOf } from '../../../server/rooms/catalogue.ts';
import { InputError } from '../../../sim/input-error.ts';
import { createRace } from '../../../sim/race/race.ts';
import { stepRace } from '../../../sim/race/step.ts';
import { hashRace } from '../../support/hash-race.ts';
import { raceOf } from '../../support/races.ts';

const catalogue = new Catalogue();

test('a circuit that was prepared on another thread gives the same race as one built here', async () => {
  const { circuit } = catalogue.circuit(await catalogue.prepare('77'));
  const setup = { ...raceOf({ cars: 4 }).setup, circuit };
  const races = [createRace(setup, trackOf(circuit)), createRace(setup)];
  for (const race of races) while (race.time < 30) stepRace(race);

  expect(circuit).toEqual(new Catalogue().circuit('77').circuit);
  expect(hashRace(races[0])).toBe(hashRace(races[1]));
});

test.each(['addCircuit', 'addRoster'])(
  'the server goes on while %s reads a file, and says what is wrong',
  async (add) => {
    let wentOn = false;
    setImmediate(() => (wentOn = true));
    const error = await catalogue[add]('big.json', `[${'[],'.repeat(300_000)}`).catch((thrown) => thrown);

    expect(wentOn).toBe(true);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^big\.json: .*not valid JSON/);
  },
);
