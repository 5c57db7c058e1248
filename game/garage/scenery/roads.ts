// The streets: pavements, carriageways, their markings and the wear of years.

import { CIRCUS, STREET_KINDS } from '../../../sim/garage/district/plan.ts';
import { CLOSURES, halfSpan, isJunction, STREET_LINES, type Street } from '../../../sim/garage/district/streets.ts';
import { apart, beside, type Point } from '../../../sim/garage/shape.ts';
import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import type { Easel } from '../../paint/easel.ts';
import { ASPHALT, fade, ROAD_PAINT } from '../../paint/palette.ts';
import { pathOf, type Spot, times } from '../../paint/shapes.ts';
import { headingOf, oilStain, SAFETY_YELLOW } from './painter.ts';
import { setts } from './setts.ts';

const PAVEMENT = '#a9a094';
const COBBLES = '#7c7170';
const DIRT = '#bfa274';
const WORN_PAINT = fade(ROAD_PAINT, 0.78);

const spotOf = ({ x, y }: Point): Spot => [x, y];

/** A street, or the curve that rounds the corner between two. */
interface Run {
  readonly kind: Street['kind'];
  readonly path: Path2D;
}

const offsetPath = ({ line }: Street, left: number): Path2D =>
  pathOf(
    line.map((pose) => spotOf(beside(pose, 0, left))),
    false,
  );

function corners(streets: readonly Street[]): Run[] {
  const arms = streets.flatMap((street) =>
    street.line.flatMap((at, n) =>
      isJunction(street, at)
        ? [street.line[n - 2], street.line[n + 2]].flatMap((to) => (to ? { street, at, to } : []))
        : [],
    ),
  );
  return arms.flatMap((a, n) =>
    arms.slice(n + 1).flatMap((b) => {
      if (a.street === b.street || apart(a.at, b.at) > 0) return [];
      const path = new Path2D();
      path.moveTo(a.to.x, a.to.y);
      path.quadraticCurveTo(a.at.x, a.at.y, b.to.x, b.to.y);
      return { kind: (halfSpan(a.street.kind) < halfSpan(b.street.kind) ? a : b).street.kind, path };
    }),
  );
}

function paintTrack({ ground }: Easel, street: Street): void {
  const { width } = STREET_KINDS.track;
  const path = offsetPath(street, 0);
  ground.line(path, fade(DIRT, 0.3), width + 2.4);
  ground.line(path, DIRT, width - 0.4);
  for (const left of [1.1, -1.1]) {
    for (const rut of [1.2, 0.5]) ground.line(offsetPath(street, left), '#6f573f30', rut);
  }
  ground.line(path, '#8f964655', 0.6);
}

function paintWear(easel: Easel, half: number): void {
  const { ground } = easel;
  const [roll, across] = [easel.between(0, 1), easel.about(half - 2)];
  if (roll < 0.07)
    ground.box(-2, across - 1, easel.between(2, 6), easel.between(1.2, 2.4), easel.pick(['#1c1b2830', '#b5a48e1c']));
  else if (roll < 0.13) {
    ground.dot(0, across, 0.55, '#2c2c38');
    ground.dot(0, across, 0.42, '#6a6870');
  } else if (roll < 0.18) oilStain(easel, 0, across, 0.5);
  else if (roll < 0.4)
    ground.line(
      times(7, (i): Spot => [easel.about(0.5), Math.sign(across) * (half - i * 0.6)]),
      '#24232e66',
      0.09,
    );
}

function paintCrossing({ ground }: Easel, half: number, toward: number): void {
  times(half / 0.7 - 1, (i) => ground.box(-1.8, 1.1 - half + i * 1.4, 3.6, 0.75, WORN_PAINT));
  ground.box(-toward * 3.4, 0, 0.45, -toward * (half - 0.4), WORN_PAINT);
}

