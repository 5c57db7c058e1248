// `attrition profiles`: lists the careers in a data directory, and makes a sign-in link for one whose browser is lost.
import { existsSync } from 'node:fs';
import { InputError } from '../../sim/input-error.ts';
import { points } from '../../sim/protocol/format.ts';
import { dataFolder, USUAL_URL } from '../defaults.ts';
import { openStore, storeFile } from '../store/open-store.ts';
import { findProfiles, type ProfileListing } from '../store/profiles.ts';
import { issueSignIn } from '../store/secrets.ts';

interface Options {
  readonly data?: string;
  readonly publicUrl?: string;
  readonly json?: boolean;
}

/** The name comes last, so that wide characters cannot upset the columns. */
function table(listings: readonly ProfileListing[]): string {
  const rows = listings.map(({ id, played, carClass, season, parts, name }) => [
    id,
    new Date(played).toISOString().slice(0, 16).replace('T', ' '),
    carClass ?? 'damaged',
    season,
    parts === null ? null : points(parts),
    name,
  ]);
  const widths = [12, 16, 7, 6, 6, 0];
  return [['ID', 'PLAYED (UTC)', 'CLASS', 'SEASON', 'PARTS', 'NAME'], ...rows]
    .map((row) => row.map((cell, column) => String(cell ?? '').padEnd(widths[column])).join('  '))
    .join('\n');
}

export async function profiles(wanted: string | undefined, options: Options): Promise<void> {
  const data = dataFolder(options.data);
  if (!existsSync(storeFile(data))) throw new InputError(`There is no database in ${data}. Pass the server's --data.`);
  const database = await openStore(data);
  try {
    const found = await findProfiles(database, wanted);
    if (wanted === undefined) {
      const text = `${table(found)}\n\nFor a sign-in link, give an id or a name: attrition profiles ID`;
      return console.log(options.json ? JSON.stringify(found) : found.length ? text : 'Nobody has a career here yet.');
    }
    if (found.length === 0) throw new InputError(`No profile has the id or name "${wanted}".`);
    if (found.length > 1) throw new InputError(`Several profiles have that name. Give an id.\n${table(found)}`);
    const link = (options.publicUrl ?? USUAL_URL) + (await issueSignIn(database, found[0].id));
    const text = `Open this to play as ${found[0].name}. It works once, within a day:\n${link}`;
    console.log(options.json ? JSON.stringify({ ...found[0], link }) : text);
  } finally {
    await database.close();
  }
}
