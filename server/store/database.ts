// One SQLite file, worked on by a thread of its own. Requests are answered in the order that they were made.
import { pathToFileURL } from 'node:url';
import { InputError } from '../../sim/input-error.ts';
import { Thread } from '../thread.ts';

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

interface Request {
  readonly mode: 'alone' | 'write' | 'close';
  readonly statements: readonly Statement[];
}

interface Reply {
  readonly rows: unknown[][];
  readonly fault?: { readonly code?: string; readonly message: string };
}

/** How long to wait for another process's write, such as that of `attrition profiles`, ms. */
const BUSY_TIMEOUT = 5000;

export class Database {
  private readonly thread: Thread<Request, Reply>;

  constructor(readonly file: string) {
    const workerData = { url: pathToFileURL(file).href, busyTimeout: BUSY_TIMEOUT };
    this.thread = new Thread(new URL('./sqlite-thread.js', import.meta.url), { workerData, execArgv: [] });
  }

  get isClosed(): boolean {
    return this.thread.isStopped;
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
    if (this.isClosed) return;
    await this.request('close', []).catch(() => {});
    await this.thread.close();
  }

  private async request(mode: Request['mode'], statements: readonly Statement[]): Promise<unknown[][]> {
    const { rows, fault } = await this.thread
      .ask({ mode, statements })
      .catch(({ message }: Error): Reply => ({ rows: [], fault: { message } }));
    if (!fault) return rows;
    const code = fault.code?.match(/^SQLITE_[A-Z]+/)?.[0] ?? '';
    throw new StoreError(`${CAUSES[code] ?? `The server's database failed (${fault.message})`}.`, code);
  }
}
