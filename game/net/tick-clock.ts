// The driver's clock. It runs ahead of the server's by just enough for controls to arrive before their tick.
import { clamp } from '../../sim/math/scalar.ts';
import { type Echo, leadNeeded, MOST_LEAD } from '../../sim/protocol/control-buffer.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** Echoes remembered: a few seconds of them. */
const WINDOW = 40;
/** The share of recent messages that would have been on time, before the margin in ticks is added. */
const ON_TIME = 0.9;
const MARGIN = 0.5;
/** How much faster or slower than real time it may run to adjust. Late controls cost more than early ones. */
const GAIN = 0.06;
const YIELD = 0.02;
/** An error of more ticks than this is put right at once. */
const SNAP = 12;

export class TickClock {
  /** Ticks at time 0. */
  private offset = 0;
  private wanted = 0;
  private needs: number[] = [];
  private lastNow = 0;

  /** Starts again from the server's tick as seen at `now`, given the round trip in ms. */
  restart(now: number, serverTick: number, ping: number): void {
    this.offset = this.wanted = serverTick + (ping - now) * TICKS_PER_MS + 1 + MARGIN;
    this.needs = [];
    this.lastNow = now;
  }

  hear(echo: Echo): void {
    this.needs = [...this.needs.slice(1 - WINDOW), leadNeeded(echo)];
    const sorted = this.needs.toSorted((a, b) => a - b);
    this.wanted = sorted[Math.floor((sorted.length - 1) * ON_TIME)] + MARGIN;
  }

  /** The tick, with its fraction, at `now` in ms. It stops rather than run too far past the server's last word. */
  tickAt(now: number, serverTick: number): number {
    const elapsed = Math.max(0, now - this.lastNow) * TICKS_PER_MS;
    const error = this.wanted - this.offset;
    this.offset += Math.abs(error) > SNAP ? error : clamp(error, -YIELD * elapsed, GAIN * elapsed);
    this.lastNow = now;
    return clamp(now * TICKS_PER_MS + this.offset, serverTick, serverTick + MOST_LEAD);
  }
}
