// One session on its way to the disk. Nothing here makes a race wait, and a write that fails is tried again.
import { constants, open, readFile, truncate, writeFile } from 'node:fs/promises';
import { MOST_REPLAY_BYTES, replayHeader, replayLine } from '../../sim/protocol/replay.ts';
import type { LiveSession } from '../rooms/live-session.ts';
import type { Trouble } from '../trouble.ts';
import { labelText } from './label.ts';
import type { Shelf, Stored } from './shelf.ts';

/** Characters held while the disk refuses them: about three minutes of a full grid. Past that, the replay is cut off. */
const MOST_UNWRITTEN = 500_000;

export class Recording {
  private unwritten: string;
  private labelled = false;
  private opened = false;
  private cutOff = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly replay: Stored,
    private readonly session: LiveSession,
    private readonly trouble: Trouble,
  ) {
    this.unwritten = replayLine(session.opening().packet);
    void this.flush();
  }

  add(packet: string): void {
    this.cutOff ||= this.unwritten.length > MOST_UNWRITTEN || this.replay.bytes + MOST_UNWRITTEN > MOST_REPLAY_BYTES;
    if (this.cutOff) return;
    this.unwritten += replayLine(packet);
    this.replay.label.seconds = Math.round(this.session.race.time);
  }

  /** Resolves once all that has been added is written, or has failed to be. */
  flush(): Promise<void> {
    return this.shelf
      .withFile(this.replay, (file) => this.write(file))
      .then(
        () => this.trouble.succeed(this),
        (error) => this.trouble.fail(this, error),
      );
  }

  /** A session that is given up on the grid leaves no replay. */
  async end(winner: string | null): Promise<void> {
    const { replay, shelf } = this;
    replay.label.winner = winner;
    this.labelled = false;
    await this.flush();
    this.trouble.forget(this);
    replay.live = false;
    if (!replay.kept && (this.session.race.time === 0 || replay.bytes === 0)) await shelf.discard(replay);
  }

  private async write(file: string): Promise<void> {
    const { replay, shelf } = this;
    if (!this.opened) await this.findEnd(file);
    const text = this.unwritten;
    if (text) {
      const bytes = Buffer.from(text);
      // At a position rather than appended, so that a retry covers what a failed write left behind.
      const handle = await open(file, constants.O_WRONLY | constants.O_CREAT, 0o600);
      try {
        for (let done = 0; done < bytes.length;) {
          done += (await handle.write(bytes, done, bytes.length - done, replay.bytes + done)).bytesWritten;
        }
      } finally {
        await handle.close();
      }
      this.unwritten = this.unwritten.slice(text.length);
      shelf.resize(replay, replay.bytes + bytes.length);
    }
    if (this.labelled) return;
    await writeFile(shelf.labelFile(replay.id), labelText(replay.label), { mode: 0o600 });
    this.labelled = true;
  }

  /** A resumed race goes on after the last whole line that it had. */
  private async findEnd(file: string): Promise<void> {
    const { replay } = this;
    const end = replay.bytes > 0 ? (await readFile(file)).lastIndexOf('\n') + 1 : 0;
    if (end < replay.bytes) await truncate(file, end);
    if (end === 0) this.unwritten = replayHeader(this.session.race.setup, replay.label.startedAt) + this.unwritten;
    this.shelf.resize(replay, end);
    this.opened = true;
  }
}
