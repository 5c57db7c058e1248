// The line that people are shown. It keeps well inside the edges, because the quickest line's speeds are safe only
// for a driver who holds that line to the centimetre.
import { drawRacingLine } from '../track/racing-line.ts';
import { brakingEnvelope } from '../track/speed-profile.ts';
import type { RacingLine, Track } from '../track/track.ts';
import { type CarClass, CLASSES } from '../tuning/classes.ts';
import { BRAKING_LINE } from '../tuning/handling.ts';
import { limitsOf } from './pace.ts';

export interface BrakingLine {
  readonly line: RacingLine;
  /** The most that a new car should be doing at each sample, m/s. Multiply by the root of a worn car's `gripShare`. */
  readonly speeds: Float64Array;
}

export function drawBrakingLine(track: Track, carClass: CarClass): BrakingLine {
  const inner = (edge: Float64Array): Float64Array => edge.map((width) => width * BRAKING_LINE.width);
  const line = drawRacingLine({ ...track, left: inner(track.left.edge), right: inner(track.right.edge) }, 0);
  return { line, speeds: brakingEnvelope(line, limitsOf(CLASSES[carClass], BRAKING_LINE.grip, BRAKING_LINE.braking)) };
}
