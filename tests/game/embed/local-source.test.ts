import { expect, test } from 'vitest';
import { LocalSource } from '../../../game/embed/local-source.ts';
import { setupOf } from '../../../sim/library/race-options.ts';

/** `play` draws frames at a rate for some seconds, and gives the last view. */
function raceInPage() {
  const race = new LocalSource(setupOf({ cars: 6, totalLaps: 5 }));
  let now = 1;
  race.viewAt(now);
  const play = (seconds, perSecond = 20) => {
    for (let frame = 0; frame < seconds * perSecond; frame++) {
      now += 1000 / perSecond;
      race.viewAt(now);
    }
    return race.viewAt();
  };
  return { race, play };
}

test('the race is the same at any frame rate', () => {
  const [slow, fast] = [raceInPage().play(20, 8), raceInPage().play(20, 144)];

  expect(slow.time).toBeCloseTo(fast.time, 6);
  for (const car of slow.cars) expect(car.x).toBeCloseTo(fast.cars[car.index].x, 6);
});

test('neither a pause nor a long rest is made up afterwards', () => {
  const { race, play } = raceInPage();
  const before = play(12).time;
  race.paused = true;
  expect(play(5).time).toBe(before);

  race.paused = false;
  expect(play(600, 1 / 600).time - before).toBeLessThan(0.6);
});

test('a call for the safety car shows at once, and one made on the grid waits for the start', () => {
  const { race, play } = raceInPage();
  race.callSafetyCar(true);
  expect(play(1).safetyCar.state).toBe('in');
  expect(play(12).safetyCar.state).toBe('out');

  race.callSafetyCar(false);
  expect(race.viewAt().safetyCar.state).toBe('ending');
  race.callSafetyCar(true);
  expect(race.viewAt().safetyCar.state).toBe('out');
});
