/** Work that ends sooner than this shows no progress at all, ms. */
const QUIET_FOR = 400;
const REDRAW_EVERY = 100;

export interface Progress {
  /** 0 to 1. */
  update(share: number): void;
  done(): void;
}

/** One line on a terminal's stderr, erased at the end. Silent in a pipe. */
export function showProgress(label: string): Progress {
  const { stderr } = process;
  let due = performance.now() + QUIET_FOR;
  let shown = false;
  return {
    update(share) {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + REDRAW_EVERY;
      shown = true;
      stderr.write(`\r${label} ${Math.max(0, Math.min(99, Math.floor(share * 100)))}%`);
    },
    done() {
      if (shown) stderr.write('\r\x1b[K');
    },
  };
}
