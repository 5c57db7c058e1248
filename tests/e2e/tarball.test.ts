// The packed tarball, installed in another app.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createHostApp } from '../support/host-app.ts';

let app;

beforeAll(async () => {
  app = await createHostApp();
});
afterAll(() => app?.close());

test('the manual’s examples type-check against it, libraries included', async () => {
  expect(app.examples).toEqual(['portfolio', 'composed', 'live', 'bot', 'resume']);
  expect(await app.typeCheck()).toBe('');
});

test('the bot finishes its race, and a saved race resumes', async () => {
  const [bot, resume] = await Promise.all(['bot.js', 'resume.js'].map((file) => app.run(process.execPath, file)));

  expect(bot).toMatch(/^Finished P\d/);
  expect(resume).toMatch(/^\w+ \w+ wins/);
});

test('both modules import in Node, and add no globals', async () => {
  const script = `const before = Object.getOwnPropertyNames(globalThis).join();
      const names = [await import('attrition/embed'), await import('attrition/sim')].flatMap(Object.keys);
      console.log(names.join(' '), before === Object.getOwnPropertyNames(globalThis).join());`;

  expect(await app.run(process.execPath, '--input-type=module', '-e', script)).toBe(
    'InputError createRaceViewer mountRace InputError TICKS_PER_SECOND createRace restoreRace true\n',
  );
});

test('both commands run', async () => {
  const bin = (name) => join(app.folder, 'node_modules/.bin', name);
  const race = await app.run(bin('attrition'), ...'simulate --cars 2 --laps 1 --json --record a.attrition'.split(' '));

  expect(JSON.parse(race).classification).toHaveLength(2);
  expect(await app.run(bin('attrition-dash'), '--help')).toContain('--replay');
});
