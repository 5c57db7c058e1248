// Races as the feed carries them.
import { FeedWriter } from '../../sim/protocol/feed/records.ts';
import { applyEvent, applyFrame, createView } from '../../sim/protocol/race-view.ts';
import { replayHeader, replayLine } from '../../sim/protocol/replay.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import { stepToFrame } from '../../sim/race/step.ts';

/** Runs a race to the finish, giving each frame with the events since the last. */
export function* framesOf(race) {
  yield { frame: captureFrame(race), events: [] };
  while (race.phase !== 'finished') {
    const events = stepToFrame(race);
    yield { frame: captureFrame(race), events };
  }
}

/** The same, as one view that is kept up to date. */
export function* viewsOf(race) {
  const view = createView(race.setup, race.course.track, captureFrame(race));
  for (const { frame, events } of framesOf(race)) {
    applyFrame(view, frame);
    for (const event of events) applyEvent(view, event);
    yield { view, events };
  }
}

/** The text of its replay file. */
export function replayOf(race) {
  const writer = new FeedWriter(race.racers.length);
  let text = replayHeader(race.setup);
  for (const { frame, events } of framesOf(race)) text += replayLine(writer.write(frame, events));
  return text;
}
