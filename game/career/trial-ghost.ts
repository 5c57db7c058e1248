// The lap that a time trial is run against: where it is now, and how far behind it the player is.
import { type Sighting, sightingAt, unpackLap } from '../../sim/career/ghost.ts';
import type { GhostLap } from '../../sim/protocol/career-messages.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { callApi } from '../net/api.ts';

export interface GhostNow {
  /** Null before the first timed lap, and once the ghost has finished this one. */
  readonly pose: Pick<Sighting, 'x' | 'y' | 'heading'> | null;
  /** Seconds behind it at this point of the lap. */
  readonly delta: number | null;
  /** `Your best`, or the record holder's name. */
  readonly name: string;
  readonly seconds: number;
}

export class TrialGhost {
  private ghost: (GhostLap & { readonly trace: Sighting[] }) | undefined;
  private lapsSeen = -1;

  constructor(private readonly seatToken: string) {}

  /** Call it each frame. Undefined while there is no ghost. */
  update({ time, track }: RaceView, car: CarView): GhostNow | undefined {
    if (car.laps.length !== this.lapsSeen) void this.fetch();
    this.lapsSeen = car.laps.length;
    if (!this.ghost) return undefined;
    const { trace, seconds, own, name } = this.ghost;
    const now = { pose: null, delta: null, name: own ? 'Your best' : name, seconds };
    if (car.lapStart === null || car.status !== 'running') return now;
    const running = time - car.lapStart;
    const along = car.distance - car.laps.length * track.length;
    const end = trace[trace.length - 1];
    return {
      ...now,
      pose: running < end.time ? sightingAt(trace, 'time', running) : null,
      delta: along < end.distance ? running - sightingAt(trace, 'distance', along).time : null,
    };
  }

  /** After each lap, which may have been a better one. If it fails, the ghost so far will do. */
  private async fetch(): Promise<void> {
    const headers = { Authorization: `Bearer ${this.seatToken}` };
    const ghost = await callApi<GhostLap | null>('career/ghost', { headers }).catch(() => null);
    if (ghost) this.ghost = { ...ghost, trace: unpackLap(ghost.lap) };
  }
}
