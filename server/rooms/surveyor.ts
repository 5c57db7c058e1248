import { InputError } from '../../sim/input-error.ts';
import { Thread } from '../thread.ts';
import type { Jobs, Order, Outcome } from './surveyor-jobs.ts';

const SCRIPT = new URL('./surveyor-thread.js', import.meta.url);

/** Lays out circuits and reads files on another thread, since each takes from several ticks to a second or two. */
class Surveyor {
  private thread: Thread<Order, Outcome> | undefined;

  async run<Job extends keyof Jobs>(job: Job, ...about: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    if (!this.thread || this.thread.isStopped) this.thread = new Thread(SCRIPT, { execArgv: [] });
    const { value, refusal, fault } = await this.thread.ask({ job, about });
    if (refusal !== undefined) throw new InputError(refusal);
    if (fault !== undefined) throw fault;
    return value as ReturnType<Jobs[Job]>;
  }
}

/** Two, so that nobody's race waits for somebody else's large file. */
export const builder = new Surveyor();
export const reader = new Surveyor();
