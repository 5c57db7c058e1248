// Each player's best time-trial lap, by circuit, class and handling version.
import type { PackedLap } from '../../sim/career/ghost.ts';
import type { Board, GhostLap, LapEntry, Leaderboard } from '../../sim/protocol/career-messages.ts';
import { HANDLING_VERSION } from '../../sim/tuning/handling.ts';
import { type Database, type Statement, sql } from './database.ts';

const SHOWN = 10;

/** It changes nothing unless the lap is the player's best. */
export const offerLap = (profile: string, { circuit, carClass }: Board, seconds: number, lap: PackedLap): Statement =>
  sql`INSERT INTO laps (profile, circuit, class, handling, seconds, driven, ghost)
    VALUES (${profile}, ${circuit}, ${carClass}, ${HANDLING_VERSION}, ${seconds}, ${Date.now()}, ${JSON.stringify(lap)})
    ON CONFLICT DO UPDATE SET seconds = excluded.seconds, driven = excluded.driven, ghost = excluded.ghost
    WHERE excluded.seconds < seconds`;

type Row = Omit<LapEntry, 'own'> & { readonly profile: string };

/** Of two equal laps, the earlier ranks higher. */
export async function leaderboard(
  database: Database,
  { circuit, carClass }: Board,
  profile: string,
): Promise<Leaderboard> {
  const [top, mine, earlier, [{ drivers }]] = await Promise.all([
    database.query<Row>(
      sql`SELECT profile, name, seconds, driven, handling FROM laps JOIN profiles ON profiles.id = profile
        WHERE circuit = ${circuit} AND class = ${carClass} AND handling = ${HANDLING_VERSION}
        ORDER BY seconds, driven LIMIT ${SHOWN}`,
    ),
    database.query<Row>(
      sql`SELECT profile, name, seconds, driven, handling, (
          SELECT count(*) + 1 FROM laps WHERE circuit = own.circuit AND class = own.class AND handling = own.handling
            AND (seconds, driven) < (own.seconds, own.driven)
        ) AS rank FROM laps AS own JOIN profiles ON profiles.id = profile
        WHERE profile = ${profile} AND circuit = ${circuit} AND class = ${carClass} AND handling = ${HANDLING_VERSION}`,
    ),
    database.query<Row>(
      sql`SELECT profile, name, seconds, driven, handling, 1 AS rank FROM (
          SELECT profile, min(seconds) AS seconds, driven, handling FROM laps
          WHERE circuit = ${circuit} AND class = ${carClass} AND handling < ${HANDLING_VERSION} GROUP BY handling
        ) JOIN profiles ON profiles.id = profile ORDER BY handling DESC`,
    ),
    database.query<{ drivers: number }>(
      sql`SELECT count(*) AS drivers FROM laps
        WHERE circuit = ${circuit} AND class = ${carClass} AND handling = ${HANDLING_VERSION}`,
    ),
  ]);
  const entry = ({ profile: setter, ...lap }: Row): LapEntry => ({ ...lap, own: setter === profile });
  const ranked = top.map((row, index) => ({ ...row, rank: index + 1 }));
  const laps = ranked.some((row) => row.profile === profile) ? ranked : [...ranked, ...mine];
  return { laps: laps.map(entry), drivers, earlier: earlier.map(entry) };
}

/** The player's own best lap, or the record. */
export async function findGhost(
  database: Database,
  { circuit, carClass }: Board,
  profile: string,
  whose: 'own' | 'record',
): Promise<GhostLap | null> {
  const [row] = await database.query<{ profile: string; name: string; seconds: number; ghost: string }>(
    sql`SELECT profile, name, seconds, ghost FROM laps JOIN profiles ON profiles.id = profile
      WHERE circuit = ${circuit} AND class = ${carClass} AND handling = ${HANDLING_VERSION}
        AND (${whose} = 'record' OR profile = ${profile})
      ORDER BY seconds, driven LIMIT 1`,
  );
  return row
    ? { name: row.name, own: row.profile === profile, seconds: row.seconds, lap: JSON.parse(row.ghost) }
    : null;
}
