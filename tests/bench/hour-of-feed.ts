// Plays one live race into the dashboard for an hour of its own time, at ten updates a second, on every screen in
// turn. Prints the heap in MB at the end of each minute. `dashboard.bench.ts` runs it with production React.
import { FeedWriter } from '../../sim/protocol/feed/records.ts';
import { Playback } from '../../sim/protocol/playback.ts';
import { Timeline } from '../../sim/protocol/timeline.ts';
import { offScreen } from '../support/off-screen.ts';
import { raceOf } from '../support/races.ts';
import { framesOf } from '../support/recorded-race.ts';

const race = raceOf({ laps: 120 });
const writer = new FeedWriter(race.racers.length);
const timeline = new Timeline({ setup: race.setup, events: [], packet: '' }, race.course.track);
const screen = offScreen({ playback: new Playback(timeline, 'live') }, { columns: 120, rows: 40 });
const heap = [];
let frames = 0;

for (const { frame, events } of framesOf(race)) {
  timeline.push(writer.write(frame, events));
  if (++frames % 2 === 0) screen.draw(frames * 50);
  if (frames % 240 === 0) screen.text('tab');
  if (frames % 20 === 0) await new Promise(setImmediate);
  if (frames % 1200 !== 0) continue;
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  if (heap.push((heapUsed + arrayBuffers) / 1e6) === 60) break;
}
console.log(JSON.stringify(heap));
