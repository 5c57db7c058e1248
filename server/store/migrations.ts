// The database's format. Migration n takes it from version n - 1 to n. Add to the end, and never edit one that has shipped.

/** `Attr`, in SQLite's header: it tells this game's databases from any other. */
export const APPLICATION_ID = 0x41747472;

export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `PRAGMA application_id = ${APPLICATION_ID}`,
    `CREATE TABLE profiles (
      id TEXT PRIMARY KEY, invite TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
      revision INTEGER NOT NULL, played INTEGER NOT NULL, career TEXT NOT NULL
    ) STRICT`,
    // Two servers on one file: the one that has not seen the other's change may not write over it.
    `CREATE TRIGGER in_turn BEFORE UPDATE OF career ON profiles WHEN NEW.revision != OLD.revision + 1
      BEGIN SELECT RAISE(ABORT, 'out of turn'); END`,
    // SHA-256 of a browser's token, or of a sign-in link's code, which expires.
    `CREATE TABLE secrets (hash TEXT PRIMARY KEY, profile TEXT NOT NULL, expires INTEGER) STRICT, WITHOUT ROWID`,
    'CREATE INDEX secrets_of_profile ON secrets (profile)',
    `CREATE TABLE results (
      id INTEGER PRIMARY KEY, profile TEXT NOT NULL, key TEXT NOT NULL, result TEXT NOT NULL, UNIQUE (profile, key)
    ) STRICT`,
    'CREATE INDEX results_of_profile ON results (profile, id)',
    `CREATE TABLE laps (
      id INTEGER PRIMARY KEY, profile TEXT NOT NULL, circuit TEXT NOT NULL, class TEXT NOT NULL,
      handling INTEGER NOT NULL, seconds REAL NOT NULL, driven INTEGER NOT NULL, ghost TEXT NOT NULL,
      UNIQUE (profile, circuit, class, handling)
    ) STRICT`,
    'CREATE INDEX leaderboard ON laps (circuit, class, handling, seconds, driven, profile)',
  ],
];
