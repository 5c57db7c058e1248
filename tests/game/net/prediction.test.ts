// A real session and a real client, joined by a slow network in made-up time.
import { expect, test } from 'vitest';
import { PredictedRace } from '../../../game/net/predicted-race.ts';
import { LiveSession } from '../../../server/rooms/live-session.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { between, seeded } from '../../../sim/math/random.ts';
import { Timeline } from '../../../sim/protocol/timeline.ts';
import { quantile } from '../../bench/figure.ts';
import { person, raceOf } from '../../support/races.ts';
import { missedBy, viewDriver } from '../../support/view-driver.ts';

function play({ roundTrip = 0, jitter = 0, fps = 60, seconds, cars = 1, driver = viewDriver, onView = () => {} }) {
  const session = new LiveSession(raceOf({ cars, people: [person()] }));
  const { race } = session;
  const drive = session.drives.get('you');
  const stream = seeded(1);
  let now = 0;
  const [up, down] = [[], []];
  const send = (queue, deliver) =>
    queue.push({ at: now + (roundTrip + between(stream, -jitter, jitter)) / 2, deliver });
  const client = new PredictedRace(new Timeline(session.opening(), race.course.track), drive.index, (...message) =>
    send(up, () => drive.controls.offer(race.tick, ...message)),
  );
  const choose = driver(drive.index);
  const [truth, drawn, corrections] = [[], [], []];
  for (let frames = 0, view; now < seconds * 1000; now += 0.5) {
    for (const queue of [up, down]) while (queue[0]?.at <= now) queue.shift().deliver();
    if (now >= ((race.tick + 2) * 1000) / 60) {
      const frame = session.stepToFrame();
      truth[race.tick] = race.racers.map(({ car }) => [car.x, car.y]);
      const own = JSON.parse(JSON.stringify(session.ownCar(drive, race.tick === 3)));
      send(down, () => [client.timeline.push(frame.record), client.hear(own)]);
    }
    if (now < (frames * 1000) / fps) continue;
    frames++;
    const controls = choose(view ?? client.timeline.latest());
    view = client.frame(now, controls, false, roundTrip);
    onView(view, controls);
    if (view.time === 0) continue;
    drawn.push({ tick: view.tick, cars: view.cars.map(({ x, y }) => [x, y]) });
    corrections.push(client.cars[drive.index].correction);
  }

  const errorsOf = (index) => drawn.slice(0, -fps).map((picture) => missedBy(picture, truth, index));
  return { race, racer: race.racers[drive.index], corrections, errorsOf };
}

const BAD_NETWORK = { roundTrip: 150, jitter: 30 };

test('on a bad network, the own car is corrected by under 0.1 m, and is drawn where the server will have it', () => {
  const { racer, corrections, errorsOf } = play({ ...BAD_NETWORK, seconds: 50 });
  expect(racer.car.distance).toBeGreaterThan(1000);
  expect(quantile(corrections, 0.99)).toBeLessThan(0.1);
  expect(quantile(errorsOf(racer.index), 0.99)).toBeLessThan(0.1);
});

test('on a bad network, rivals are drawn within a metre of where the server has them at that tick', () => {
  const { race, racer, errorsOf } = play({ ...BAD_NETWORK, seconds: 50, cars: 8 });
  const errors = race.racers.filter((other) => other !== racer).flatMap(({ index }) => errorsOf(index));
  expect(quantile(errors, 0.95)).toBeLessThan(1);
});

test.each([30, 60, 144])('a key shows on the next frame at %i frames a second', (fps) => {
  const steering = [];
  const driver = () => (view) => ({ ...IDLE, steer: Number(view.time > 0.5) });
  const onView = (view, controls) => controls.steer && steering.push(view.cars[0].steer);
  play({ ...BAD_NETWORK, fps, seconds: 9, driver, onView });
  expect(steering[0]).toBeGreaterThan(0);
});

test('the same keys give the same race at 30, 60 and 144 frames a second', () => {
  const driver = () => () => ({ ...IDLE, assist: true, throttle: 1 });
  const [slow, ...faster] = [30, 60, 144].map((fps) => play({ fps, seconds: 40, driver }).racer.car);
  expect(slow.distance).toBeGreaterThan(300);
  for (const car of faster) expect(car).toEqual(slow);
});
