// Players' careers, each stored whole as JSON, and the logbook of what they have been paid for.
import * as z from 'zod/mini';
import type { Career } from '../../sim/career/career.ts';
import type { Result } from '../../sim/protocol/career-file.ts';
import { careerSchema } from '../../sim/protocol/career-schema.ts';
import { type Database, type Statement, StoreError, sql } from './database.ts';

export interface StoredProfile {
  /** Public: it is on leaderboards and in `attrition profiles`. */
  readonly id: string;
  /** Secret: it lets a friend into the garage. */
  readonly invite: string;
  /** Goes up by one with each write. */
  readonly revision: number;
  readonly career: Career;
}

export const addProfile = ({ id, invite, revision, career }: StoredProfile): Statement =>
  sql`INSERT INTO profiles VALUES (${id}, ${invite}, ${career.name}, ${revision}, ${Date.now()}, ${JSON.stringify(career)})`;

export const updateProfile = ({ id, invite, revision, career }: StoredProfile): Statement =>
  sql`UPDATE profiles SET invite = ${invite}, name = ${career.name}, revision = ${revision}, played = ${Date.now()},
    career = ${JSON.stringify(career)} WHERE id = ${id}`;

export async function loadProfile(database: Database, id: string): Promise<StoredProfile> {
  const [row] = await database.query<{ invite: string; revision: number; career: string }>(
    sql`SELECT invite, revision, career FROM profiles WHERE id = ${id}`,
  );
  try {
    return { id, invite: row.invite, revision: row.revision, career: z.parse(careerSchema, JSON.parse(row.career)) };
  } catch {
    throw new StoreError(`The career of profile ${id} is damaged in the server's database. It has been left as it is.`);
  }
}

export async function profileOfInvite(database: Database, invite: string): Promise<string | undefined> {
  return (await database.query<{ id: string }>(sql`SELECT id FROM profiles WHERE invite = ${invite}`))[0]?.id;
}

/** A second result with the same key fails, and takes its transaction with it. */
export const addResult = (profile: string, key: string, result: Result): Statement =>
  sql`INSERT INTO results (profile, key, result) VALUES (${profile}, ${key}, ${JSON.stringify(result)})`;

export const addImportedResults = (profile: string, results: readonly Result[]): Statement =>
  sql`INSERT INTO results (profile, key, result)
    SELECT ${profile}, 'imported/' || key, value FROM json_each(${JSON.stringify(results)})`;

export async function hasResult(database: Database, profile: string, key: string): Promise<boolean> {
  return (await database.query(sql`SELECT 1 FROM results WHERE profile = ${profile} AND key = ${key}`)).length > 0;
}

/** Oldest first. */
export async function latestResults(database: Database, profile: string, most: number): Promise<Result[]> {
  const [{ results }] = await database.query<{ results: string }>(
    sql`SELECT '[' || coalesce(group_concat(result, ',' ORDER BY id), '') || ']' AS results
      FROM (SELECT id, result FROM results WHERE profile = ${profile} ORDER BY id DESC LIMIT ${most})`,
  );
  return JSON.parse(results);
}

/** The fields from its career are null if that is damaged. */
export interface ProfileListing {
  readonly id: string;
  readonly name: string;
  /** ms since 1970. */
  readonly played: number;
  readonly carClass: string | null;
  readonly season: number | null;
  readonly parts: number | null;
}

/** Those with an id or a name, or else all of them. The last played come last, beside the prompt. */
export const findProfiles = (database: Database, wanted?: string): Promise<ProfileListing[]> =>
  database.query(
    sql`SELECT id, name, played, career ->> '$.season.carClass' AS carClass, career ->> '$.season.number' AS season,
        career ->> '$.parts' AS parts
      FROM (SELECT id, name, played, iif(json_valid(career), career, '{}') AS career FROM profiles)
      WHERE ${wanted ?? null} IS NULL OR id = ${wanted ?? null} OR name = ${wanted ?? null} COLLATE NOCASE
      ORDER BY played`,
  );
