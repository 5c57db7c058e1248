// Keeps a recent copy of every room on the disk, a room or two each tick, so that a restart loses only seconds.
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ticksIn } from '../clock.ts';
import type { Front } from '../front/front.ts';
import type { Recorder } from '../replays/recorder.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import { Trouble } from '../trouble.ts';
import { encodeCheckpoint } from './checkpoint-file.ts';
import { CHECKPOINT_EXTENSION, resumeRooms, UNFINISHED_EXTENSION } from './resume.ts';

/** Ticks from a frame to its checkpoint. It leaves time for a queue and a slow disk within the promised 5 s. */
const AFTER_FRAME = ticksIn(3);
/** Ticks from what would be missed more: a seat, a setting, a start or a result. */
const AFTER_CHANGE = ticksIn(0.1);
/** More rooms than this that are due at once are saved several to a tick. */
const LONGEST_QUEUE = ticksIn(1);

interface Post {
  readonly room: Room;
  /** Not named by the room's code, because names reach the log. */
  file: string;
  /** The tick by which it should next be saved. */
  due: number;
  writing?: Promise<void>;
}

/** What a `change` must alter to be saved promptly. Pings and viewer counts change far more often. */
const gistOf = ({ data: { stage, startedAt, programme, members, paused } }: Room): string =>
  JSON.stringify([stage, startedAt, paused, programme.settings, members.map((m) => [m.id, m.player, m.ready])]);

export class Checkpoints {
  private readonly posts = new Map<Room, Post>();
  private readonly writes = new Set<Promise<void>>();
  private readonly trouble = new Trouble(
    'Checkpoints cannot be written, so a restart would lose progress. Races go on, and the server will keep trying.',
    'Checkpoints are being written again.',
  );
  private tick = 0;
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly front: Front,
    private readonly paddock: Paddock,
    private readonly recorder: Recorder,
  ) {
    paddock.on('room', (room) => this.watch(room));
    front.clock.onTick((tick) => this.saveDue(tick));
  }

  /** Call it once everything that listens for rooms is in place. */
  resume(): void {
    for (const [room, file] of resumeRooms(this.folder, this.paddock, this.front.options.port)) {
      Object.assign(this.posts.get(room) ?? {}, { file });
    }
  }

  /** Saves every room as it stands. What the shutdown then does to them is not saved. */
  async close(): Promise<void> {
    this.closed = true;
    for (const post of this.posts.values()) this.save(post);
    await Promise.all(this.writes);
  }

  private watch(room: Room): void {
    const post: Post = { room, file: join(this.folder, randomUUID() + CHECKPOINT_EXTENSION), due: this.tick };
    let gist = '';
    this.posts.set(room, post);
    room.on('feed', () => room.data.stage === 'racing' && this.saveWithin(post, AFTER_FRAME));
    room.on('change', () => {
      const before = gist;
      gist = gistOf(room);
      if (gist !== before) this.saveWithin(post, AFTER_CHANGE);
    });
    room.on('close', () => {
      this.posts.delete(room);
      if (!this.closed) this.inTurn(post, () => this.remove(post));
    });
  }

  private saveWithin(post: Post, ticks: number): void {
    post.due = Math.min(post.due, this.tick + ticks);
  }

  private saveDue(tick: number): void {
    this.tick = tick;
    const due: Post[] = [];
    for (const post of this.posts.values()) if (post.due <= tick && !post.writing) due.push(post);
    due.sort((a, b) => a.due - b.due);
    for (const post of due.slice(0, Math.ceil(due.length / LONGEST_QUEUE))) this.save(post);
  }

  private save(post: Post): void {
    const { room } = post;
    post.due = Number.POSITIVE_INFINITY;
    const owner = { pid: process.pid, port: Number(new URL(this.front.url).port || 80) };
    const checkpoint = encodeCheckpoint(room.save(), owner);
    // The replay goes first, so that it has no gap where the race resumes.
    const recorded = this.recorder.flush(room);
    this.inTurn(post, async () => {
      const unfinished = post.file + UNFINISHED_EXTENSION;
      try {
        await recorded;
        await writeFile(unfinished, checkpoint, { mode: 0o600 });
        await rename(unfinished, post.file);
        this.trouble.succeed(post);
      } catch (error) {
        this.trouble.fail(post, error);
        this.saveWithin(post, AFTER_FRAME);
        await rm(unfinished, { force: true });
      }
    });
  }

  private remove(post: Post): Promise<void> {
    this.trouble.forget(post);
    return rm(post.file, { force: true });
  }

  private inTurn(post: Post, task: () => Promise<void>): void {
    const writing = Promise.resolve(post.writing)
      .then(task)
      .catch(() => {})
      .then(() => {
        this.writes.delete(writing);
        if (post.writing === writing) post.writing = undefined;
      });
    post.writing = writing;
    this.writes.add(writing);
  }
}
