import { expect, test } from 'vitest';
import { PredictedRace } from '../../../game/net/predicted-race.ts';
import { LiveSession } from '../../../server/rooms/live-session.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { Timeline } from '../../../sim/protocol/timeline.ts';
import { person, raceOf, racerOf, run } from '../../support/races.ts';
import { standIn } from '../../support/stand-in.ts';

/** ms. With the clock's own margin, it puts every frame at 30 a second on an even tick, where keys can change. */
const LATENCY = 30;

const oneLap = () => raceOf({ cars: 1, laps: 1, people: [person()] });

/** The keys that the stand-in holds at each tick of a lap. They change only on every sixth. */
function recordKeys() {
  const race = oneLap();
  const drive = standIn(race);
  const keys = [];
  run(race, { drivers: { you: (racer) => (keys[race.tick] = drive(racer)) } });
  return { keys, seconds: racerOf(race).timing.lapEnds[0] };
}

/** Presses the same keys at the same moments, through the page's prediction and the server's control buffer. */
function lapAt(framesPerSecond, keys) {
  const session = new LiveSession(oneLap());
  const { race } = session;
  const drive = session.drives.get('you');
  const timeline = new Timeline(session.opening(), race.course.track);
  const page = new PredictedRace(timeline, 0, (...message) => drive.controls.offer(race.tick, ...message));
  let view = timeline.latest();
  for (let frame = 0; race.phase !== 'finished' && race.time < 120; frame++) {
    const now = (frame * 1000) / framesPerSecond;
    while ((race.tick + 3) / 0.06 <= now + 1e-6) {
      timeline.push(session.stepToFrame().record);
      page.hear(structuredClone({ ...session.ownCar(drive, true), echo: null }));
    }
    view = page.frame(now, keys[Math.floor(view.tick + 60 / framesPerSecond)] ?? IDLE, false, LATENCY);
  }
  return racerOf(race).timing.lapEnds[0];
}

test('the same key presses give the same lap time at 30, 60 and 144 frames a second', () => {
  const { keys, seconds } = recordKeys();

  expect([30, 60, 144].map((rate) => lapAt(rate, keys))).toEqual([seconds, seconds, seconds]);
});
