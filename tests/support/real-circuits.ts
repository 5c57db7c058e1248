// The real circuits in a folder, and a scorer for racing lines that shares no code with the game.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCircuit } from '../../server/files/load.ts';
import { lineCsv } from '../../server/files/track-csv.ts';
import { buildTrack } from '../../sim/track/build-track.ts';

/** A neutral point-mass car: m/s², W/kg and m/s. */
const [GRIP, POWER, TOP_SPEED] = [1.5 * 9.81, 750, 91.7];
/** What the published lines keep from the edges, m. */
const PUBLISHED_MARGIN = 0.75;

export const filesIn = (folder, kind) => (folder ? readdirSync(join(folder, kind)) : []);

export const numbersIn = (csv) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',').map(Number));

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Points about 5 m apart, on Catmull-Rom curves through a line that is about evenly spaced already. */
function everyFiveMetres(line) {
  const count = Math.round(line.reduce((sum, point, i) => sum + apart(point, line.at(i - 1)), 0) / 5);
  return Array.from({ length: count }, (_, k) => {
    const place = (k * line.length) / count;
    const t = place % 1;
    return [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((step) => line.at((Math.floor(place) + step) % line.length)[axis]);
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
  });
}

function neutralLapSeconds(line) {
  const points = everyFiveMetres(line);
  const count = points.length;
  const bends = points.map((b, i) => {
    const [a, c] = [points.at(i - 1), points[(i + 1) % count]];
    const cross = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
    return Math.abs(2 * cross) / (apart(a, b) * apart(b, c) * apart(a, c));
  });
  const speeds = bends.map((bend) => Math.min(TOP_SPEED, Math.sqrt(GRIP / bend)));
  for (const way of [1, -1]) {
    for (let k = 0, i = 0; k < 2 * count; k++) {
      const next = (i + way + count) % count;
      const spare = Math.sqrt(Math.max(0, GRIP ** 2 - (speeds[i] ** 2 * bends[i]) ** 2));
      const change = way > 0 ? Math.min(spare, POWER / speeds[i]) : spare;
      speeds[next] = Math.min(speeds[next], Math.sqrt(speeds[i] ** 2 + 2 * change * apart(points[i], points[next])));
      i = next;
    }
  }
  return points.reduce(
    (time, point, i) => time + (2 * apart(point, points.at(i - 1))) / (speeds[i] + speeds.at(i - 1)),
    0,
  );
}

/** How much quicker our line is than the published one at the same margin, %. */
export async function gainOverPublished(folder, file) {
  const track = buildTrack(await loadCircuit(join(folder, 'csv', file)), PUBLISHED_MARGIN);
  const published = numbersIn(readFileSync(join(folder, 'lines', file), 'utf8'));
  return 100 * (1 - neutralLapSeconds(numbersIn(lineCsv(track))) / neutralLapSeconds(published));
}
