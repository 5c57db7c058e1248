import { type Controls, IDLE } from '../../sim/car/controls.ts';
import { HEARTBEAT } from '../../sim/protocol/control-buffer.ts';
import { packControls, unpackControls } from '../../sim/protocol/packed-controls.ts';

export type SendControls = (tick: number, packed: number, sentAt: number) => void;

/** The least time between two messages, ms, so that a stick on a fast display stays inside the server's rate limit. */
const LEAST_GAP = 8;

/** The driver's end of a `ControlBuffer`: it sends controls as they change, and remembers them for prediction. */
export class ControlLog {
  private readonly send: SendControls;
  private changes: { readonly tick: number; readonly controls: Controls }[] = [];
  private packed = -1;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(send: SendControls) {
    this.send = send;
  }

  /** These controls hold from the step that is under way at `tick`. `now` is in ms. */
  set(tick: number, controls: Controls, now: number): void {
    const packed = packControls(controls);
    if (now - this.sentAt < (packed === this.packed ? HEARTBEAT : LEAST_GAP)) return;
    const from = Math.floor(tick);
    this.changes = this.changes.filter((change) => change.tick < from);
    this.changes.push({ tick: from, controls: unpackControls(packed) });
    this.packed = packed;
    this.sentAt = now;
    this.send(from, packed, now);
  }

  at(tick: number): Readonly<Controls> {
    return this.changes.findLast((change) => change.tick <= tick)?.controls ?? IDLE;
  }

  /** The server has stepped up to this tick. */
  forgetBefore(tick: number): void {
    const current = this.changes.findLastIndex((change) => change.tick <= tick);
    if (current > 0) this.changes.splice(0, current);
  }
}
