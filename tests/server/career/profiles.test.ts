import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { sql } from '../../../server/store/database.ts';
import { leaderboard } from '../../../server/store/laps.ts';
import { harm, newCondition } from '../../../sim/car/condition.ts';
import { createCareer } from '../../../sim/career/season.ts';
import { callCareer, newOwner, ownerOf } from '../../support/careers.ts';
import { finishSeason } from '../../support/seasons.ts';
import { startServer, until } from '../../support/server.ts';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const codeOf = ({ link }) => link.split('#sign-in=')[1];
const signIn = async (code) => ownerOf(server.url, (await callCareer(server.url, 'sign-in', { body: code })).token);

function dented() {
  const condition = newCondition();
  harm(condition, 0, 0, 0.5);
  return { condition, speed: 0 };
}

test('neither a token nor a sign-in code is anywhere in the data directory', async () => {
  const mara = await newOwner(server.url);
  const code = codeOf(await mara.send('sign-in-link'));
  const data = dirname(server.careers.database.file);
  const bytes = readdirSync(data)
    .filter((name) => name.startsWith('attrition.db'))
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join('');

  expect(bytes).toContain('Mara');
  for (const secret of [mara.token, code]) expect(bytes).not.toContain(secret);
});

test('a sign-in link brings the profile to another browser once, and that one can shut the first out', async () => {
  const mara = await newOwner(server.url);
  const code = codeOf(await mara.send('sign-in-link'));
  await expect(ownerOf(server.url, code).career()).rejects.toThrow('does not know');
  const laptop = await signIn(code);

  expect(await laptop.career()).toEqual(await mara.career());
  await expect(signIn(code)).rejects.toThrow('has been used');
  await expect(signIn(mara.token)).rejects.toThrow('has been used');
  await laptop.send('sign-out-others');
  await expect(mara.career()).rejects.toThrow('does not know');
});

test('a sign-in link lapses after a day', async () => {
  const code = codeOf(await (await newOwner(server.url)).send('sign-in-link'));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3600_000);

  await expect(signIn(code).finally(() => clock.mockRestore())).rejects.toThrow('more than a day old');
});

test('an export imports as the same career, in a profile of its own', async () => {
  const results = [1, 2, 3].map((at) => ({
    at,
    kind: 'run',
    venue: `Job ${at}`,
    car: 'Pipit',
    place: null,
    paid: 0.3,
  }));
  const career = finishSeason(createCareer('Zoë "Z" 李', 9), 2);
  const first = await newOwner(server.url, career, results);
  const file = await first.get('export');
  const second = ownerOf(server.url, (await callCareer(server.url, 'import', { body: JSON.stringify(file) })).token);

  expect(file).toMatchObject({ career, results });
  expect(await second.get('export')).toEqual(file);
  await second.send('buy', { slot: 3 });
  expect(await first.get('export')).toEqual(file);
});

test('two tabs that spend the same parts at once buy one car', async () => {
  const mara = await newOwner(server.url, { ...createCareer('Mara', 1), parts: 6 });
  await Promise.allSettled([7, 8, 7].map((slot) => mara.send('buy', { slot })));

  expect((await mara.career()).cars).toHaveLength(3);
});

test('a parts run pays once, however often it is reported', async () => {
  const mara = await newOwner(server.url);
  const claim = (await server.careers.findByToken(mara.token)).claim(6, 'streets');

  expect(await Promise.all([claim.payRun('a', 0.3), claim.payRun('a', 0.3)])).toEqual([0.3, 0]);
  expect(await mara.career()).toMatchObject({ parts: expect.closeTo(0.9), cars: [{ runs: 1 }, { runs: 0 }] });
});

test('a full disk refuses with its cause and changes nothing', async () => {
  const mara = await newOwner(server.url);
  const before = await mara.get('export');
  const { database } = server.careers;
  await database.query('PRAGMA max_page_count = 1');
  await expect(newOwner(server.url, finishSeason(createCareer('Kofi', 1), 1))).rejects.toThrow('disk is full');
  await database.query('PRAGMA max_page_count = 1000000');

  expect(await mara.get('export')).toEqual(before);
});

test('while the disk fails, a car stays out with its damage and its pay, and both are saved when it recovers', async () => {
  const mara = await newOwner(server.url);
  const profile = await server.careers.findByToken(mara.token);
  const claim = profile.claim(6, 'streets');
  await profile.database.query('PRAGMA query_only = ON');
  claim.follow(dented(), () => 'Lamp post');
  const [paid, home] = [claim.payRun('a', 0.3), claim.release()];
  await until(() => profile.problem);

  expect(profile.problem).toMatch(/read-only.*keep trying/);
  await expect(mara.send('rename', { name: 'Kofi' })).rejects.toThrow('not saved');
  expect(() => profile.claim(6, 'race')).toThrow('on the streets');
  await profile.database.query('PRAGMA query_only = OFF');
  await home;
  expect([await paid, profile.problem]).toEqual([0.3, null]);
  expect(await mara.career()).toMatchObject({ name: 'Mara', cars: [{ condition: dented().condition }, {}] });
});

test('a wrecked car stays in, and a wrecked loaner is replaced', async () => {
  const profile = await server.careers.findByToken((await newOwner(server.url)).token);
  for (const slot of [6, 9]) {
    const claim = profile.claim(slot, 'streets');
    const condition = structuredClone(claim.car.condition);
    harm(condition, 0, 0, 1);
    claim.follow({ condition, speed: 0 }, () => 'Wall');
    await claim.release();
  }

  expect(() => profile.claim(6, 'streets')).toThrow('will not run');
  expect(profile.claim(9, 'streets').car.scars).toEqual([]);
});

test("a second server on the same data cannot write over the first one's change", async () => {
  const mara = await newOwner(server.url, { ...createCareer('Mara', 1), parts: 6 });
  const other = await startServer({ data: dirname(server.careers.database.file) });
  const stale = await other.careers.findByToken(mara.token);
  await mara.send('buy', { slot: 7 });

  await expect(ownerOf(other.url, mara.token).send('buy', { slot: 8 })).rejects.toThrow('Another server');
  expect(stale.career.cars.map(({ slot }) => slot)).toEqual([6, 9, 7]);
  await other.stop();
});

test('a lap under earlier handling is shown apart, and never ranks', async () => {
  const { id, database } = await server.careers.findByToken((await newOwner(server.url)).token);
  await database.transact([sql`INSERT INTO laps VALUES (NULL, ${id}, 'kesh', 'gt', 0, 12.5, 1, '[]')`]);

  expect(await leaderboard(database, { circuit: 'kesh', carClass: 'gt' }, id)).toMatchObject({
    laps: [],
    earlier: [{ name: 'Mara', seconds: 12.5, handling: 0 }],
  });
});

test.each([
  ['{', 'not JSON'],
  ['{"type":"buy","slot":10}', 'A slot must be'],
  ['{"type":"repair","car":"gone"}', 'no longer in your garage'],
  ['{"type":"rename","name":"  "}', 'A name must have'],
  ['{"type":"trial","board":{"circuit":"7","carClass":"gt"},"ghost":"own","color":"#ffffff"}', 'named circuits'],
])('the command %s is refused: %s', async (body, why) => {
  const { token } = await newOwner(server.url);

  await expect(callCareer(server.url, 'commands', { token, body })).rejects.toThrow(why);
});
