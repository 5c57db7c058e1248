// The files and the data directory of one size.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Careers } from '../../../server/career/careers.ts';
import { decodeCheckpoint, encodeCheckpoint } from '../../../server/checkpoints/checkpoint-file.ts';
import { sql } from '../../../server/store/database.ts';
import { offerLap } from '../../../server/store/laps.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { addProfile } from '../../../server/store/profiles.ts';
import { createCareer } from '../../../sim/career/season.ts';
import { writeCareerFile } from '../../../sim/protocol/career-file.ts';
import { checkpointsIn, quickRace, stockShelf } from '../../support/hosting.ts';
import { fastForward } from '../../support/player.ts';
import { finishSeason } from '../../support/seasons.ts';
import { scratchFolder, spawnServer, startServer, until } from '../../support/server.ts';
import { windingCsv } from '../winding-csv.ts';

export const SIZES = {
  usual: { metres: 2500, laps: 5, records: 10, drivers: 20 },
  '50 laps': { metres: 2500, laps: 50, records: 10_000, drivers: 200 },
  '25 km': { metres: 25_000, laps: 5, records: 10_000, drivers: 200 },
};

export const BOARD = { circuit: 'kesh', carClass: 'gt' };
/** The stored replay that is a real race. */
export const REPLAY = 'R0';

const COMMAND = join(import.meta.dirname, '../../../dist/attrition.js');

export const attrition = (...args) =>
  execFileSync(process.execPath, [COMMAND, ...args.map(String)], { maxBuffer: 1e9 });

/** One veteran with every race, and everybody's lap on one board, the veteran's last. */
async function stockStore(data, count) {
  const careers = new Careers(await openStore(data));
  const career = finishSeason(createCareer('Veteran', 1), 2);
  const scars = Array(12).fill({
    start: 3,
    cause: 'Wall at Orchard Bend, Harrowmere Park',
    lost: { engine: 0.01, tires: 0.02, chassis: 0.04 },
  });
  career.wall = Array(Math.min(100, Math.floor(count / 25))).fill({ ...career.cars[0], scars, season: 1 });
  const result = { kind: 'race', venue: 'Kesh Basin', car: 'Pipit Sprint', place: 3, paid: 0.7 };
  const results = Array.from({ length: count }, (_, at) => ({ at, ...result }));
  const token = await careers.adopt({ career, results });
  const ghost = Array.from({ length: 2000 }, (_, n) => (n * 37) % 500);
  const rookie = createCareer('Rookie', 2);
  const ids = Array.from({ length: count - 1 }, (_, n) => `driver${n}`);
  await careers.database.transact([
    ...ids.flatMap((id, n) => [
      addProfile({ id, invite: id, revision: 0, career: rookie }),
      offerLap(id, BOARD, 40 + ((n * 7919) % count) / count, ghost),
    ]),
    offerLap((await careers.findByToken(token)).id, BOARD, 60, ghost),
  ]);
  await careers.database.query(sql`PRAGMA wal_checkpoint(TRUNCATE)`);
  await careers.close();
  return { token, careerFile: writeCareerFile({ career, results }) };
}

/** Leaves the checkpoint of a race that is nine tenths run, and gives its watch code. */
async function leaveRace(data, track, laps) {
  const server = await startServer({ data, track });
  const seat = server.seat(quickRace({ circuit: '', field: 20, laps }));
  const room = server.paddock.byCode((await until(() => seat.room)).code);
  seat.close();
  fastForward(room, ({ racers, course }) => racers[0].car.distance > 0.9 * laps * course.track.length);
  await server.stop();
  // A server leaves alone the rooms of a process that is still running, unless it is asked for the same port.
  const [file] = checkpointsIn(data);
  const { saved, owner } = decodeCheckpoint(readFileSync(file));
  writeFileSync(file, encodeCheckpoint(saved, { ...owner, port: 0 }));
  return room.code;
}

export async function prepare({ metres, laps, records, drivers }) {
  const folder = scratchFolder();
  const [data, track, replay] = ['data', 'circuit.csv', 'race.attrition'].map((name) => join(folder, name));
  const circuitFile = windingCsv(metres);
  const rosterFile = Array.from({ length: drivers }, (_, n) => `d${n},Driver ${n},#ff8800`).join('\n');
  writeFileSync(track, circuitFile);
  attrition('simulate', '--seed', 1, '--track', track, '--laps', laps, '--record', replay);
  stockShelf(data, records, 'text\n');
  copyFileSync(replay, join(data, `replays/recent/${REPLAY}.attrition`));
  const code = await leaveRace(data, track, laps);
  const { token, careerFile } = await stockStore(data, records);
  return { folder, data, track, replay, laps, records, code, token, circuitFile, rosterFile, careerFile };
}

/** Gives a function that starts the built server on a copy of that data, with no rate that the bench can reach. */
export function serverFor({ folder, data, track }, name) {
  const copy = join(folder, name);
  cpSync(data, copy, { recursive: true });
  return () => spawnServer(['--data', copy, '--track', track, '--max-per-address', '1000']);
}
