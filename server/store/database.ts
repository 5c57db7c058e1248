// One SQLite file, worked on by a thread of its own. Requests are answered in the order that they were made.
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../sim/input-error.ts';

export type Statement = string | { readonly sql: string; readonly args: (string | number | null)[] };

/** `sql\`SELECT * FROM laps WHERE profile = ${id}\``: values are always bound, never spliced in. */
export const sql = (parts: TemplateStringsArray, ...args: (string | number | null)[]): Statement => ({
  sql: parts.join('?'),
  args,
});

/** The store cannot do what was asked, and has changed nothing. The message is for a player or the host. */
export class StoreError extends InputError {
  constructor(
    message: string,
    /** SQLite's, such as `SQLITE_FULL`. */
    readonly code = '',
  ) {
    super(message);
  }
}

const DAMAGED = "The server's database is damaged";
const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_FULL: "The server's disk is full",
  SQLITE_IOERR: "The server's disk is full or failing",
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_READONLY: "The server's database is read-only",
  SQLITE_BUSY: "Another program has locked the server's database",
};

interface Reply {
  readonly rows: unknown[][];
  readonly fault?: { readonly code?: string; readonly message: string };
}

/** How long to wait for another process's write, such as that of `attrition profiles`, ms. */
const BUSY_TIMEOUT = 5000;

export class Database {
  private readonly thread: Worker;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private stopped: Reply | undefined;

  constructor(readonly file: string) {
    const workerData = { url: pathToFileURL(file).href, busyTimeout: BUSY_TIMEOUT };
    this.thread = new Worker(new URL('./sqlite-thread.js', import.meta.url), { workerData, execArgv: [] });
    this.thread.on('message', (reply: Reply) => {
      this.waiting.shift()?.(reply);
      if (this.waiting.length === 0) this.thread.unref();
    });
    this.thread.on('error', ({ message }: Error) => this.stop(message));
  }

  get isClosed(): boolean {
    return this.stopped !== undefined;
  }

  /** One statement, outside any transaction. */
  async query<Row>(statement: Statement): Promise<Row[]> {
    return (await this.request('alone', [statement]))[0] as Row[];
  }

  /** All or none of them, on the disk before it resolves. Returns the rows of each. */
  transact(statements: readonly Statement[]): Promise<unknown[][]> {
    return this.request('write', statements);
  }

  async close(): Promise<void> {
    if (this.stopped) return;
    await this.request('close', []).catch(() => {});
    this.stop('it has been closed');
    this.thread.ref();
    await this.thread.terminate();
  }

  private stop(message: string): void {
    this.stopped = { rows: [], fault: { message } };
    for (const answer of this.waiting.splice(0)) answer(this.stopped);
  }

  private async request(mode: 'alone' | 'write' | 'close', statements: readonly Statement[]): Promise<unknown[][]> {
    const { rows, fault } =
      this.stopped ??
      (await new Promise<Reply>((answer) => {
        this.waiting.push(answer);
        this.thread.ref();
        // oxlint-disable-next-line unicorn/require-post-message-target-origin
        this.thread.postMessage({ mode, statements });
      }));
    if (!fault) return rows;
    const code = fault.code?.match(/^SQLITE_[A-Z]+/)?.[0] ?? '';
    throw new StoreError(`${CAUSES[code] ?? `The server's database failed (${fault.message})`}.`, code);
  }
}
