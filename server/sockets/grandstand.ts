// One channel's spectators. They sit in cohorts, one of which is served each tick with all that it has missed: a
// crowd costs a few large packets a second each, spread evenly, and so never delays a step.
import type { Server, Socket } from 'socket.io';
import { packetOf } from '../../sim/protocol/feed/records.ts';
import { dismiss } from '../front/gate.ts';
import type { Channel } from '../rooms/channel.ts';

/** So each spectator gets four packets a second, of five frames. */
const COHORTS = 15;
/** Newcomers seated in one tick: each is sent the whole set-up. */
const TURNSTILES = 20;

interface Cohort {
  readonly name: string;
  size: number;
  missed: string[];
  /** Whether a session has begun since its last turn. `missed` is then the end of the one before. */
  newSession: boolean;
  status: string;
}

export class Grandstand {
  private static built = 0;
  private readonly io: Server;
  private readonly channel: Channel;
  private readonly cohorts: readonly Cohort[];
  private readonly sockets = new Set<Socket>();
  private readonly queue = new Set<Socket>();
  private status: string;

  constructor(io: Server, channel: Channel) {
    const id = Grandstand.built++;
    this.io = io;
    this.channel = channel;
    this.status = JSON.stringify(channel.status());
    this.cohorts = Array.from({ length: COHORTS }, (_, turn) => {
      return { name: `stand:${id}:${turn}`, size: 0, missed: [], newSession: false, status: this.status };
    });
    channel.on('feed', (packet) => {
      for (const cohort of this.cohorts) if (cohort.size > 0 && !cohort.newSession) cohort.missed.push(packet);
    });
    channel.on('race', () => {
      for (const cohort of this.cohorts) cohort.newSession = true;
    });
    channel.on('change', () => {
      this.status = JSON.stringify(channel.status());
    });
    channel.on('close', () => {
      for (const cohort of this.cohorts) this.serve(cohort);
      for (const socket of this.sockets) dismiss(socket, { reason: 'ended', message: 'The race is over.' });
    });
  }

  get size(): number {
    return this.sockets.size;
  }

  admit(socket: Socket): void {
    this.queue.add(socket);
    this.channel.setViewers(this.sockets.add(socket).size);
    socket.once('disconnect', () => {
      this.queue.delete(socket);
      this.sockets.delete(socket);
      this.channel.setViewers(this.sockets.size);
    });
  }

  tick(tick: number): void {
    const cohort = this.cohorts[tick % COHORTS];
    this.serve(cohort);
    if (this.queue.size > 0) this.seat(cohort);
  }

  private serve(cohort: Cohort): void {
    if (cohort.size > 0) {
      const seats = this.io.local.to(cohort.name);
      const opening = cohort.newSession ? this.channel.opening() : null;
      if (cohort.missed.length > 0) seats.emit('feed', packetOf(cohort.missed));
      if (cohort.status !== this.status) seats.emit('status', this.channel.status());
      if (opening) seats.emit('race', opening);
    }
    cohort.missed = [];
    cohort.newSession = false;
    cohort.status = this.status;
  }

  /** The cohort has just been served, so the opening leaves them exactly where it is. */
  private seat(cohort: Cohort): void {
    const turnstile = `${cohort.name}:new`;
    const newcomers = [...this.queue].slice(0, TURNSTILES);
    for (const socket of newcomers) {
      this.queue.delete(socket);
      socket.join([cohort.name, turnstile]);
      cohort.size++;
      socket.once('disconnect', () => cohort.size--);
    }
    const opening = this.channel.opening();
    this.io.local.to(turnstile).emit('status', this.channel.status());
    if (opening) this.io.local.to(turnstile).emit('race', opening);
    for (const socket of newcomers) socket.leave(turnstile);
  }
}
