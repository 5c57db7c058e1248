// Opening and seeking in a 30-minute replay, without a page.
import { between, seeded } from '../../sim/math/random.ts';
import { readReplay } from '../../sim/protocol/replay.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { raceOf } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';
import { atLeast, atMost, measured } from './figure.ts';
import { timed } from './timed.ts';

export default async function* replays() {
  const text = replayOf(raceOf({ cars: 24, laps: 33 }));
  let timeline;
  const opening = await timed(() => ({ timeline } = readReplay(text, 'long')));
  const minutes = timeline.lastTick / TICKS_PER_SECOND / 60;
  const random = seeded(1, 1);
  const seeks = [];
  for (const share of [1, 0, 0.999, ...Array.from({ length: 200 }, () => between(random, 0, 1))]) {
    seeks.push(await timed(() => timeline.viewAt(share * timeline.lastTick)));
  }
  yield atLeast('replays: length of the long replay', minutes, 'min', 30);
  yield measured('replays: size of a minute of 24 cars', text.length / 1000 / minutes, 'kB');
  yield measured('replays: opening it', opening, 'ms');
  yield atMost('replays: slowest seek', Math.max(...seeks), 'ms', 100);
}
