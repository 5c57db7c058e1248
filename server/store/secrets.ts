// Tokens and sign-in links. Only their hashes are stored, so a copy of the database signs nobody in.
import { createHash, randomBytes } from 'node:crypto';
import { type Database, type Statement, sql } from './database.ts';

/** ms. */
const SIGN_IN_LASTS = 24 * 3600 * 1000;

export const newSecret = (bytes = 24): string => randomBytes(bytes).toString('base64url');

const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export const addToken = (profile: string, token: string): Statement =>
  sql`INSERT INTO secrets VALUES (${hashOf(token)}, ${profile}, NULL)`;

export async function profileOfToken(database: Database, token: string): Promise<string | undefined> {
  const rows = await database.query<{ profile: string }>(
    sql`SELECT profile FROM secrets WHERE hash = ${hashOf(token)} AND expires IS NULL`,
  );
  return rows[0]?.profile;
}

/** The path of a link that works once, for a day, and cancels any earlier one. Its code follows `#`, which no log sees. */
export async function issueSignIn(database: Database, profile: string): Promise<string> {
  const code = newSecret();
  await database.transact([
    sql`DELETE FROM secrets WHERE profile = ${profile} AND expires IS NOT NULL`,
    sql`INSERT INTO secrets VALUES (${hashOf(code)}, ${profile}, ${Date.now() + SIGN_IN_LASTS})`,
  ]);
  return `/garage#sign-in=${code}`;
}

/** Trades a link's code for a token. */
export async function redeemSignIn(database: Database, code: string): Promise<string | undefined> {
  const token = newSecret();
  const rows = await database.query(
    sql`UPDATE secrets SET hash = ${hashOf(token)}, expires = NULL
      WHERE hash = ${hashOf(code)} AND expires > ${Date.now()} RETURNING profile`,
  );
  return rows.length ? token : undefined;
}

/** Cancels every link, and every token but one. */
export const keepOnlyToken = (profile: string, token: string): Statement =>
  sql`DELETE FROM secrets WHERE profile = ${profile} AND hash != ${hashOf(token)}`;
