import type { Frame } from '../../race/frame.ts';
import type { RaceSetup } from '../../race/setup.ts';
import type { Track } from '../../track/track.ts';
import { applyEvent, applyFrame, createView, type RaceView } from '../race-view.ts';
import { blendFrames } from './blend.ts';
import { FrameCodec } from './frame-codec.ts';
import { type History, LONGEST_STEP } from './history.ts';

/** A reading place in a history. Going forward costs a frame's decoding; going back starts from a keyframe. */
export class Cursor {
  private readonly setup: RaceSetup;
  private readonly track: Track;
  private readonly history: History;
  private readonly codec: FrameCodec;
  private edition = -1;
  /** The index of the frame that the codec holds, and the last two frames built. */
  private decoded = -1;
  private built: { readonly index: number; readonly frame: Frame }[] = [];
  private view: RaceView | undefined;
  /** How many of the history's events the view has, and the last of them. */
  private applied = 0;
  private lastApplied: unknown;

  constructor(setup: RaceSetup, track: Track, history: History) {
    this.setup = setup;
    this.track = track;
    this.history = history;
    this.codec = new FrameCodec(setup.entrants.length);
  }

  frameAt(index: number): Frame {
    const { history, codec } = this;
    if (this.edition !== history.edition) [this.edition, this.decoded, this.built] = [history.edition, -1, []];
    const known = this.built.find((built) => built.index === index);
    if (known) return known.frame;
    const key = history.keyframeBefore(index);
    for (let at = this.decoded >= key && this.decoded < index ? this.decoded + 1 : key; at <= index; at++) {
      codec.decode(history.frames[at]);
    }
    const frame = codec.frame();
    this.decoded = index;
    this.built = [...this.built.slice(-1), { index, frame }];
    return frame;
  }

  viewAt(tick: number): RaceView {
    const { ticks, moments } = this.history;
    const index = this.history.indexAt(tick);
    const frame = this.frameAt(index);
    const last = moments[this.applied - 1];
    if (!this.view || last !== this.lastApplied || last?.tick > frame.tick) {
      this.view = createView(this.setup, this.track, frame);
      this.applied = 0;
    }
    applyFrame(this.view, frame);
    while (moments[this.applied]?.tick <= frame.tick) applyEvent(this.view, moments[this.applied++].event);
    this.lastApplied = moments[this.applied - 1];
    if (tick > frame.tick && ticks[index + 1] - frame.tick <= LONGEST_STEP) {
      blendFrames(this.view, frame, this.frameAt(index + 1), (tick - frame.tick) / (ticks[index + 1] - frame.tick));
    }
    return this.view;
  }
}
