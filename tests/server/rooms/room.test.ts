import { describe, expect, test } from 'vitest';
import { makeCall } from '../../../server/rooms/radio.ts';
import { harm } from '../../../sim/car/condition.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { hashRace } from '../../support/hash-race.ts';
import { player, roomOf } from '../../support/rooms.ts';

const FLAT_OUT = { ...IDLE, throttle: 1, assist: true };

describe('a lobby', () => {
  test('starts once the guests are ready, and AI fills the grid', () => {
    const { room, people, ask } = roomOf(['Ann', 'Bo'], { field: 6 });
    expect(() => ask(people[0], 'start')).toThrow('Not ready yet: Bo.');

    ask(people[1], 'ready', { ready: true });
    ask(people[0], 'start');

    expect(room.session.race.setup.entrants.map(({ human }) => human).sort()).toEqual([
      ...Array(4).fill(false),
      true,
      true,
    ]);
  });

  test.each(['start', 'lobby', 'settings', 'safety-car', 'remove'])('lets only the host %s', (type) => {
    const { people, ask } = roomOf(['Ann', 'Bo']);
    expect(() => ask(people[1], type)).toThrow('Only the host');
  });

  test('seats 24 people, whatever the field size, and no more', () => {
    const { room, people, ask, join } = roomOf(Array.from({ length: 24 }, (_, n) => `Driver ${n}`));
    expect(() => join('Late')).toThrow('full');
    ask(people[0], 'start', { force: true });
    expect(room.session.race.racers).toHaveLength(24);
  });

  test('keeps its set-up when a change names something that is not there', () => {
    const { room, people, ask } = roomOf(['Ann']);
    const change = () => ask(people[0], 'settings', { settings: { laps: 9, circuit: './package.json' } });
    expect(change).toThrow('no such circuit');
    expect(room.data.programme.settings.laps).toBe(1);
  });

  test('passes hosting on when the host leaves, or stays away', () => {
    const { room, people, ask, drop, wait } = roomOf(['Ann', 'Bo', 'Cy']);
    ask(people[0], 'leave');
    expect(room.data.members[0]).toBe(people[1]);

    drop(people[1]);
    wait(5);
    expect(room.data.members[0]).toBe(people[1]);
    wait(7);
    expect(room.data.members[0]).toBe(people[2]);
  });

  test('has a late arrival watch, and enters them in the next race', () => {
    const { room, people, ask, join, startRacing } = roomOf(['Ann']);
    startRacing();
    const late = join('Bo');
    expect(() => ask(late, 'reset')).toThrow('You are not driving.');

    ask(late, 'ready', { ready: true });
    ask(people[0], 'start');

    expect(room.session.drives.has(late.id)).toBe(true);
  });

  test('does not let the host end a race under someone, but lets them call the safety car and remove a player', () => {
    const { room, people, ask, wait, racerOf, startRacing } = roomOf(['Ann', 'Bo'], { laps: 5 });
    startRacing();
    for (const type of ['start', 'skip', 'lobby']) expect(() => ask(people[0], type)).toThrow('Still racing: Bo.');

    ask(people[0], 'safety-car', { deployed: true });
    ask(people[0], 'remove', { member: people[1].id });
    wait(1);

    expect(room.session.race.safetyCar.state).toBe('out');
    expect(racerOf(people[1]).status).toBe('retired');
    expect(() => ask(people[1], 'ready', { ready: true })).toThrow('no longer');
  });

  test.each(['lobby', 'grid', 'lights', 'racing', 'finishing', 'finished'])('can be joined and left in %s', (phase) => {
    const { room, people, ask, join, wait, held } = roomOf(['Ann', 'Bo', 'Cy']);
    if (phase !== 'lobby') ask(people[0], 'start', { force: true });
    held.clear();
    wait(300, () => (room.session?.race.phase ?? 'lobby') === phase);
    expect(room.session?.race.phase ?? 'lobby').toBe(phase);

    const late = join('Di');
    ask(people[0], 'leave');
    wait(1);
    ask(people[1], 'start', { force: true });

    expect([...room.session.drives.keys()].sort()).toEqual([people[1].id, people[2].id, late.id].sort());
  });
});

