// V8's settings for each kind of work. No result changes. Call one after loading what will be needed, because it makes
// Node compile its own modules afresh.
import { setFlagsFromString } from 'node:v8';

/** The step is many small functions. Compiled into their callers, they pass fractions without allocating. */
const inlining = (bytes: number): string[] => [
  `--max-inlined-bytecode-size=${bytes}`,
  `--max-inlined-bytecode-size-small=${bytes}`,
  '--min-inlining-frequency=0',
  '--no-turbo-loop-peeling',
];

/**
 * A full collection makes several ticks late, and V8 would have one every few seconds. These wait until the heap has
 * trebled, and mark it on one thread, which leaves the clock a core.
 */
const STEADY_CLOCK = ['--heap-growing-percent=200', '--concurrent-marking-max-worker-num=1'];

const FLAGS = {
  serve: [...inlining(460), ...STEADY_CLOCK],
  relay: STEADY_CLOCK,
  // One race is mostly warming up. With less inlined, less is compiled again at each novelty, such as the first stop.
  simulate: inlining(120),
};

export const tuneV8 = (work: keyof typeof FLAGS): void => setFlagsFromString(FLAGS[work].join(' '));
