// A track and its racing line, from the start line, in the columns that circuit files use.
import { poseAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';

const csv = (header: string, { count }: Track, row: (i: number) => number[]): string =>
  `# ${header}\n${Array.from({ length: count }, (_, i) => `${row(i).map((metres) => metres.toFixed(4))}\n`).join('')}`;

export const trackCsv = (track: Track): string =>
  csv('x_m,y_m,w_tr_right_m,w_tr_left_m', track, (i) => [
    track.x[i],
    track.y[i],
    track.right.edge[i],
    track.left.edge[i],
  ]);

export const lineCsv = (track: Track): string =>
  csv('x_m,y_m', track, (i) => {
    const { x, y } = poseAt(track, i * track.spacing, track.line.offset[i]);
    return [x, y];
  });
