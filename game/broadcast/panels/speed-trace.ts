import type { CarView, RaceView } from '../../../sim/protocol/race-view.ts';
import type { Frame } from '../../../sim/race/frame.ts';
import { CLASSES } from '../../../sim/tuning/classes.ts';
import { TICKS_PER_SECOND } from '../../../sim/tuning/clock.ts';
import { setAttribute, svg } from '../../ui/dom.ts';
import type { Source } from '../source.ts';

/** The speed trace covers this long, ticks, and reaches this multiple of the class's top speed. */
const TRACE = 15 * TICKS_PER_SECOND;
const HEADROOM = 1.15;
const SAMPLE_EVERY = TICKS_PER_SECOND / 10;
const LONGEST_HOLE = 2 * TICKS_PER_SECOND;

interface SpeedTrace {
  readonly element: SVGElement;
  sample(frame: Frame): void;
  update(view: RaceView, car: CarView): void;
}

/** It samples every car, so that it has a past to show for whichever is followed next. */
export function createSpeedTrace(source: Source): SpeedTrace {
  const line = svg('polyline');
  let samples: { tick: number; speeds: number[] }[] = [];
  function sample({ tick, cars }: Frame): void {
    if (Math.abs(tick - (samples.at(-1)?.tick ?? -Infinity)) < SAMPLE_EVERY) return;
    samples = samples.filter((earlier) => earlier.tick < tick && earlier.tick > tick - TRACE);
    samples.push({ tick, speeds: cars.map((car) => car.speed) });
  }

  /** After a seek, the past that was skipped is read from the timeline. */
  function fillIn(tick: number): void {
    const timeline = source.playback?.timeline;
    const from = Math.max(tick - TRACE, timeline?.firstTick ?? 0);
    const ticks = [from, ...samples.map((each) => each.tick), tick];
    if (!timeline || ticks.every((each, i) => i === 0 || Math.abs(each - ticks[i - 1]) < LONGEST_HOLE)) return;
    samples = [];
    for (const frame of timeline.frames(from, tick)) sample(frame);
  }

  return {
    element: svg('svg', { class: 'trace', viewBox: `0 0 ${TRACE} 1`, preserveAspectRatio: 'none' }, line),
    sample,
    update({ tick, setup }: RaceView, { index }: CarView): void {
      fillIn(tick);
      const most = CLASSES[setup.carClass].topSpeed * HEADROOM;
      const points = samples.map(
        (each) => `${Math.round(TRACE + each.tick - tick)},${(1 - (each.speeds[index] ?? 0) / most).toFixed(3)}`,
      );
      setAttribute(line, 'points', points.join(' '));
    },
  };
}
