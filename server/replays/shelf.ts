// The replays on the disk, and the budget that they live within.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { open, rename, rm, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../sim/input-error.ts';
import { REPLAY_EXTENSION } from '../../sim/protocol/replay.ts';
import type { ReplayListing } from '../../sim/protocol/replay-listing.ts';
import { Refused } from '../refused.ts';
import { type Label, readLabel } from './label.ts';
import { type Library, newestPage, PAGE } from './library.ts';

/** Of the budget. The rest is always there for new races. */
const KEPT_SHARE = 0.5;
/** What a lap of a full grid comes to, bytes. */
const LAP = 250_000;
/** Of one `read`, bytes. */
const PIECE = 256 * 1024;

type Part = 'recent' | 'kept';

export interface Stored {
  readonly id: string;
  label: Label;
  bytes: number;
  kept: boolean;
  /** Where its file is, which follows `kept` by a moment. */
  part: Part;
  live: boolean;
  /** The last thing asked of its file. */
  turn?: Promise<unknown>;
}

const isGone = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** One that is kept while it is still being recorded needs room to grow. */
const finalSize = ({ live, bytes, label }: Stored): number => (live ? Math.max(bytes, label.laps * LAP) : bytes);

function listingOf({ id, label: { listed: _listed, ...facts }, bytes, kept, live }: Stored): ReplayListing {
  return { id, ...facts, bytes, kept, live };
}

export class Shelf implements Library {
  /** Oldest first. */
  private readonly stored = new Map<string, Stored>();
  private total = 0;

  /** `budget` is in bytes. */
  constructor(
    private readonly folder: string,
    private readonly budget: number,
  ) {
    let found: Stored[];
    try {
      for (const part of ['recent', 'kept', 'labels']) mkdirSync(join(folder, part), { recursive: true, mode: 0o700 });
      found = [...this.scan('recent'), ...this.scan('kept')];
    } catch (error) {
      throw new InputError(`Cannot keep replays in ${folder} (${(error as NodeJS.ErrnoException).code}).`);
    }
    for (const replay of found.sort((a, b) => a.label.startedAt - b.label.startedAt)) {
      this.stored.set(replay.id, replay);
      this.total += replay.bytes;
    }
  }

  get bytes(): number {
    return this.total;
  }

  labelFile(id: string): string {
    return join(this.folder, 'labels', `${id}.json`);
  }

  /** Finds or adds the replay that a session records to. It is not pruned while it is `live`. */
  begin(id: string, label: Label): Stored {
    const replay: Stored = this.stored.get(id) ?? { id, label, bytes: 0, kept: false, part: 'recent', live: true };
    this.stored.set(id, Object.assign(replay, { label, live: true }));
    return replay;
  }

  resize(replay: Stored, bytes: number): void {
    this.total += bytes - replay.bytes;
    replay.bytes = bytes;
  }

  /** Things done to one replay's file take turns, because keeping it moves it. */
  withFile<T>(replay: Stored, task: (file: string) => Promise<T>): Promise<T> {
    const done = Promise.resolve(replay.turn).then(() => task(this.fileOf(replay)));
    replay.turn = done.catch(() => {});
    return done;
  }

  /** Deletes the oldest replays that are neither kept nor live, until all fit the budget. */
  prune(): void {
    for (const replay of this.stored.values()) {
      if (this.total <= this.budget) return;
      if (!replay.kept && !replay.live) void this.discard(replay);
    }
  }

  async discard(replay: Stored): Promise<void> {
    this.forget(replay);
    // If the file is not there, another server on this folder may have kept it, so its label stays.
    await this.withFile(replay, (file) => unlink(file).then(() => rm(this.labelFile(replay.id)))).catch(() => {});
  }

  async list(before: number): Promise<ReplayListing[]> {
    const shown = [...this.stored.values()].filter(
      ({ label, live, bytes }) => label.listed && !live && bytes > 0 && label.startedAt < before,
    );
    return newestPage(shown.slice(-PAGE).map(listingOf));
  }

  async describe(id: string): Promise<ReplayListing | undefined> {
    const replay = this.stored.get(id);
    return replay && listingOf(replay);
  }

  async keep(id: string): Promise<ReplayListing | undefined> {
    const replay = this.stored.get(id);
    if (!replay) return undefined;
    if (replay.kept) return listingOf(replay);
    const kept = [...this.stored.values()].reduce((sum, other) => sum + (other.kept ? finalSize(other) : 0), 0);
    if (kept + finalSize(replay) > this.budget * KEPT_SHARE) {
      throw new Refused('full', 'This server has no room for more kept replays. Download this one instead.');
    }
    // Marked before it is moved, so that neither pruning nor another keep can overtake it.
    replay.kept = true;
    await this.withFile(replay, async (file) => {
      await rename(file, this.fileOf({ id, part: 'kept' }));
      replay.part = 'kept';
    }).catch(() => {
      replay.kept = false;
      throw new Refused('full', 'The server could not keep this replay. Download it instead.');
    });
    return listingOf(replay);
  }

  async read(id: string, from: number): Promise<Buffer | undefined> {
    const replay = this.stored.get(id);
    if (!replay) return undefined;
    try {
      const handle = await this.withFile(replay, (file) => open(file));
      const { buffer, bytesRead } = await handle
        .read(Buffer.allocUnsafe(PIECE), 0, PIECE, from)
        .finally(() => handle.close());
      return buffer.subarray(0, bytesRead);
    } catch (error) {
      if (!isGone(error)) throw error;
      if (!replay.live) this.forget(replay);
      return undefined;
    }
  }

  private forget(replay: Stored): void {
    if (this.stored.delete(replay.id)) this.total -= replay.bytes;
  }

  private fileOf({ id, part }: Pick<Stored, 'id' | 'part'>): string {
    return join(this.folder, part, id + REPLAY_EXTENSION);
  }

  private *scan(part: Part): Generator<Stored> {
    for (const name of readdirSync(join(this.folder, part))) {
      const id = name.slice(0, -REPLAY_EXTENSION.length);
      const file =
        name.endsWith(REPLAY_EXTENSION) && statSync(join(this.folder, part, name), { throwIfNoEntry: false });
      if (!file || !file.isFile()) continue;
      const label = readLabel(this.labelFile(id), file.mtimeMs);
      yield { id, label, bytes: file.size, kept: part === 'kept', part, live: false };
    }
  }
}
