// A lap's telemetry by distance, read from the feed when a screen asks for it.
import { lerp } from '../../sim/math/scalar.ts';
import { speedIn } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { Timeline } from '../../sim/protocol/timeline.ts';
import type { Frame } from '../../sim/race/frame.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';

/** From line to line, both included. */
export const TRACE_POINTS = 401;
/** A trace this near the view, in ticks, carries on from the view instead of decoding the feed again. */
const NEAR = 15;
const MOST_KEPT = 12;

const CHANNELS = ['seconds', 'speed', 'throttle', 'brake'] as const;
type Channel = (typeof CHANNELS)[number];

/** Seconds into the lap, km/h and pedals from 0 to 100. NaN where the car has not been, or was not seen. */
type Trace = Readonly<Record<Channel, Float32Array>>;

type Sample = Readonly<Record<Channel | 'point', number>>;

interface Recording {
  readonly trace: Trace;
  tick: number;
  last?: Sample;
}

function blank(): Trace {
  const unknown = (): Float32Array => new Float32Array(TRACE_POINTS).fill(Number.NaN);
  return { seconds: unknown(), speed: unknown(), throttle: unknown(), brake: unknown() };
}

/** Only new ground counts, so a spin shows as time lost and not as a second line. */
function extend(recording: Recording, sample: Sample): void {
  const { last, trace } = recording;
  if (last && sample.point <= last.point) return;
  recording.last = sample;
  if (!last) return;
  for (let point = Math.max(0, Math.ceil(last.point)); point <= Math.min(sample.point, TRACE_POINTS - 1); point++)
    for (const channel of CHANNELS)
      trace[channel][point] = lerp(last[channel], sample[channel], (point - last.point) / (sample.point - last.point));
}

export class LapTraces {
  private readonly kept = new Map<string, Recording>();

  constructor(readonly timeline: Timeline) {}

  /** Laps count from 1. It never shows more than the view has reached. */
  of(view: RaceView, car: CarView, lap: number): Trace {
    if (car.lapStart === null || lap < 1 || lap > car.laps.length + 1) return blank();
    const start = car.laps.slice(lap - 1).reduce((time, { seconds }) => time - seconds, car.lapStart);
    const tickAt = (time: number): number => view.tick - (view.time - time) * TICKS_PER_SECOND;
    const finished = car.laps[lap - 1];
    const end = finished ? tickAt(start + finished.seconds) + 2 * TICKS_PER_FRAME : view.tick;

    const key = `${car.index}:${lap}`;
    let recording = this.kept.get(key);
    if (!recording || recording.tick > end + TICKS_PER_FRAME) {
      if (this.kept.size >= MOST_KEPT) this.kept.clear();
      this.kept.set(key, (recording = { trace: blank(), tick: tickAt(start) - 2 * NEAR }));
    }
    const isBehind = end - recording.tick > (finished ? 1 : NEAR);
    const frames: Iterable<Frame> = isBehind ? this.timeline.frames(recording.tick, end) : finished ? [] : [view];
    for (const { cars, time } of frames) {
      const { distance, speed, throttle, brake } = cars[car.index];
      extend(recording, {
        point: (distance / view.track.length - (lap - 1)) * (TRACE_POINTS - 1),
        seconds: time - start,
        speed: speedIn('km/h', speed),
        throttle: throttle * 100,
        brake: brake * 100,
      });
    }
    recording.tick = end;
    return recording.trace;
  }
}

/** Seconds that `trace` is behind `reference` at each point of the lap. */
export const timeDelta = (trace: Trace, reference: Trace): Float32Array =>
  trace.seconds.map((seconds, point) => seconds - reference.seconds[point]);
