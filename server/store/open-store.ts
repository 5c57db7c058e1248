import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Database, StoreError } from './database.ts';
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts';

export const storeFile = (data: string): string => join(data, 'attrition.db');

/** Reads only, so that a file which is refused stays as it was. Returns its version. */
async function inspect(database: Database): Promise<number> {
  const [{ owner, version, tables }] = await database.query<Record<'owner' | 'version' | 'tables', number>>(
    `SELECT application_id AS owner, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
      FROM pragma_application_id, pragma_user_version`,
  );
  if (tables > 0 && owner !== APPLICATION_ID) throw new StoreError('It is the database of some other program.');
  if (version > MIGRATIONS.length) {
    throw new StoreError(
      `A newer Attrition made it (format ${version}; this one reads up to ${MIGRATIONS.length}), so upgrade.`,
    );
  }
  const [{ quick_check: health }] = await database.query<{ quick_check: string }>('PRAGMA quick_check(1)');
  if (health !== 'ok') throw new StoreError("The server's database is damaged.");
  return version;
}

/** Opens the store in a data directory, making both if need be, and brings it up to this version's format. */
export async function openStore(data: string): Promise<Database> {
  const file = storeFile(data);
  const database = new Database(file);
  try {
    await mkdir(data, { recursive: true });
    await (await open(file, 'a', 0o600)).close();
    const version = await inspect(database);
    await database.query('PRAGMA journal_mode = WAL');
    await database.query('PRAGMA synchronous = FULL');
    const due = MIGRATIONS.slice(version).flat();
    if (due.length) await database.transact([...due, `PRAGMA user_version = ${MIGRATIONS.length}`]);
    return database;
  } catch (error) {
    await database.close();
    const cause = (error as Error).message.replace(/\.?$/, '.');
    throw new StoreError(`Cannot open ${file}. ${cause} It has been left as it is; --data chooses another directory.`);
  }
}
