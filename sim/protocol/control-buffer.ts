// The server's end of one driver's controls. Each message says "from this tick on", and a step reads one set of
// controls however many arrived, so sending them faster, early or late gains nothing.
import { type Controls, IDLE } from '../car/controls.ts';
import { TICKS_PER_SECOND } from '../tuning/clock.ts';
import { unpackControls } from './packed-controls.ts';

/** When a message left, on its sender's clock, ms, and the tick that the server was about to step from. */
export type Echo = readonly [sentAt: number, tick: number];

/** The tick that the sender's clock must show at its time 0, for a message as slow as this one to be on time. */
export const leadNeeded = ([sentAt, tick]: Echo): number => tick - (sentAt / 1000) * TICKS_PER_SECOND;

/** The furthest that a client may stamp, and predict, ahead of the server, ticks. */
export const MOST_LEAD = 60;
/** A client repeats unchanged controls this often, ms. */
export const HEARTBEAT = 100;
/** After this many ticks of silence the controls have lapsed: the tab is hidden, or the network has gone. */
const LAPSE = 45;

export class ControlBuffer {
  private readonly early = new Map<number, number>();
  private held: Readonly<Controls> = IDLE;
  private heardAt = Number.NEGATIVE_INFINITY;
  private echo: Echo | null = null;

  /** Takes a `controls` message as it came, at the server's tick `now`. Returns false if it is malformed. */
  offer(now: number, tick: unknown, packed: unknown, sentAt: unknown): boolean {
    if (!Number.isInteger(tick) || !Number.isInteger(packed) || !Number.isFinite(sentAt)) return false;
    const from = Math.max(now, tick as number);
    // A newer message outranks older ones stamped further ahead, which a client whose clock went back has given up.
    for (const waiting of this.early.keys()) if (waiting > from) this.early.delete(waiting);
    if (from <= now + MOST_LEAD) this.early.set(from, packed as number);
    this.heardAt = now;
    const echo: Echo = [sentAt as number, now];
    if (!this.echo || leadNeeded(echo) > leadNeeded(this.echo)) this.echo = echo;
    return true;
  }

  hasLapsed(now: number): boolean {
    return now - this.heardAt > LAPSE;
  }

  /** The controls for the step from `now`, or undefined if they have lapsed. Call it at every tick. */
  take(now: number): Readonly<Controls> | undefined {
    const packed = this.early.get(now);
    if (packed !== undefined) {
      this.held = unpackControls(packed);
      this.early.delete(now);
    }
    return this.hasLapsed(now) ? undefined : this.held;
  }

  /** Of the slowest message since the last frame, for this one to carry back. */
  takeEcho(): Echo | null {
    const { echo } = this;
    this.echo = null;
    return echo;
  }

  /** The driver is known to have gone, so there is no need to wait for silence. */
  lapse(): void {
    this.early.clear();
    this.held = IDLE;
    this.heardAt = Number.NEGATIVE_INFINITY;
  }
}