describe('a race with one driver', () => {
  test('waits on the grid for their browser', () => {
    const { room, people, ask, held, wait } = roomOf(['Ann']);
    held.clear();
    ask(people[0], 'start');
    wait(30);
    expect([room.status().hold, room.session.race.tick]).toEqual(['waiting', 0]);
  });

  test.each([
    ['they pause', ({ ask, people }) => ask(people[0], 'pause', { paused: true })],
    ['their connection is lost', ({ drop, people }) => drop(people[0])],
  ])('stands still when %s, until they resume', (_, stop) => {
    const scene = roomOf(['Ann']);
    const { room, people, ask, wait, held } = scene;
    scene.startRacing();
    stop(scene);
    const before = hashRace(room.session.race);
    wait(5);
    expect([room.status().hold, hashRace(room.session.race)]).toEqual(['paused', before]);

    room.setConnected(people[0], true);
    held.set(people[0], IDLE);
    ask(people[0], 'pause', { paused: false });
    wait(1);
    expect(room.session.race.time).toBeGreaterThan(0.9);
  });

  test('goes from qualifying to a grid in that order', () => {
    const { room, people, ask, wait, startRacing } = roomOf(['Ann'], { qualifying: true, field: 8 });
    const results = [];
    room.on('finish', (classification) => results.push(classification.map(({ id }) => id)));
    startRacing();
    expect(room.session.race.setup.session).toBe('qualifying');

    ask(people[0], 'skip');
    wait(20, () => room.data.stage === 'results');
    ask(people[0], 'start');

    expect(room.session.race.setup.session).toBe('race');
    expect(results).toEqual([room.session.race.setup.entrants.map(({ id }) => id)]);
    expect(results[0].at(-1)).toBe(people[0].id);
  });

  test('keeps the car for another race, repaired only to its ceilings, unless a new one is asked for', () => {
    const { people, ask, racerOf, startRacing } = roomOf(['Ann']);
    startRacing();
    harm(racerOf(people[0]).car.condition, 0, 0, 0.5);

    ask(people[0], 'start', { car: 'keep' });
    const { level, ceiling } = racerOf(people[0]).car.condition;
    expect(ceiling.chassis).toBeCloseTo(0.85);
    expect(level).toEqual(ceiling);

    ask(people[0], 'start', { car: 'new' });
    expect(racerOf(people[0]).car.condition.ceiling.chassis).toBe(1);
  });
});

describe('a race with others', () => {
  test('cannot be paused', () => {
    const { people, ask, startRacing } = roomOf(['Ann', 'Bo']);
    startRacing();
    expect(() => ask(people[0], 'pause', { paused: true })).toThrow('one driver');
  });

  test('can be skipped by a guest only once nobody else has a car running', () => {
    const { room, people, ask, drop, wait, startRacing } = roomOf(['Ann', 'Bo']);
    startRacing();
    drop(people[0]);
    expect(() => ask(people[1], 'skip')).toThrow('Still racing: Ann.');

    ask(people[0], 'retire');
    ask(people[1], 'skip');
    wait(5);

    expect(room.data.stage).toBe('results');
  });

  test.each([
    ['dropped', ({ drop, people }) => drop(people[1])],
    ['hidden', ({ held, people }) => held.delete(people[1])],
  ])("has the AI drive a %s driver's car, and hands it back", (_, vanish) => {
    const scene = roomOf(['Ann', 'Bo'], { laps: 3 });
    const { room, people, held, wait, racerOf } = scene;
    const racer = () => racerOf(people[1]);
    scene.startRacing();
    vanish(scene);
    wait(8);
    expect(room.session.view().byId.get(people[1].id).autopilot).toBe(true);
    expect(racer().car.distance).toBeGreaterThan(50);

    room.setConnected(people[1], true);
    held.set(people[1], { ...IDLE, handbrake: true });
    wait(10);
    expect(room.session.view().byId.get(people[1].id).autopilot).toBe(false);
    expect(racer().car.speed).toBeLessThan(1);
  });

  test('goes on exactly as it would have after a save and a restore, following a countdown', () => {
    const { paddock, room, people, held, drop, wait, startRacing } = roomOf(['Ann', 'Bo'], { laps: 3 });
    startRacing();
    held.set(people[0], FLAT_OUT);
    wait(4);
    people.forEach(drop);
    const saved = JSON.parse(JSON.stringify(room.save()));
    wait(10);
    const [hash, { tick }, events] = [hashRace(room.session.race), room.session.race, room.session.view().events];
    room.close();

    const restored = paddock.restore(saved);
    expect(restored.status().countdown).toBe(5);
    wait(20, () => restored.session.race.tick === tick);

    expect(hashRace(restored.session.race)).toBe(hash);
    expect(restored.session.view().events).toEqual(events);
    expect(paddock.findSeat(({ token }) => token === people[1].token).room).toBe(restored);
  });
});

