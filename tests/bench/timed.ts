import { quantile } from './figure.ts';

/** The median of some runs, ms. `act` is given the number of the run. */
export async function timed(act, runs = 1) {
  const spans = [];
  while (spans.length < runs) {
    const start = performance.now();
    await act(spans.length);
    spans.push(performance.now() - start);
  }
  return quantile(spans, 0.5);
}
