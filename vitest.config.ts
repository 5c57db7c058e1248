import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** End-to-end tests that mostly wait, for a countdown or a process, and so can share the machine. */
const WAITING = ['tests/e2e/hosting/*.test.ts', 'tests/e2e/{dashboard,notices,serve}.test.ts'];

const PATIENT = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/e2e/**'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          // Much of the time is spent waiting for races that run in real time, so even two cores can take two files.
          maxWorkers: Math.max(2, availableParallelism() >> 1),
          // Node's own imports: the runner's wrapped ones make the sim's hot loops several times slower.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
        },
      },
      { test: { name: 'processes', include: WAITING, ...PATIENT, maxWorkers: 3, sequence: { groupOrder: 1 } } },
      {
        // Browsers draw in software and run in real time, so each file has the machine to itself.
        test: {
          name: 'browsers',
          include: ['tests/e2e/**/*.test.ts'],
          exclude: WAITING,
          ...PATIENT,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
