import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin } from '../../../sim/math/trig.ts';

const number = fc.double({ min: -100, max: 100, noNaN: true });

test('our trigonometry agrees with the engine', async () => {
  await fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 10);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 10);
      if (a !== 0) expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 10);
    }),
    { seed: 1, numRuns: 500 },
  );
});
