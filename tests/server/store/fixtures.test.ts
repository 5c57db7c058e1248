// The first released formats. Every later version must still open these files: add new ones, and never remake them.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { storeFile } from '../../../server/store/open-store.ts';
import { callCareer, ownerOf } from '../../support/careers.ts';
import { scratchFolder, startServer } from '../../support/server.ts';

const FIXTURES = join(import.meta.dirname, '../../fixtures');
/** Of the one profile in that database. */
const TOKEN = 'bAN1Oq62I0svPXsIQw7nilNpam2C4n0s';

const data = scratchFolder();
let server;
beforeAll(async () => {
  copyFileSync(join(FIXTURES, 'store-1.db'), storeFile(data));
  server = await startServer({ data });
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

const imported = async () =>
  (await callCareer(server.url, 'import', { body: readFileSync(join(FIXTURES, 'career-1.json')) })).token;

test.each([
  ['database', () => TOKEN],
  ['exported career', imported],
])('a %s of format 1 opens with its cars, season and logbook, and can be played on', async (_, tokenOf) => {
  const mara = ownerOf(server.url, await tokenOf());
  const { career, results } = await mara.get('export');
  const comet = career.cars.find(({ name }) => name === 'Amber Comet');

  expect(career).toMatchObject({ name: 'Mara', parts: 6.2, wall: [{ name: 'Pipit Sprint' }], history: [{ rank: 2 }] });
  expect(career.season).toMatchObject({ number: 2, carClass: 'gt', results: [{ prize: 1.23 }] });
  expect(comet.condition.ceiling.chassis).toBe(0.981712025005219);
  expect(comet.scars).toMatchObject([{ cause: 'Wall at Ferry Curve, Harrowmere Park' }]);
  expect(results).toMatchObject([{ venue: 'Harrowmere Park', place: 3, paid: 1.23 }]);
  expect(await mara.send('enter', { car: comet.id, session: 'race' })).toHaveProperty('link');
});

test('a database of format 1 keeps its lap record, whatever the handling is now', async () => {
  const { laps, earlier } = await ownerOf(server.url, TOKEN).get('boards/kesh/gt');

  expect([...laps, ...earlier]).toMatchObject([{ name: 'Mara', seconds: 56.468, handling: 1, own: true }]);
});
