import type { ReplayListing } from '../../sim/protocol/replay-listing.ts';

/** Stored replays, here or on a race server elsewhere. An id that it does not hold gives undefined. */
export interface Library {
  /** A page of the listed races that have ended, newest first, from those that began before this time. */
  list(before: number): Promise<ReplayListing[]>;
  describe(id: string): Promise<ReplayListing | undefined>;
  keep(id: string): Promise<ReplayListing | undefined>;
  /** The next part of a file from a byte onwards, which is empty at its end. */
  read(id: string, from: number): Promise<Buffer | undefined>;
}

export const PAGE = 50;

export const newestPage = (replays: ReplayListing[]): ReplayListing[] =>
  replays.sort((a, b) => b.startedAt - a.startedAt).slice(0, PAGE);
