// A race that is run in the page, as a source for the broadcast: it can be paused, and have a safety car called.

import type { RaceView } from '../../sim/protocol/race-view.ts';
import { callSafetyCar } from '../../sim/race/calls.ts';
import { hasStarted } from '../../sim/race/race.ts';
import type { Source } from '../broadcast/source.ts';
import { LocalRace } from '../play/local-race.ts';

/** A longer wait between two frames is a rest, and the race does not make it up, s. */
const LONGEST_STEP = 0.5;

export class LocalSource extends LocalRace implements Source {
  paused = false;
  private lastNow: number | undefined;
  /** Called for before the start, so it comes out once the lights have. */
  private safetyCarDue = false;

  get safetyCarCalled(): boolean {
    return this.safetyCarDue || this.race.safetyCar.state === 'out';
  }

  /** The next view shows it, even while paused. */
  callSafetyCar(deployed: boolean): void {
    this.safetyCarDue = deployed && !hasStarted(this.race);
    if (!hasStarted(this.race) || deployed === this.safetyCarCalled) return;
    callSafetyCar(this.race, deployed);
    this.runFrame();
    this.tick = this.race.tick;
  }

  viewAt(now = this.lastNow): RaceView {
    const elapsed = now && this.lastNow ? (now - this.lastNow) / 1000 : 0;
    this.lastNow = now;
    return this.advance(this.paused ? 0 : Math.min(elapsed, LONGEST_STEP));
  }

  close(): void {}

  protected override runFrame(): void {
    const { race } = this;
    if (this.safetyCarDue && hasStarted(race)) {
      this.safetyCarDue = false;
      callSafetyCar(race, true);
    }
    super.runFrame();
  }
}
