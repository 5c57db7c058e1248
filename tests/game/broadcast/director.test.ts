import { expect, test } from 'vitest';
import { CAMERA_MODES } from '../../../game/broadcast/camera-modes.ts';
import { Director } from '../../../game/broadcast/director.ts';
import { CameraOperator } from '../../../game/broadcast/shots.ts';
import { toScreen } from '../../../game/camera/camera.ts';
import { DIRECTOR } from '../../../sim/tuning/broadcast.ts';
import { FRAME } from '../../../sim/tuning/clock.ts';
import { raceOf } from '../../support/races.ts';
import { viewsOf } from '../../support/recorded-race.ts';

/** Half a minute into a race, with five seconds between cars but for the intervals given by place. */
function midRace(intervals = {}) {
  const { view } = viewsOf(raceOf({ cars: 12 })).next().value;
  Object.assign(view, { phase: 'racing', time: 30 });
  for (const car of view.order) car.interval = intervals[car.rank] ?? 5;
  return view;
}

const idAt = (view, rank) => view.order[rank - 1].entrant.id;

test('the director takes the closer of two battles, and of two as close, the one nearer the front', () => {
  const closer = midRace({ 3: 1.1, 8: 0.2 });
  const nearer = midRace({ 3: 0.4, 8: 0.4 });

  expect(new Director().choose(closer)).toEqual({ kind: 'battle', car: idAt(closer, 8), rival: idAt(closer, 7) });
  expect(new Director().choose(nearer).car).toBe(idAt(nearer, 3));
});

test('a person’s battle comes before a like one for the lead', () => {
  const view = midRace({ 2: 0.4, 8: 0.4 });
  view.order[7].entrant = { ...view.order[7].entrant, human: true };

  expect(new Director().choose(view).car).toBe(idAt(view, 8));
});

test('with no battle on, it shows the leader', () => {
  const view = midRace();

  expect(new Director().choose(view)).toEqual({ kind: 'leader', car: idAt(view, 1) });
});

test('it holds a shot against a better battle, but not against a crash', () => {
  const view = midRace({ 8: 0.8 });
  const director = new Director();
  director.choose(view);
  view.order[1].interval = 0.1;
  view.time += 2;
  expect(director.choose(view).car).toBe(idAt(view, 8));

  view.events.push({ type: 'wall', car: idAt(view, 11), speed: 25, time: view.time });
  expect(director.choose(view)).toEqual({ kind: 'incident', car: idAt(view, 11) });
  view.time += DIRECTOR.incident;
  expect(director.choose(view).car).toBe(idAt(view, 2));
});

test('after a rewind it chooses afresh', () => {
  const view = midRace({ 8: 0.8 });
  const director = new Director();
  director.choose(view);
  view.order[1].interval = 0.1;
  view.time -= 10;

  expect(director.choose(view).car).toBe(idAt(view, 2));
});

test('over a whole race it shows the start, battles and the winner at the flag, without restless cutting', () => {
  const director = new Director();
  const shots = [];
  let seconds = 0;
  for (const { view, events } of viewsOf(raceOf({ track: 2, seed: 2 }))) {
    const { kind, car, rival } = director.choose(view);
    const subject = `${kind} ${[car, rival].sort()}`;
    if (kind !== 'finish' && kind !== 'start' && subject !== shots.at(-1)) shots.push(subject);
    if (view.time < 1) expect(kind).toBe('start');
    for (const event of events) if (event.type === 'car-finish' && event.rank === 1) expect(car).toBe(event.car);
    seconds = view.time;
  }

  expect(shots.filter((shot) => shot.startsWith('battle')).length).toBeGreaterThan(3);
  expect(seconds / shots.length).toBeGreaterThan(DIRECTOR.incident);
});

test.each([
  ['a desktop', { width: 800, height: 520 }],
  ['a phone', { width: 390, height: 280 }],
])('on %s, each camera keeps its subjects in the picture for a whole race', (_name, size) => {
  const race = raceOf({ track: 3, seed: 3, cars: 10, laps: 2, carClass: 'formula' });
  const modes = CAMERA_MODES.filter((mode) => mode !== 'pit');
  const operators = modes.map(() => new CameraOperator(race.course.track));
  const director = new Director();
  const lost = Object.fromEntries(modes.map((mode) => [mode, 0]));
  let frames = 0;
  for (const { view } of viewsOf(race)) {
    const story = director.choose(view);
    frames++;
    modes.forEach((camera, i) => {
      const car = { director: view.byId.get(story.car), leader: view.order[0] }[camera] ?? view.cars[4];
      const aim = operators[i].aim(view, car, { camera, story, zoom: 1 }, size, FRAME, false);
      const subjects = camera === 'field' || camera === 'overview' ? view.cars : [car];
      const places = subjects.map((subject) => toScreen(aim, size, subject));
      if (places.some(({ x, y }) => x < 0 || y < 0 || x > size.width || y > size.height)) lost[camera]++;
    });
  }

  expect(lost).toMatchObject({ selected: 0, field: 0, overview: 0 });
  // A pan to a new subject takes a moment to arrive.
  expect(Math.max(lost.director, lost.leader) / frames).toBeLessThan(0.02);
});

test('zooming in never pushes the followed car out of the picture', () => {
  const view = midRace();
  const car = Object.assign(view.order[3], { speed: 80 });
  const size = { width: 800, height: 300 };
  for (const camera of ['director', 'selected', 'overview']) {
    const direction = { camera, story: { kind: 'battle', car: car.entrant.id, rival: idAt(view, 3) }, zoom: 6 };
    const { x, y } = toScreen(new CameraOperator(view.track).aim(view, car, direction, size, 0, false), size, car);

    expect([camera, x > 0 && x < size.width, y > 0 && y < size.height]).toEqual([camera, true, true]);
  }
});
