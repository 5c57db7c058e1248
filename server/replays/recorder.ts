// Records every session that has a person in it, from its grid to its finish. What it has gathered goes to the disk
// with each of the room's checkpoints, which call `flush`.
import type { Clock } from '../clock.ts';
import type { Paddock } from '../rooms/paddock.ts';
import type { Room } from '../rooms/room.ts';
import { Trouble } from '../trouble.ts';
import { Recording } from './recording.ts';
import type { Shelf } from './shelf.ts';

export class Recorder {
  private readonly recordings = new Map<Room, Recording>();
  /** The last writes of those that have ended. */
  private readonly endings = new Map<Room, Promise<unknown>>();
  private readonly trouble = new Trouble(
    'Replays cannot be written. Races go on, and the server will keep trying.',
    'Replays are being written again.',
  );

  constructor(
    private readonly shelf: Shelf,
    paddock: Paddock,
    clock: Clock,
  ) {
    paddock.on('room', (room) => {
      room.on('race', () => this.begin(room));
      room.on('feed', (packet) => this.recordings.get(room)?.add(packet));
      room.on('finish', ([first]) => this.end(room, first.finishTime === null ? null : first.name));
      room.on('session-end', () => this.end(room, null));
      if (room.data.stage === 'racing') this.begin(room);
    });
    clock.every(1, () => shelf.prune());
  }

  /** Resolves once the room's replay has all that has happened so far, or has failed to. */
  async flush(room: Room): Promise<void> {
    await Promise.all([this.recordings.get(room)?.flush(), this.endings.get(room)]);
  }

  async close(): Promise<void> {
    await Promise.all([...this.recordings.keys(), ...this.endings.keys()].map((room) => this.flush(room)));
  }

  private begin(room: Room): void {
    const { session, data } = room;
    if (!session || !data.replay) return;
    const { setup, time } = session.race;
    const replay = this.shelf.begin(data.replay, {
      listed: data.programme.settings.listed,
      session: setup.session,
      circuit: setup.circuit.name,
      carClass: setup.carClass,
      laps: setup.laps,
      drivers: setup.entrants.filter(({ human }) => human).map(({ name }) => name),
      winner: null,
      startedAt: data.startedAt,
      seconds: Math.round(time),
    });
    this.recordings.set(room, new Recording(this.shelf, replay, session, this.trouble));
  }

  private end(room: Room, winner: string | null): void {
    const recording = this.recordings.get(room);
    if (!recording) return;
    this.recordings.delete(room);
    const ending: Promise<unknown> = Promise.all([this.endings.get(room), recording.end(winner)]).then(
      () => this.endings.get(room) === ending && this.endings.delete(room),
    );
    this.endings.set(room, ending);
  }
}
