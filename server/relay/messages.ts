// What race servers and relays say to each other. Every process hears every message, and takes what is its own.
import type { Opening } from '../../sim/protocol/feed/records.ts';
import type { ReplayListing } from '../../sim/protocol/replay-listing.ts';
import type { RaceListing, RoomStatus } from '../../sim/protocol/room.ts';
import type { Refusal } from '../../sim/protocol/wire.ts';

/** What a relay can ask of a race server. Undefined means that it does not have that race or replay. */
export interface Questions {
  /** The race is carried from this answer on, for as long as the relay's roll calls name it. */
  tune(code: string): { status: RoomStatus; opening: Opening | null } | undefined;
  snapshot(code: string): object | undefined;
  list(before: number): ReplayListing[];
  describe(id: string): ReplayListing | undefined;
  keep(id: string): ReplayListing | undefined;
  /** In base64. */
  read(id: string, from: number): string | undefined;
}

export type Topic = keyof Questions;

export interface Question {
  readonly id: string;
  readonly relay: string;
  readonly server: string;
  readonly topic: Topic;
  readonly about: readonly unknown[];
}

/** Once a second, from a relay to a race server: its viewers, by watch code. */
export interface RollCall {
  readonly relay: string;
  readonly server: string;
  readonly viewers: Readonly<Record<string, number>>;
}

export type RaceNews = { readonly code: string } & (
  | { readonly type: 'feed'; readonly packet: string }
  | { readonly type: 'race'; readonly opening: Opening | null }
  | { readonly type: 'status'; readonly status: RoomStatus }
  /** `close`: the room has gone. `cut`: it goes on, but is no longer carried. */
  | { readonly type: 'close' | 'cut' }
);

export interface Answer {
  readonly type: 'answer';
  readonly id: string;
  readonly value?: unknown;
  readonly refusal?: Refusal;
}

export type News = RaceNews | Answer | { readonly type: 'races'; readonly races: RaceListing[] };

/** All that a race server has to say in one tick, in order. They are numbered, because Redis may lose any. */
export interface Bulletin {
  readonly server: string;
  readonly number: number;
  readonly news: readonly News[];
}

export interface Messages {
  bulletin: Bulletin;
  question: Question;
  'roll-call': RollCall;
}
