import type { Link, Refusal } from './wire.ts';

/** As much of a socket.io client's socket as following a race needs. */
export interface ClientSocket {
  /** Whether it will try to connect again by itself. */
  readonly active: boolean;
  on(event: string, listener: (...args: never[]) => void): unknown;
  emit(event: string, ...args: unknown[]): unknown;
  disconnect(): unknown;
}

/** For socket.io's `io()`, beside `auth`. Going straight to a websocket saves two round trips. */
export const SOCKET_OPTIONS = {
  transports: ['websocket'],
  forceNew: true,
  reconnectionDelay: 400,
  reconnectionDelayMax: 2000,
};

/** The state of a socket's link to the server, for a client that tells listeners when anything has changed. */
export class Linked {
  link: Link = 'connecting';
  /** Why it is `closed`, unless this end closed it. */
  refusal: Refusal | null = null;
  protected readonly socket: ClientSocket;
  private readonly listeners = new Set<() => void>();

  constructor(socket: ClientSocket) {
    this.socket = socket;
    socket.on('connect', () => this.become('online'));
    socket.on('disconnect', () => this.become(socket.active ? 'reconnecting' : 'closed'));
    socket.on('closed', (refusal: Refusal) => this.refuse(refusal));
    socket.on('connect_error', ({ message, data }: { message: string; data?: Refusal }) => {
      if (!socket.active) this.refuse(data ?? { reason: 'invalid', message });
    });
  }

  /** Calls back after any change other than a new frame. Returns a function that stops it. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): void {
    this.socket.disconnect();
    this.become('closed');
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }

  protected refuse(refusal: Refusal): void {
    if (this.link !== 'closed') this.refusal = refusal;
    this.close();
  }

  /** Sends a message that the server answers. Resolves to null, or to what to tell the user. It never rejects. */
  protected ask(event: string, message: unknown): Promise<string | null> {
    const lost = 'The server cannot be reached.';
    if (this.link !== 'online') return Promise.resolve(lost);
    return new Promise((resolve) => {
      const settle = (problem: string | null): void => {
        stop();
        resolve(problem);
      };
      const stop = this.onChange(() => this.link !== 'online' && settle(lost));
      this.socket.emit(event, message, settle);
    });
  }

  protected become(link: Link): void {
    if (this.link === link || this.link === 'closed') return;
    this.link = link;
    this.changed();
  }
}
