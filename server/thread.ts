// Work that would delay a tick, done on a thread of its own. Requests are answered in the order that they were made.
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** It keeps the process alive only while an answer is awaited. */
export class Thread<Request, Reply> {
  private readonly worker: Worker;
  private readonly waiting: PromiseWithResolvers<Reply>[] = [];
  private stopped: Error | undefined;

  constructor(script: URL, options?: WorkerOptions) {
    this.worker = new Worker(script, options);
    this.worker.on('message', (reply: Reply) => {
      this.waiting.shift()?.resolve(reply);
      if (this.waiting.length === 0 && !this.stopped) this.worker.unref();
    });
    this.worker.on('error', (error: Error) => this.fail(error));
  }

  get isStopped(): boolean {
    return this.stopped !== undefined;
  }

  /** Rejects if the thread has failed or been closed. */
  async ask(request: Request): Promise<Reply> {
    if (this.stopped) throw this.stopped;
    const answer = Promise.withResolvers<Reply>();
    // oxlint-disable-next-line unicorn/require-post-message-target-origin
    this.worker.postMessage(request);
    this.waiting.push(answer);
    this.worker.ref();
    return answer.promise;
  }

  async close(): Promise<void> {
    this.fail(new Error('it has been closed'));
    this.worker.ref();
    await this.worker.terminate();
  }

  private fail(error: Error): void {
    this.stopped = error;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}
