import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCircuit } from '../../../server/files/load.ts';
import { buildTrack } from '../../../sim/track/build-track.ts';
import { locate } from '../../../sim/track/place.ts';
import { trackFaults, turning } from '../../sim/track/track-faults.ts';
import { circuitsFolder } from '../../support/needs.ts';
import { filesIn, gainOverPublished, numbersIn } from '../../support/real-circuits.ts';

const folder = circuitsFolder();
const trackOf = async (kind, file) => buildTrack(await loadCircuit(join(folder, kind, file)));
const textOf = (kind, file) => readFileSync(join(folder, kind, file), 'utf8');

function expectSound(track, file) {
  expect(trackFaults(track)).toEqual([]);
  expect(track.bridges).toHaveLength(/Suzuka|jp-1962/.test(file) ? 1 : 0);
  expect(turning(track, track.grid.at(-1).distance, 0)).toBeLessThan(0.35);
}

describe.skipIf(!folder)('real circuits', () => {
  test.each(filesIn(folder, 'csv'))('%s is furnished on its own coordinates and widths', async (file) => {
    const track = await trackOf('csv', file);
    const rows = numbersIn(textOf('csv', file));
    const fromFirst = track.x.map((x, i) => Math.hypot(x - rows[0][0], track.y[i] - rows[0][1]));
    const place = { segment: fromFirst.indexOf(Math.min(...fromFirst)) };
    const errors = rows.map(([x, y, right, left]) => {
      locate(track, Object.assign(place, { x, y }));
      const width = track.left.edge[place.segment] + track.right.edge[place.segment];
      return { across: Math.abs(place.offset), width: Math.abs(width - right - left) };
    });

    expectSound(track, file);
    expect(Math.max(...errors.map(({ across }) => across))).toBeLessThan(0.15);
    expect(errors.filter(({ width }) => width > 0.5).length).toBeLessThan(rows.length / 100);
  });

  test.each(filesIn(folder, 'geojson'))('%s is redrawn at its true length with drivable corners', async (file) => {
    const track = await trackOf('geojson', file);
    const { length } = JSON.parse(textOf('geojson', file)).features[0].properties;

    expectSound(track, file);
    expect(Math.abs(track.length / length - 1)).toBeLessThan(0.02);
    expect(Math.min(...track.corners.map(({ radius }) => radius))).toBeGreaterThan(10);
  });

  test.each([
    ['csv', 'Monza.csv'],
    ['geojson', 'it-1922.geojson'],
  ])('%s/%s runs clockwise', async (kind, file) => {
    const { curvature, spacing } = await trackOf(kind, file);

    expect(curvature.reduce((sum, bend) => sum + bend * spacing, 0)).toBeCloseTo(-2 * Math.PI, 1);
  });

  test.each(filesIn(folder, 'lines'))('our line round %s beats the published one', async (file) => {
    expect(await gainOverPublished(folder, file)).toBeGreaterThan(0);
  });
});
