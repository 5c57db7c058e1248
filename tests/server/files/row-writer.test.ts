import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowWriter } from '../../../server/files/row-writer.ts';

test('a number is written as JavaScript prints it once rounded, and text as it is', async () => {
  const values = fc.oneof(
    fc.double({ min: -2e9, max: 2e9, noNaN: true }),
    fc.integer({ min: -2e6, max: 2e6 }).map((steps) => steps / 2000),
  );
  const row = new RowWriter(100);
  await fc.assert(
    fc.property(values, fc.integer({ min: 0, max: 4 }), (value, places) => {
      row.cell(Buffer.from('Núñez'));
      row.number(value, places);
      row.endRow();
      expect(row.take()).toBe(`Núñez,${Math.round(value * 10 ** places) / 10 ** places}\n`);
    }),
    { seed: 9, numRuns: 3000 },
  );
});
