// Small ways to set up a real race and run it.
import { IDLE } from '../../sim/car/controls.ts';
import { buildField, personEntrant } from '../../sim/drivers/field.ts';
import { byRating, DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from '../../sim/drivers/ratings.ts';
import { placeCar } from '../../sim/race/course.ts';
import { createRace } from '../../sim/race/race.ts';
import { stepRace } from '../../sim/race/step.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { generateCircuit } from '../../sim/track/generate.ts';
import { poseAt } from '../../sim/track/place.ts';

const tracks = new Map();

/** From a seed or a circuit, built once. */
export function trackOf(source) {
  if (!tracks.has(source))
    tracks.set(source, buildTrack(typeof source === 'number' ? generateCircuit(source) : source));
  return tracks.get(source);
}

export const person = (more = {}) => personEntrant({ id: 'you', name: 'You', color: '#ffb21e', ...more });

/** An AI entrant in a team of its own, whose ratings are all neutral but for those given. */
export function robot(id, ratings = {}, more = {}) {
  const plain = personEntrant({ id, name: id, color: '#2b8cf5' });
  const rated = (names) => byRating(names, (name) => ratings[name] ?? 50);
  const vehicle = { ...plain.vehicle, ratings: rated(VEHICLE_RATING_NAMES) };
  return { ...plain, human: false, ratings: rated(DRIVER_RATING_NAMES), vehicle, ...more };
}

export function raceOf({ track: source = 1, cars = 20, seed = 1, people = [], ...setup } = {}) {
  const track = trackOf(source);
  const entrants = buildField({ size: cars, seed, people });
  const usual = { session: 'race', carClass: 'gt', laps: 3, difficulty: 'pro', damage: 'full' };
  return createRace({ ...usual, circuit: track.circuit, seed, entrants, ...setup }, track);
}

export const racerOf = (race, id = 'you') => race.racers.find((racer) => racer.id === id);

/**
 * Steps until `until` holds, `seconds` have gone or the race has finished, and returns the events.
 * `drivers` maps an id to controls, or to a function that gives them; `each` is called after every tick.
 */
export function run(race, { until = () => false, seconds = Infinity, drivers = {}, each = () => {} } = {}) {
  const events = [];
  const seats = Object.entries(drivers).map(([id, driver]) => [racerOf(race, id), driver]);
  const controls = race.racers.map(() => undefined);
  for (let ticks = 0; ticks < seconds * 60 && race.phase !== 'finished' && !until(events); ticks++) {
    for (const [racer, driver] of seats) {
      const chosen = typeof driver === 'function' ? driver(racer) : driver;
      controls[racer.index] = chosen && { ...IDLE, ...chosen };
    }
    events.push(...stepRace(race, controls));
    each();
  }
  return events;
}

export function started(race) {
  run(race, { until: () => race.phase === 'racing' });
  return race;
}

export const ofType = (events, type, car) =>
  events.filter((event) => event.type === type && (!car || event.car === car));

/** Puts a car on the road at a speed, turned `angle` radians to the left of it. */
export function put(race, { car, mind }, { distance, offset = 0, speed = 0, angle = 0 }) {
  const road = poseAt(race.course.track, distance);
  const heading = Math.atan2(road.dirY, road.dirX) + angle;
  placeCar(race.course.track, car, distance, offset);
  Object.assign(car, { dirX: Math.cos(heading), dirY: Math.sin(heading), speed, spin: 0 });
  Object.assign(car, { vx: car.dirX * speed, vy: car.dirY * speed });
  mind.progress = distance;
}
