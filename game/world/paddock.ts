// The teams' garages, and their transporters behind. Each is at the origin with the track toward -y.
import { TAU } from '../../sim/math/trig.ts';
import type { Easel } from '../paint/easel.ts';
import { CREAM, inkOn, lit, mix, TIMBER } from '../paint/palette.ts';
import { canopy, crowd, person } from '../paint/props/people.ts';
import { helicopter, tire, transporter } from '../paint/props/vehicles.ts';
import { arc, rectangle, times } from '../paint/shapes.ts';
import { muted, type PitTeam } from './pit-lane.ts';

export const GARAGE_DEPTH = 10;
export const PADDOCK_DEPTH = 27;
export const PAVING = '#85818a';

export function garage(easel: Easel, length: number, { name, color }: PitTeam): void {
  const { top } = easel;
  const [left, front] = [-length / 2, -GARAGE_DEPTH / 2];
  easel.cast(rectangle(left, front, length, GARAGE_DEPTH), 4.2);
  easel.solid(left, front, length, GARAGE_DEPTH, 0, '#a9a5a2');
  times(length - 1, (i) => top.box(left + 0.9 + i, front + 3, 0.2, GARAGE_DEPTH - 3.4, '#161a3318'));
  easel.solid(left + 0.25, front - 0.3, length - 0.5, 2.9, 0, muted(color));
  easel.sign(name.split(' ')[0].toUpperCase(), 0, front + 1.15, 2.3, inkOn(muted(color)), length - 1.2);
  times(3, (i) => tire(easel, left + 0.6 + (i % 2) * 0.5, front - 0.9 - i * 0.6));
  times(2, () => person(easel, easel.about(2.5), front - 0.9, muted(color)));
  if (easel.chance(0.35)) {
    top.box(left + 0.7, front + 3.3, length - 1.4, 6, TIMBER);
    times(8, () => person(easel, easel.about(2.8), easel.between(-1.2, 3.6), undefined, false));
    canopy(easel, easel.about(1.4), 2, 1.8, 8, [CREAM, muted(color)]);
  } else {
    times(2, (i) => easel.solid(left + 0.9 + i * 2.2, -0.6, 1.9, 4, 0, '#48688a'));
    top.box(2.2, 0.2, 1.7, 1.7, '#161a3344');
    easel.solid(1.8, 0.6, 1.6, 1.6, 0, '#aab0b6');
    top.dot(2.6, 1.4, 0.5, '#4a5064');
  }
}

export function paddockBay(easel: Easel, length: number, { color }: PitTeam): void {
  easel.at(-1.9, 3 + easel.about(1), TAU / 4, () => transporter(easel, lit(muted(color), -0.1), CREAM));
  times(easel.pick([1, 2, 2, 3]), (i) => canopy(easel, 1.7, i * 4.1 - 1.5, 2.8, 4, [mix(muted(color), CREAM, 0.4)]));
  easel.at(0, -8, 0, () => crowd(easel, 6, length, 6));
}

export function helipad(easel: Easel): void {
  easel.ground.dot(0, 0, 8.5, PAVING);
  easel.ground.line(arc(0, 0, 7), '#f6eedb99', 0.5);
  easel.at(1, 0, 0.6, () => helicopter(easel));
}
