import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, spawnServer } from '../support/server.ts';

const data = scratchFolder();
afterAll(() => rmSync(data, { recursive: true }));

const attrition = (...args) =>
  spawnSync(process.execPath, ['dist/attrition.js', ...args, '--data', data], { encoding: 'utf8', timeout: 60_000 });

test('it says where it is and how to let others in, races the circuit that it is given, and keeps its port', async () => {
  const server = await spawnServer(['--track', 'kesh']);
  try {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(server.output.stdout).toContain('--host 0.0.0.0');
    expect((await (await fetch(`${server.url}/api/circuits`)).json()).circuit.name).toBe('Kesh Basin');

    const { status, stderr } = attrition('--port', String(server.port));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^attrition: Port \d+ is in use\..*\n$/)]);
  } finally {
    await server.stop();
  }
  expect(server.output.stderr).toBe('');
});

test.each([
  [['--port', '99999'], '0 to 65535'],
  [['--public-url', 'https://race.example/game'], 'with no path'],
  [['--track', 'missing.csv'], 'missing.csv'],
  [['--host', ''], 'must not be empty'],
  [['simulat'], 'simulat'],
])('%j gets one line that names the cause, and a failing exit', (args, cause) => {
  const { status, stderr } = attrition(...args);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
