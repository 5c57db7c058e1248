// What the playback bar and its keys do.
import { clamp } from '../../sim/math/scalar.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import { type Highlight, highlightFrom, highlightsOf, RUN_UP } from './highlights.ts';
import type { Viewer } from './viewer.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

export class Remote {
  constructor(private readonly viewer: Viewer) {}

  /** At the end of a recording, it plays again from the start. */
  togglePause(): void {
    this.press((playback) => {
      playback.paused = !playback.paused && !playback.ended;
      if (playback.ended) playback.seek(0);
    });
  }

  seek(tick: number): void {
    this.press((playback) => playback.seek(tick));
  }

  skip(seconds: number): void {
    this.press((playback) => playback.skip(seconds));
  }

  setSpeed(speed: number): void {
    this.press((playback) => {
      playback.speed = speed;
    });
  }

  /** To the next speed up, or with -1, down. */
  shift(way: 1 | -1): void {
    this.press((playback) => {
      playback.speed = SPEEDS[clamp(SPEEDS.indexOf(playback.speed) + way, 0, SPEEDS.length - 1)];
    });
  }

  goLive(): void {
    this.press((playback) => playback.goLive());
  }

  /** To the next highlight, or with -1, the last. Past them all, it goes to that end of the race. */
  jump(way: 1 | -1): void {
    const { playback } = this.viewer.source;
    const highlight = playback && highlightFrom(highlightsOf(playback.timeline), playback.tick, way);
    if (highlight) this.show(highlight);
    else this.seek(way * Infinity);
  }

  show({ tick, event }: Highlight): void {
    if ('car' in event && event.car !== undefined) this.viewer.lookAt(event.car);
    this.seek(tick - RUN_UP);
  }

  private press(action: (playback: Playback) => void): void {
    const { playback } = this.viewer.source;
    if (!playback) return;
    action(playback);
    this.viewer.advance();
    this.viewer.refresh();
  }
}
