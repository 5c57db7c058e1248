// A person's seat in a room: the lobby, their commands, and the race as they should see it.
import type { Socket } from 'socket.io-client';
import type { Controls } from '../../sim/car/controls.ts';
import type { Opening } from '../../sim/protocol/feed/records.ts';
import { Linked } from '../../sim/protocol/link.ts';
import type { Command, SeatRequest } from '../../sim/protocol/messages.ts';
import { Playback } from '../../sim/protocol/playback.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import { Timeline } from '../../sim/protocol/timeline.ts';
import type { OwnCar } from '../../sim/protocol/wire.ts';
import type { CircuitCar } from '../../sim/race/course.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { openSocket } from './open-socket.ts';
import { PredictedRace } from './predicted-race.ts';

/** ms. */
const PROBE_EVERY = 2000;
/** Probes in a row with no answer, after which the connection is taken for dead and opened again. */
const MOST_UNANSWERED = 3;
/** A driver never rewinds, so little of the feed is kept, s. */
const KEEP_SECONDS = 10;

export class DriverConnection extends Linked {
  room: RoomState | null = null;
  /** The one that the room's settings name, for a preview in the lobby. */
  circuit: Circuit | null = null;
  /** Round trip, ms. */
  ping: number | null = null;
  /** The session under way, or the last. Each new session, and each reconnection, brings a new one. */
  timeline: Timeline | null = null;
  /** Null for a late arrival, who has no car until the next session. */
  prediction: PredictedRace | null = null;
  private unanswered = 0;
  private playback: Playback | null = null;
  private readonly eventListeners = new Set<(event: RaceEvent) => void>();
  private readonly prober = setInterval(() => this.probe(), PROBE_EVERY);

  constructor(request: SeatRequest, origin: string) {
    const auth = { current: request };
    super(openSocket(origin, () => auth.current));
    this.socket.on('connect', () => {
      this.unanswered = 0;
      this.probe();
    });
    this.socket.on('room', (room: RoomState) => {
      auth.current = { resume: room.you.token };
      this.room = room;
      this.changed();
    });
    this.socket.on('circuit', (circuit: Circuit) => {
      this.circuit = circuit;
      this.changed();
    });
    this.socket.on('race', (opening: Opening) => this.open(opening));
    this.socket.on('feed', (packet: string, own?: OwnCar<CircuitCar>) => {
      const events = this.timeline?.push(packet) ?? [];
      if (own) this.prediction?.hear(own);
      for (const event of events) for (const listener of this.eventListeners) listener(event);
    });
    this.onChange(() => this.link === 'closed' && clearInterval(this.prober));
  }

  /** The driver's car in `view.cars`, or null if they have none. */
  get index(): number | null {
    return this.prediction?.index ?? null;
  }

  /**
   * Sends the controls and gives the race ready to draw, or null before the first session. `now` is the time that
   * `requestAnimationFrame` gives. Call it on every frame, paused or not: silence means that the driver has gone.
   */
  frame(now: number, controls: Controls): RaceView | null {
    const { room, link, ping } = this;
    const held = link !== 'online' || room?.stage === 'lobby' || Boolean(room?.hold || room?.countdown);
    return this.prediction?.frame(now, controls, held, ping ?? 0) ?? this.playback?.advance(now) ?? null;
  }

  /** Resolves to null, or to what to tell the user. It never rejects. */
  send(command: Command): Promise<string | null> {
    return this.ask('command', command);
  }

  /** Calls back with each event as it arrives. Returns a function that stops it. */
  onEvent(listener: (event: RaceEvent) => void): () => void {
    this.eventListeners.add(listener);
    return () => void this.eventListeners.delete(listener);
  }

  /** Gives up the seat for good. `close` only hangs up, and the seat can be resumed. */
  leave(): void {
    if (this.link !== 'online') return this.close();
    // The server hangs up once it has read this. Hanging up first could make it skip the message.
    this.socket.emit('command', { type: 'leave' });
    this.socket.on('disconnect', () => this.close());
    this.become('closed');
  }

  private open(opening: Opening): void {
    const timeline = new Timeline(opening, buildTrack(opening.setup.circuit), KEEP_SECONDS);
    const index = opening.setup.entrants.findIndex(({ id }) => id === this.room?.you.id);
    const send = (...message: number[]): unknown => this.link === 'online' && this.socket.emit('controls', ...message);
    this.timeline = timeline;
    this.prediction = index < 0 ? null : new PredictedRace(timeline, index, send);
    this.playback = index < 0 ? new Playback(timeline, 'live') : null;
    this.changed();
  }

  private probe(): void {
    if (this.link !== 'online') return;
    if (this.unanswered++ === MOST_UNANSWERED) return void (this.socket as Socket).io.engine.close();
    const sentAt = performance.now();
    this.socket.emit('probe', this.ping, () => {
      this.unanswered = 0;
      this.ping = Math.round(performance.now() - sentAt);
    });
  }
}
