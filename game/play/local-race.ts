// An AI race run in the page, read through the same feed as a race on a server.
import { FeedWriter } from '../../sim/protocol/feed/records.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { Timeline } from '../../sim/protocol/timeline.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { createRace, type Race } from '../../sim/race/race.ts';
import type { RaceSetup } from '../../sim/race/setup.ts';
import { stepRace } from '../../sim/race/step.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';

/** Nothing rewinds it, so little of the feed is kept, s. */
const KEEP_SECONDS = 5;

export class LocalRace {
  readonly race: Race;
  readonly timeline: Timeline;
  private readonly writer: FeedWriter;
  private tick = 0;

  constructor(setup: RaceSetup) {
    const race = createRace(setup);
    this.race = race;
    this.writer = new FeedWriter(setup.entrants.length);
    const opening = { setup: race.setup, events: [], packet: this.writer.write(captureFrame(race)) };
    this.timeline = new Timeline(opening, race.course.track, KEEP_SECONDS);
  }

  advance(seconds: number): RaceView {
    this.tick += seconds * TICKS_PER_SECOND;
    while (this.race.tick < this.tick) {
      const events: RaceEvent[] = [];
      for (let i = 0; i < TICKS_PER_FRAME; i++) events.push(...stepRace(this.race));
      this.timeline.push(this.writer.write(captureFrame(this.race), events));
    }
    return this.timeline.viewAt(this.tick);
  }
}
