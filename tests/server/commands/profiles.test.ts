import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callCareer, newOwner, ownerOf } from '../../support/careers.ts';
import { startServer } from '../../support/server.ts';

let server;
let kofi;
beforeAll(async () => {
  server = await startServer();
  [kofi] = await Promise.all([1, 2, 3].map(() => newOwner(server.url)));
  await kofi.send('rename', { name: 'Kofi\u001b[2J' });
});
afterAll(() => server.stop());

const data = () => dirname(server.careers.database.file);
const profiles = (...args) =>
  spawnSync(
    process.execPath,
    [join(import.meta.dirname, '../../../dist/attrition.js'), 'profiles', '--data', data(), ...args],
    { encoding: 'utf8' },
  );

test('it lists every career while the server runs, with names as plain text', () => {
  const lines = profiles().stdout.split('\n');

  expect(lines.filter((line) => /^[0-9a-f]{12} .* club +1 +60 +Mara$/.test(line))).toHaveLength(2);
  expect(lines[3]).toMatch(/ Kofi\[2J$/);
});

test('given a name, it makes a link that signs that player in', async () => {
  const { link } = JSON.parse(profiles('kofi[2j', '--json', '--public-url', 'https://race.example.com').stdout);
  const [page, code] = link.split('#sign-in=');
  const { token } = await callCareer(server.url, 'sign-in', { body: code });

  expect(page).toBe('https://race.example.com/garage');
  expect(await ownerOf(server.url, token).career()).toEqual(await kofi.career());
});

test('it does not guess between namesakes, nor make a database where there is none', () => {
  expect(profiles('Mara')).toMatchObject({ status: 1, stderr: expect.stringContaining('Give an id') });
  expect(profiles('--data', join(data(), 'typo'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no database'),
  });
  expect(existsSync(join(data(), 'typo'))).toBe(false);
});
