// What is drawn on the ground to show the way: the route, its short cut, the next stop, and the gate.

import { SPACING } from '../../sim/garage/district/streets.ts';
import type { Guidance } from '../../sim/garage/guidance.ts';
import { GATE } from '../../sim/garage/premises.ts';
import { apart, type Point } from '../../sim/garage/shape.ts';
import { SIDES } from '../../sim/track/track.ts';
import { STREETS } from '../../sim/tuning/streets.ts';
import { reaches } from '../camera/camera.ts';
import { sharedMarks } from '../effects/marks.ts';
import { SUN } from '../paint/easel.ts';
import { AMBER, CREAM, RED } from '../paint/palette.ts';
import { times } from '../paint/shapes.ts';
import { type Pen, SHADE, type Tint, tint } from '../stage/pen.ts';

export const SHORT_CUT = '#6cc8f0';
const [ROUTE, CUT] = [tint(AMBER), tint(SHORT_CUT)];
/** Waypoints of the route that are marked. */
const MARKED = 30;

function drawTrail(
  pen: Pen,
  path: readonly Point[],
  car: Point,
  color: Tint,
  mark: 'chevron' | 'dot',
  size: number,
): void {
  for (const [n, at] of path.entries()) {
    if (!reaches(pen.bounds, at.x, at.y, 4)) continue;
    const [before = at, after = at] = [path[n - 1], path[n + 1]];
    const heading = Math.atan2(after.y - before.y, after.x - before.x);
    const opacity = Math.min(0.9, Math.max(0, apart(at, car) / SPACING - 0.6));
    pen.sprite(
      sharedMarks()[mark],
      at.x + 0.15,
      at.y - 0.15,
      size,
      size * (mark === 'dot' ? 1 : 1.3),
      heading,
      SHADE,
      opacity / 2,
    );
    pen.sprite(sharedMarks()[mark], at.x, at.y, size, size * (mark === 'dot' ? 1 : 1.3), heading, color, opacity);
  }
}

export function drawGuidance(pen: Pen, { path, shortCut }: Guidance, car: Point, stop: Point, clock: number): void {
  const { glow, ring } = sharedMarks();
  const across = STREETS.checkpoint * 2;
  pen.sprite(glow, stop.x, stop.y, across * 1.2, across * 1.2, 0, tint(AMBER, 0.4), 0.4);
  pen.sprite(ring, stop.x, stop.y, across, across, clock, ROUTE, 0.9);
  if (shortCut) drawTrail(pen, shortCut.path, car, CUT, 'dot', 1.3);
  drawTrail(pen, path.slice(0, MARKED), car, ROUTE, 'chevron', 1.8);
}

/** Two striped arms, which draw back toward their posts as `open` goes from 0 to 1. */
export function drawGate(pen: Pen, open: number): void {
  const { solid } = sharedMarks();
  const half = GATE.width / 2;
  const stripe = (half * (1 - open * 0.88)) / 6;
  for (const side of SIDES) {
    pen.sprite(solid, GATE.x + SUN[0], side * (half - stripe * 3) + SUN[1], 0.45, stripe * 6, 0, SHADE, 0.35);
    times(6, (i) =>
      pen.sprite(solid, GATE.x, side * (half - (i + 0.5) * stripe), 0.5, stripe, 0, tint(i % 2 ? RED : CREAM)),
    );
    pen.sprite(solid, GATE.x, side * half, 1.1, 1.1, 0, tint('#39405c'));
    pen.sprite(sharedMarks().glow, GATE.x, side * half, 1.5, 1.5, 0, tint(open > 0.5 ? '#6fdca8' : '#ff5a45'));
  }
}
