// Tells the host what happens. Nothing that a callback throws reaches the race.
import type { Entrant } from '../../sim/drivers/entrant.ts';
import { frozen } from '../../sim/library/frozen.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { type Snapshot, snapshotOf } from '../../sim/protocol/snapshot.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import type { AnyOptions, Callbacks, Driver, ErrorContext } from './types.ts';

type Name = Exclude<keyof Callbacks, 'onError'>;

export const readOnlySnapshot = (view: RaceView): Snapshot => frozen(snapshotOf(view));

export class Announcer {
  /** Set when its race is over for the host: destroyed, or replaced by a restart. */
  silenced = false;
  private leaderLap: number | undefined;

  constructor(private readonly options: AnyOptions) {}

  tell<N extends Name>(name: N, ...news: Parameters<NonNullable<Callbacks[N]>>): void {
    if (this.silenced) return;
    const callback = this.options[name] as ((...news: unknown[]) => unknown) | undefined;
    const failed = (error: unknown): void => this.report(error, { phase: 'callback', callback: name });
    try {
      const result = callback?.(...news);
      if (result instanceof Promise) result.catch(failed);
    } catch (error) {
      failed(error);
    }
  }

  /** To `onError`, or without one, to the console. */
  report(cause: unknown, context: ErrorContext): void {
    const error = cause instanceof Error ? cause : new Error(String(cause), { cause });
    try {
      (this.options.onError ?? console.error)(error, context);
    } catch (worse) {
      console.error(worse);
    }
  }

  /** The host's own object, where it gave one. */
  driverOf({ id, name, color, link, icon, code, number, raceData, customFields }: Entrant): Driver {
    const own = this.options.drivers?.find((driver) => String(driver.id).trim() === id);
    return own ?? frozen({ id, name, color, link, icon, code, driverNumber: number, raceData, customFields });
  }

  /** After each frame. */
  follow(view: RaceView, events: readonly RaceEvent[]): void {
    const leaderLap = view.order[0].lap;
    const previousLeaderLap = this.leaderLap ?? leaderLap;
    this.leaderLap = leaderLap;
    if (events.length === 0 && leaderLap === previousLeaderLap) return;
    const snapshot = readOnlySnapshot(view);
    if (leaderLap !== previousLeaderLap) {
      this.tell('onLapChange', { previousLeaderLap, leaderLap, leader: snapshot.cars[0], snapshot });
    }
    for (const event of events) {
      this.tell('onRaceEvent', frozen(event), snapshot);
      if (event.type !== 'race-finish') continue;
      this.tell('onRaceFinish', {
        winner: snapshot.raceControl.winner,
        classification: event.classification,
        snapshot,
      });
    }
  }
}
