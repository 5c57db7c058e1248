// A race that is run in the page. It goes through the feed, so that it is shown exactly as a server's would be.
import { FeedWriter } from '../../sim/protocol/feed/records.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { Timeline } from '../../sim/protocol/timeline.ts';
import { callSafetyCar } from '../../sim/race/calls.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { createRace, hasStarted, type Race } from '../../sim/race/race.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { stepRace } from '../../sim/race/step.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import type { Source } from '../broadcast/source.ts';

/** Nothing rewinds it, so it keeps little, s. */
const KEEP = 20;
/** A longer wait between two frames is a rest, and the race does not make it up, ticks. */
const LONGEST_STEP = TICKS_PER_SECOND / 2;

export class LocalRace implements Source {
  paused = false;
  private readonly race: Race;
  private readonly writer: FeedWriter;
  private readonly timeline: Timeline;
  private tick = 0;
  private lastNow: number | undefined;
  /** Called for before the start, so it comes out once the lights have. */
  private safetyCarDue = false;

  constructor(setup: RaceSetup) {
    this.race = createRace(setup);
    this.writer = new FeedWriter(setup.entrants.length);
    const packet = this.writer.write(captureFrame(this.race));
    this.timeline = new Timeline({ setup: this.race.setup, events: [], packet }, this.race.course.track, KEEP);
  }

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
    const elapsed = now && this.lastNow ? ((now - this.lastNow) / 1000) * TICKS_PER_SECOND : 0;
    this.lastNow = now;
    if (!this.paused) this.tick += Math.min(elapsed, LONGEST_STEP);
    while (this.race.tick < this.tick) this.runFrame();
    return this.timeline.viewAt(this.tick);
  }

  close(): void {}

  private runFrame(): void {
    const { race } = this;
    if (this.safetyCarDue && hasStarted(race)) {
      this.safetyCarDue = false;
      callSafetyCar(race, true);
    }
    const events: RaceEvent[] = [];
    for (let i = 0; i < TICKS_PER_FRAME; i++) events.push(...stepRace(race));
    this.timeline.push(this.writer.write(captureFrame(race), events));
  }
}
