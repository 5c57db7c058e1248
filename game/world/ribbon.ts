// Lines and bands that follow the road.
import { wrap } from '../../sim/math/scalar.ts';
import { poseAt, valueAt, vergeOn } from '../../sim/track/place.ts';
import type { Side, Track, Verge } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { type Outline, type Spot, times } from '../paint/shapes.ts';
import type { Plot } from './plots.ts';

/** Across the road at each distance along it, m, positive to the left. */
type Offset = number | ((distance: number) => number);

/** Two distances along the road, in order. They may lie on any lap. */
export type Reach = readonly [from: number, to: number];

/** The road is looked for in lengths of about this, and paints no further than this beyond its walls, m. */
const SECTION = 16;
const OVERHANG = 10;

export class Ribbon {
  constructor(readonly track: Track) {}

  spot(distance: number, offset: Offset): Spot {
    const { x, y } = poseAt(this.track, distance, typeof offset === 'number' ? offset : offset(distance));
    return [x, y];
  }

  heading(distance: number): number {
    const { dirX, dirY } = poseAt(this.track, distance);
    return Math.atan2(dirY, dirX);
  }

  /** Its points fall at the same distances whatever the reach, so that tiles agree. */
  run([from, to]: Reach, offset: Offset): Outline {
    const step = this.track.spacing / 2;
    const first = Math.floor(from / step) + 1;
    const between = times(Math.ceil(to / step) - first, (i) => (first + i) * step);
    return [from, ...between, to].map((distance) => this.spot(distance, offset));
  }

  band(reach: Reach, inner: Offset, outer: Offset): Outline {
    return [...this.run(reach, inner), ...this.run(reach, outer).toReversed()];
  }

  /** Where one of a verge's bands ends, and `beyond` metres further out. */
  verge(side: Side, band: keyof Verge, beyond = 0): (distance: number) => number {
    const widths = vergeOn(this.track, side)[band];
    return (distance) => side * (valueAt(this.track, widths, distance) + beyond);
  }

  /** The parts of a reach in which a test holds, to the nearest sample. */
  where([from, to]: Reach, holds: (distance: number) => boolean): Reach[] {
    const { spacing } = this.track;
    const parts: [number, number][] = [];
    let open = false;
    for (let i = Math.floor(from / spacing); i * spacing < to; i++) {
      const held = holds((i + 0.5) * spacing);
      if (held && open) parts[parts.length - 1][1] = (i + 1) * spacing;
      else if (held) parts.push([i * spacing, (i + 1) * spacing]);
      open = held;
    }
    return parts;
  }

  /** Visits marks about `pitch` apart. Each keeps its place and number on every lap and in every tile. */
  each([from, to]: Reach, pitch: number, visit: (distance: number, index: number, step: number) => void): void {
    const count = 2 * Math.round(this.track.length / pitch / 2);
    const step = this.track.length / count;
    for (let i = Math.ceil(from / step); i * step < to; i++) visit(i * step, wrap(i, count), step);
  }

  /** A plot whose front is `offset` from the centre line, with the track toward its -y. */
  plot(distance: number, offset: number, length: number, width: number): Plot {
    const [x, y] = this.spot(distance, offset + (Math.sign(offset) * width) / 2);
    return { x, y, heading: this.heading(distance) + (offset > 0 ? 0 : Math.PI), length, width };
  }

  /** Paints in a frame on the road, with x along it. */
  at(easel: Easel, distance: number, offset: Offset, paint: () => void): void {
    const spot = this.spot(distance, offset);
    if (easel.shows(...spot, 30)) easel.at(...spot, this.heading(distance), paint);
  }

  /** The reaches of road that can show in a painting. */
  shownOn(easel: Easel): Reach[] {
    const { track } = this;
    const reaches: [number, number][] = [];
    let last = -2;
    this.each([0, track.length - 1], SECTION, (distance, index, step) => {
      const middle = distance + step / 2;
      const wall = Math.max(valueAt(track, track.left.wall, middle), valueAt(track, track.right.wall, middle));
      if (!easel.shows(valueAt(track, track.x, middle), valueAt(track, track.y, middle), wall + step + OVERHANG))
        return;
      if (index === last + 1) reaches[reaches.length - 1][1] = distance + step;
      else reaches.push([distance, distance + step]);
      last = index;
    });
    const final = reaches[reaches.length - 1];
    if (reaches.length > 1 && reaches[0][0] === 0 && final[1] > track.length - 1) {
      reaches[0][0] = final[0] - track.length;
      reaches.pop();
    }
    return reaches;
  }
}
