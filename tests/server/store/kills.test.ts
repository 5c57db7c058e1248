import { expect, test } from 'vitest';
import { killDrill } from '../../support/kill-drill.ts';

// `npm run bench -- kills` does this 50 times.
test('killed while racing, repairing and buying, the store opens with nothing confirmed lost and nothing paid twice', async () => {
  const report = await killDrill(3);

  expect(report).toMatchObject({ lost: [], miscounted: [] });
  expect(report.races).toBeGreaterThanOrEqual(2);
  expect(report.repairs).toBeGreaterThan(0);
}, 180_000);
