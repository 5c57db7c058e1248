import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Careers } from '../../../server/career/careers.ts';
import { Database } from '../../../server/store/database.ts';
import { openStore, storeFile } from '../../../server/store/open-store.ts';
import { scratchFolder } from '../../support/server.ts';

let data;
beforeEach(() => void (data = scratchFolder()));
afterEach(() => rmSync(data, { recursive: true }));

async function storeWith(statement = 'SELECT 1') {
  const careers = new Careers(await openStore(data));
  const token = await careers.create('Mara');
  await careers.database.query(statement);
  await careers.close();
  return token;
}

const rewrite = (change) => async () => {
  await storeWith();
  writeFileSync(storeFile(data), change(readFileSync(storeFile(data))));
};

async function foreign() {
  const database = new Database(storeFile(data));
  await database.query('CREATE TABLE recipes (name TEXT)');
  await database.close();
}

test('the store and its folder are made on first start, for their owner alone', async () => {
  const nested = join(data, 'a folder?', '#2 100%');
  await (await openStore(nested)).close();

  expect(statSync(storeFile(nested)).size).toBeGreaterThan(0);
  expect(statSync(storeFile(nested)).mode & 0o077).toBe(0);
});

test.each([
  ['newer', () => storeWith('PRAGMA user_version = 99'), 'A newer Attrition made it (format 99'],
  ['foreign', foreign, 'some other program'],
  ['text', rewrite(() => 'Dear diary, '.repeat(100)), 'is damaged'],
  ['cut-off', rewrite((bytes) => bytes.subarray(0, 10_000)), 'is damaged'],
  ['scribbled', rewrite((bytes) => bytes.fill(0xa5, 4096, 12_288)), 'is damaged'],
])('a %s database is refused by name, and left as it is', async (_, prepare, why) => {
  await prepare();
  const before = readFileSync(storeFile(data));
  const { message } = await openStore(data).catch((error) => error);

  expect(message).toContain(why);
  expect(message).toContain(storeFile(data));
  expect(readFileSync(storeFile(data)).equals(before)).toBe(true);
});

test('one damaged career is refused, and troubles no other', async () => {
  const token = await storeWith(`UPDATE profiles SET career = '{"name":', revision = revision + 1`);
  const careers = new Careers(await openStore(data));

  await expect(careers.findByToken(token)).rejects.toThrow('is damaged');
  expect((await careers.findByToken(await careers.create('Kofi'))).career.name).toBe('Kofi');
  await careers.close();
});
