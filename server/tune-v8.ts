import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // The step is many small functions. Compiled into their callers, they pass fractions without allocating; the large
  // ones, left alone, are not compiled again whenever a caller meets something new, such as the first pit stop.
  '--max-inlined-bytecode-size=120',
  '--max-inlined-bytecode-size-small=120',
  '--min-inlining-frequency=0',
  '--no-turbo-loop-peeling',
];

/** Call it after loading what will be needed: it makes Node compile its own modules afresh. No result changes. */
export const tuneV8 = (): void => setFlagsFromString(FLAGS.join(' '));
