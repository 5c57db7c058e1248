// How good the racing is: 20 cars over 5 laps, in each class, on 30 seeds and on any real circuits at hand.
import { join } from 'node:path';
import { loadCircuit } from '../../server/files/load.ts';
import { pastEdge } from '../../sim/race/trackside.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { ofType, raceOf, run } from '../support/races.ts';
import { filesIn } from '../support/real-circuits.ts';
import { atLeast, atMost, mean } from './figure.ts';

function score(setup) {
  const race = raceOf({ ...setup, laps: 5 });
  const samples = { all: 0, off: 0 };
  const each = () => {
    if (race.tick % 3 !== 0 || race.time === 0) return;
    for (const { car } of race.racers.filter((racer) => racer.status === 'running')) {
      samples.all++;
      samples.off += Number(pastEdge(race.course.track, car) > 1.5);
    }
  };
  const events = run(race, { each });
  const count = (type) => ofType(events, type).length;
  return {
    finishers: 5 * count('car-finish'),
    contacts: count('contact'),
    overtakes: count('overtake'),
    off: (100 * samples.off) / samples.all,
    resets: count('reset'),
  };
}

export default async function* () {
  const folder = process.env.ATTRITION_CIRCUITS;
  const files = ['csv', 'geojson'].flatMap((kind) => filesIn(folder, kind).map((file) => join(folder, kind, file)));
  const tracks = [
    ...Array.from({ length: 30 }, (_, i) => i + 1),
    ...(await Promise.all(files.map((file) => loadCircuit(file)))),
  ];
  for (const carClass of CAR_CLASSES) {
    const races = tracks.map((track, i) => score({ track, carClass, seed: i + 1 }));
    const figure = (key) => mean(races.map((race) => race[key]));
    const name = (what) => `racing: ${carClass}, ${races.length} circuits, ${what}`;
    yield atLeast(name('finishers'), figure('finishers'), '%', 97);
    yield atMost(name('contacts'), figure('contacts'), 'a race', 6);
    yield atLeast(name('overtakes'), figure('overtakes'), 'a race', 25);
    yield atMost(name('time off track'), figure('off'), '%', 0.3);
    yield atMost(name('resets'), figure('resets'), 'a race', 0.5);
  }
}
