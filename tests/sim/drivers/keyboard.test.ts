import { describe, expect, test } from 'vitest';
import { pastEdge } from '../../../sim/race/trackside.ts';
import { NAMED_CIRCUITS } from '../../../sim/track/named.ts';
import { CAR_CLASSES } from '../../../sim/tuning/classes.ts';
import { person, put, raceOf, racerOf, run, started } from '../../support/races.ts';
import { standIn } from '../../support/stand-in.ts';

function quickRace(setup, driverFor) {
  const race = raceOf({ people: [person()], damage: 'light', ...setup });
  const you = racerOf(race);
  let off = 0;
  const each = () => (off += Number(pastEdge(race.course.track, you.car) > 1.5));
  run(race, { drivers: { you: driverFor(race) }, each, until: () => you.status === 'finished' });
  return { rank: you.rank, finished: you.status === 'finished', off: off / (race.time * 60) };
}

const holdThrottle = (race) => () => ({ throttle: Number(race.time > 0), assist: true });

describe.each(NAMED_CIRCUITS.map(({ name, circuit }) => [name, circuit()]))('at %s', (_, track) => {
  test.each(CAR_CLASSES)(
    'a keyboard stand-in in a %s car stays on the road, and beats half of the easiest field but not of the hardest',
    (carClass) => {
      const easiest = quickRace({ track, carClass, difficulty: 'rookie' }, standIn);

      expect(easiest.finished).toBe(true);
      expect(easiest.off).toBeLessThan(0.02);
      expect(easiest.rank).toBeLessThanOrEqual(10);
      expect(quickRace({ track, carClass, difficulty: 'legend' }, standIn).rank).toBeGreaterThan(10);
    },
  );

  test('a driver who only holds the throttle finishes last', () => {
    expect(quickRace({ track, difficulty: 'rookie' }, holdThrottle).rank).toBe(20);
  });
});

function furthestOut(controls) {
  const race = started(raceOf({ entrants: [person()] }));
  const you = racerOf(race);
  const side = -race.course.track.pit.side;
  put(race, you, { distance: 0, speed: 40, angle: side * 0.15 });
  let furthest = -Infinity;
  const each = () => (furthest = Math.max(furthest, pastEdge(race.course.track, you.car)));
  run(race, { drivers: { you: { throttle: 0.5, ...controls(side) } }, seconds: 2.5, each });
  return furthest;
}

test('the assist steers away from an edge that is about to be crossed, and yields to deliberate steering', () => {
  expect(furthestOut(() => ({ assist: false }))).toBeGreaterThan(1.5);
  expect(furthestOut(() => ({ assist: true }))).toBeLessThan(0);
  expect(furthestOut((side) => ({ assist: true, steer: side }))).toBe(
    furthestOut((side) => ({ assist: false, steer: side })),
  );
});
