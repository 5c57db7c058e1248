// No result changes. Call these after loading what will be needed: they make Node compile its own modules afresh.
import { setFlagsFromString } from 'node:v8';

const set = (...flags: string[]): void => setFlagsFromString(flags.join(' '));

/**
 * The step is many small functions. Compiled into their callers, they pass fractions without allocating. One race is
 * over sooner if only the smallest are, since less is compiled again at each novelty, such as the first pit stop.
 */
export function tuneCompiler(races: 'one' | 'many'): void {
  const bytes = races === 'one' ? 120 : 460;
  set(
    `--max-inlined-bytecode-size=${bytes}`,
    `--max-inlined-bytecode-size-small=${bytes}`,
    '--min-inlining-frequency=0',
    '--no-turbo-loop-peeling',
  );
}

/**
 * A full collection makes several ticks late, and V8 would have one every few seconds. This waits until the heap has
 * trebled, and marks it on one thread, which leaves the clock a core.
 */
export const tuneCollector = (): void => set('--heap-growing-percent=200', '--concurrent-marking-max-worker-num=1');
