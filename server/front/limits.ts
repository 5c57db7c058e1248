// How much one client, and all of them together, may ask of a server. docs/hosting.md lists these.
export const LIMITS = {
  /** Of one websocket message, bytes. */
  messageBytes: 4096,
  /** A second, on one connection, which is closed past this. A driver with a stick sends up to 125. */
  messages: 500,
  /** Of those, commands and calls. The rest are answered with a refusal. */
  commands: 20,
  /** Packets queued for a client that has stopped reading, before it is dropped. */
  backlog: 100,
  connections: 20_000,
  rooms: 500,
  /** Characters of JSON, for all uploaded circuits and rosters together. The least recently used go first. */
  uploads: 16_000_000,
} as const;

/** A minute, for one address, at the default `--max-per-address`. They grow in step with it. */
export const RATES = {
  /** API requests and new connections. */
  request: 3000,
  /** Building a circuit or starting a session. */
  work: 200,
  upload: 30,
  /** Codes and tokens that match nothing. */
  guess: 60,
} as const;

export const DEFAULT_MAX_PER_ADDRESS = 100;
