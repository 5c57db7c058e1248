// An AI race run in the page, read through the same feed as a race on a server.
import { FeedWriter } from '../../sim/protocol/feed/records.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { Timeline } from '../../sim/protocol/timeline.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import { createRace, type Race } from '../../sim/race/race.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { stepToFrame } from '../../sim/race/step.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';

/** Nothing rewinds it, so the feed is kept only for the speed trace, s. */
const KEEP_SECONDS = 20;

export class LocalRace {
  readonly race: Race;
  readonly timeline: Timeline;
  private readonly writer: FeedWriter;
  protected tick = 0;

  constructor(setup: RaceSetup) {
    const race = createRace(setup);
    this.race = race;
    this.writer = new FeedWriter(setup.entrants.length);
    const opening = { setup: race.setup, events: [], packet: this.writer.write(captureFrame(race)) };
    this.timeline = new Timeline(opening, race.course.track, KEEP_SECONDS);
  }

  advance(seconds: number): RaceView {
    this.tick += seconds * TICKS_PER_SECOND;
    while (this.race.tick < this.tick) this.runFrame();
    return this.timeline.viewAt(this.tick);
  }

  protected runFrame(): void {
    const events = stepToFrame(this.race);
    this.timeline.push(this.writer.write(captureFrame(this.race), events));
  }
}
