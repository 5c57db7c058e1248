import { setFlagsFromString } from 'node:v8';

/**
 * A full garbage collection makes several ticks late, and V8 would have one every few seconds. This waits until the
 * heap has trebled, and marks it on one thread, which leaves the clock a core.
 */
export const tuneCollector = (): void =>
  setFlagsFromString('--heap-growing-percent=200 --concurrent-marking-max-worker-num=1');