describe("an engineer's call", () => {
  test('does nothing until the driver accepts it', () => {
    const { room, people, ask, wait, racerOf, startRacing } = roomOf(['Ann'], { laps: 5 });
    startRacing();
    makeCall(room, people[0], { kind: 'box', compound: 'hard', repairSeconds: 3 });
    wait(1);
    expect(racerOf(people[0]).pitCall).toBe(null);

    ask(people[0], 'accept');

    expect(racerOf(people[0]).pitCall).toEqual({ compound: 'hard', repairSeconds: 3 });
    expect(() => ask(people[0], 'accept')).toThrow('no call');
  });

  test('lapses, and cannot be accepted by another driver', () => {
    const { room, people, ask, wait, startRacing } = roomOf(['Ann', 'Bo'], { laps: 5 });
    startRacing();
    makeCall(room, people[0], { kind: 'push' });
    expect(() => ask(people[1], 'accept')).toThrow('no call');
    wait(22);
    expect(people[0].radio.state).toBe('lapsed');
  });
});

describe('the paddock', () => {
  test('frees a room when its last member leaves, or ten minutes after they were last connected', () => {
    const left = roomOf(['Ann']);
    left.ask(left.people[0], 'leave');
    expect(left.paddock.rooms.size).toBe(0);

    const { paddock, people, drop, wait } = roomOf(['Ann']);
    drop(people[0]);
    wait(590);
    expect(paddock.rooms.size).toBe(1);
    wait(20);
    expect(paddock.rooms.size).toBe(0);
  });

  test("refuses an address's extra room, unless one of its rooms is deserted", () => {
    const { paddock, programme, room, people, drop, wait } = roomOf(['Ann'], {}, { maxPerAddress: 1 });
    expect(() => paddock.open(programme, 'here')).toThrow('too many races');
    paddock.open(programme, 'elsewhere').seat(player('Bo'));

    drop(people[0]);
    wait(2);
    paddock.open(programme, 'here');

    expect(paddock.byCode(room.code)).toBeUndefined();
  });

  test('runs out a fixture that its driver walks away from, and seats nobody else in it', () => {
    const { paddock, room, people, ask, wait, startRacing } = roomOf(['Ann'], {}, { fixture: { kind: 'season' } });
    const results = [];
    room.on('finish', (classification) => results.push(classification));
    startRacing();
    expect(paddock.byInvite(room.data.invite)).toBeUndefined();
    expect(() => ask(people[0], 'start')).toThrow('only once');

    ask(people[0], 'leave');
    wait(10);

    expect(results).toHaveLength(1);
    expect(results[0].at(-1)).toMatchObject({ id: people[0].id, finished: false });
    expect(paddock.rooms.size).toBe(0);
  });

  test('runs the house race only while someone watches or has lately asked, and follows it with another', () => {
    const { paddock, wait } = roomOf(['Ann']);
    const { room } = paddock.house;
    const first = room.session;
    wait(5);
    expect(first.race.tick).toBe(0);

    paddock.house.wake();
    wait(60);
    expect(first.race.tick).toBe(20 * 60);

    room.setViewers(1);
    room.skip();
    wait(60, () => room.session !== first);
    expect(first.race.phase).toBe('finished');
    expect(room.session.race).toMatchObject({ phase: 'grid', setup: { laps: 10, entrants: { length: 20 } } });
  });
});

test('rooms that skip at once share the time that one would take', () => {
  const { paddock, programme, room, people, ask, wait, startRacing } = roomOf(['Ann'], { laps: 5 });
  const other = paddock.open(programme, 'there');
  other.seat(player('Bo'));
  other.start();
  startRacing();
  const stepsInATurn = () => {
    const before = room.session.race.tick;
    wait(3 / 60);
    return room.session.race.tick - before;
  };
  ask(people[0], 'skip');
  const alone = stepsInATurn();
  other.skip();

  expect([alone, stepsInATurn()]).toEqual([180, 90]);
});