function paintMarkings(easel: Easel, street: Street, junctions: readonly number[], index: number): void {
  const { ground } = easel;
  const { kind, name } = street;
  const half = STREET_KINDS[kind].width / 2;
  const [toJunction = 99] = junctions.map((at) => at - index).sort((a, b) => Math.abs(a) - Math.abs(b));
  const steps = Math.abs(toJunction);
  paintWear(easel, half);
  if (kind === 'cobbles' || name === 'The Circus' || steps < 3) return;
  if (steps === 3 && kind !== 'lane') return paintCrossing(easel, half, Math.sign(toJunction));
  if (kind !== 'avenue') ground.box(-1.5, -0.11, 3, 0.22, WORN_PAINT);
  for (const side of SIDES) {
    if (kind === 'lane') ground.box(-3, side * (half - 0.5), 6, 0.16, fade(ROAD_PAINT, 0.5));
    else if (steps < 8) ground.box(-3, side * (half - 0.55), 6, 0.16, fade(SAFETY_YELLOW, 0.7));
    if (kind === 'avenue') ground.box(-1.2, side * 4.4, 2.4, 0.18, WORN_PAINT);
    if (kind !== 'lane' && index % 5 === 0) ground.box(0, side * (half - 0.1), 0.9, -side * 0.45, '#24232e');
  }
  if (steps === 6 && CLOSURES.every(({ closure }) => apart(closure, street.line[index]) > closure.length * 1.5)) {
    const turn = Math.cos(headingOf(street.line[index])) < -0.05 ? Math.PI : 0;
    ground.text(name.toUpperCase(), 0, -Math.sign(toJunction) * 2.6, 2.3, fade(ROAD_PAINT, 0.42), turn, '700');
  }
}

/** Gives the painter, having laid the streets out once. */
export function surveyRoads(): (easel: Easel) => void {
  const made = STREET_LINES.filter(({ kind }) => kind !== 'track');
  const runs = [...made.map((street) => ({ kind: street.kind, path: offsetPath(street, 0) })), ...corners(made)];
  const junctions = made.map((street) => street.line.flatMap((pose, n) => (isJunction(street, pose) ? n : [])));
  const isShown = (easel: Easel, { line }: Street): boolean => line.some(({ x, y }) => easel.shows(x, y, 16));

  return (easel) => {
    const { ground } = easel;
    const stroke = (
      which: (kind: Street['kind']) => boolean,
      paint: string | CanvasPattern,
      width: (kind: Street['kind']) => number,
    ): void => {
      for (const { kind, path } of runs) if (which(kind)) ground.line(path, paint, width(kind));
    };
    const paved = (kind: Street['kind']): boolean => kind !== 'lane';
    const carriageway = (extra: number) => (kind: Street['kind']) => STREET_KINDS[kind].width + extra;
    const stones = (
      which: (kind: Street['kind']) => boolean,
      color: string,
      size: number,
      width: (kind: Street['kind']) => number,
    ): void => {
      for (const { kind, path } of runs) {
        for (const paint of which(kind) ? [color, setts(easel, size)] : []) ground.line(path, paint, width(kind));
      }
    };
    for (const street of STREET_LINES) if (street.kind === 'track' && isShown(easel, street)) paintTrack(easel, street);
    stroke((kind) => !paved(kind), '#a3925c99', carriageway(2.4));
    stroke(paved, '#2a263633', (kind) => 2 * halfSpan(kind) + 0.5);
    stones(paved, PAVEMENT, 1.1, (kind) => 2 * halfSpan(kind));
    stroke(paved, '#d6ccb8', carriageway(0.7));
    stroke(paved, '#34333f', carriageway(0.1));
    stones((kind) => kind === 'cobbles', COBBLES, 0.55, carriageway(-0.3));
    stroke((kind) => kind !== 'cobbles', ASPHALT, carriageway(-0.3));
    ground.dot(CIRCUS.x, CIRCUS.y, CIRCUS.island + 2, PAVEMENT);
    ground.dot(CIRCUS.x, CIRCUS.y, CIRCUS.island + 2, setts(easel, 0.55));
    times(28, (i) => easel.at(CIRCUS.x, CIRCUS.y, (i / 28) * TAU, () => ground.box(19.9, -1, 0.22, 2, WORN_PAINT)));

    for (const [n, street] of made.entries()) {
      if (!isShown(easel, street) || easel.scale < 2) continue;
      for (const side of SIDES) {
        for (const width of [3.6, 2.2]) ground.line(offsetPath(street, side * 3.2), '#1c1b2812', width);
        for (const rail of street.kind === 'avenue' ? [0.5, 1.9] : []) {
          ground.line(offsetPath(street, side * rail), '#24232e', 0.26);
          ground.line(offsetPath(street, side * rail), '#a9adb4', 0.1);
        }
      }
      for (const [index, pose] of street.line.entries()) {
        if (!easel.shows(pose.x, pose.y, 14)) continue;
        easel.seed(n, index);
        easel.at(pose.x, pose.y, headingOf(pose), () => paintMarkings(easel, street, junctions[n], index));
      }
    }
  };
}
