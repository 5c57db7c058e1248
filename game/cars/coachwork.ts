// Paints the parts of a car on an easel's top layer, pointing along x. They are lit from straight above, since they turn.
import { SIDES } from '../../sim/track/track.ts';
import type { Brush } from '../paint/brush.ts';
import type { Easel } from '../paint/easel.ts';
import { CARBON, CAUTION, fade, INK, lit, mix, PRIMER, STEEL, SUNLIGHT } from '../paint/palette.ts';
import { arc, mirrored, type Outline, pathOf, rectangle, rounded, spots, times } from '../paint/shapes.ts';
import { type Body, enginePlace, type Panel } from './bodies.ts';
import type { Livery } from './livery.ts';
import type { Scars } from './scars.ts';

interface Coachwork {
  readonly body: Body;
  readonly livery: Livery;
  readonly scars: Scars;
}

function stripes(brush: Brush, { trim, design }: Livery, narrow = 1): void {
  const band = (middle: number, width: number) => brush.box(-3, (middle - width / 2) * narrow, 6, width * narrow, trim);
  const pattern = Math.floor(design / 6) % 5;
  if (pattern === 0) for (const side of SIDES) band(side * 0.17, 0.18);
  if (pattern === 1) for (const side of [0, 1, -1]) band(side * 0.36, side ? 0.06 : 0.44);
  if (pattern === 2) for (const middle of [0.4, 0.13]) band(middle, middle * 0.75);
  if (pattern === 4) for (const side of SIDES) band(side * 0.82, 0.2);
  if (pattern === 3) {
    brush.fill(mirrored(spots(2.1, 0, 1, 1.1, 0.55, 1.1, 1.6, 0)), trim);
    brush.fill(mirrored(spots(-1.2, 0, -1.8, 1.1, -2.2, 1.1, -1.6, 0)), trim);
  }
}

/** A crash bites into the outline itself, so that damage reads in silhouette. */
function outlineOf({ body, scars }: Coachwork): Outline {
  const nose = body.half[0][0];
  return mirrored(body.half).flatMap((spot, i) => {
    if (!body.glass) return [spot];
    if (scars.dents > 2 && i === 1) return spots(nose - 0.05, 0.05, nose - 0.8, 0.2, nose - 0.6, 0.55, nose - 1, 0.6);
    return scars.dents > 3 && i === body.half.length + 1 ? spots(0.6 - nose, -0.4, 0.7 - nose, -0.7) : [spot];
  });
}

function wear(easel: Easel, { body, livery, scars }: Coachwork): void {
  const { top } = easel;
  const nose = body.half[0][0];
  const panels = [
    rectangle(0.5, -1.1, nose - 0.9, 0.85),
    rectangle(-2, 0.4, 1.3, 0.8),
    rectangle(0.9, -0.2, nose - 1.1, 0.8),
    rectangle(-1.1, -1.1, 1.4, 0.62),
  ];
  for (const panel of panels.slice(0, scars.primer)) {
    top.fill(panel, lit(PRIMER, easel.between(-0.2, 0.1)));
    top.line(pathOf(panel), '#3c404c', 0.035);
    for (const [x, y] of [panel[0], panel[3]])
      times(4, (i) => top.dot(x + 0.15 + i * 0.3, y + (y > panel[0][1] ? -0.1 : 0.1), 0.028, CARBON));
  }
  times(scars.welds, (i) => {
    easel.seed(livery.design, i);
    const [end, side] = [easel.pick(SIDES), easel.pick(SIDES)];
    const [x, y] = body.glass
      ? [end * easel.between(0.9, nose - 0.5), side * easel.between(0.5, 0.72)]
      : [easel.between(-0.9, 0.3), side * 0.52];
    easel.at(x, y, easel.about(0.7), () => {
      top.box(-0.28, -0.12, 0.56, 0.24, mix(livery.color, PRIMER, 0.6), 0.1);
      top.box(-0.24, -0.02, 0.48, 0.04, '#3c404c');
      times(4, (stitch) => top.box(stitch * 0.12 - 0.195, -0.07, 0.03, 0.14, '#3c404c'));
    });
  });
  easel.seed(livery.design);
  times(scars.dents * 7, () => {
    const [x, y] = [easel.about(nose), easel.pick(SIDES) * easel.between(0.45, 0.9)];
    top.line(
      spots(x, y, x + easel.between(0.2, 0.7), y + easel.about(0.06)),
      easel.pick(['#e9e6dccc', '#161a3399']),
      0.04,
    );
  });
  if (scars.soot) top.glow(enginePlace(body), 0, 0.9, '#0e0c12', scars.soot * 0.36, 0.6);
  if (scars.dents > 1)
    for (const side of SIDES)
      top.line(spots(nose - 0.95, -0.55 - side * 0.2, nose - 0.45, side * 0.2 - 0.55), '#d5d6d2', 0.11);
  for (const end of SIDES.slice(0, Math.max(0, scars.dents - 2))) {
    top.glow(end * (nose - 0.8), end / 2, 0.95, '#0e0c12', 0.85, 0.6);
    times(9, (i) => {
      const crease = easel.blob(end * (nose - easel.between(0.45, 1.35)), end * easel.between(0.05, 0.85), 0.2, 3, 0.5);
      top.fill(crease, i % 3 ? lit(livery.color, -easel.between(0.2, 0.7)) : '#dcdcd8');
    });
  }
}

function saloonDetails(top: Brush, { body, scars }: Coachwork, [screen]: Panel): void {
  const nose = body.half[0][0];
  for (const side of SIDES) {
    for (const axle of body.axles) top.glow(axle, side * (body.wheelOffset - 0.16), 0.62, SUNLIGHT, 0.3, 0.13);
    top.line(spots(screen - 0.1, side * 0.64, nose - 0.6, side * 0.56, nose - 0.22, side * 0.36), '#161a3355', 0.03);
    if (body.wing) times(3, (i) => top.box(body.axles[0] - 0.32 + i * 0.13, side * 0.76 - 0.1, 0.05, 0.2, '#161a3388'));
    top.box(-nose - 0.02, side * 0.56 - 0.24, 0.17, 0.48, '#c8281e');
    if (scars.dents > 2 && side > 0) continue;
    const lamp = spots(
      nose - 0.1,
      side * 0.42,
      nose - 0.22,
      side * 0.72,
      nose - 0.5,
      side * 0.8,
      nose - 0.33,
      side * 0.5,
    );
    top.line(pathOf(lamp), CARBON, 0.05);
    top.fill(lamp, '#fffbe6');
  }
  if (body.louvres) times(5, (i) => top.box(-0.95 - i * 0.17, -0.42 + i * 0.02, 0.08, 0.84 - i * 0.04, '#161a33bb'));
}

/** The floor, suspension and front wing of a single-seater. */
function underpinnings(top: Brush, { body, livery, scars }: Coachwork): void {
  top.fill(mirrored(spots(0.95, 0.3, 0.6, 0.88, -1.15, 0.88, -1.25, 0.5, -2.3, 0.45)), CARBON);
  for (const side of SIDES) {
    for (const axle of body.axles)
      top.line(spots(axle + 0.35, side * 0.15, axle, side * 0.66, axle - 0.35, side * 0.15), CARBON, 0.07);
    const tip = side * (scars.dents > 2 && side > 0 ? 0.42 : 0.96);
    top.fill(spots(2.72, 0, 2.5, tip, 2.02, tip, 2.12, 0), CARBON);
    top.fill(spots(2.7, 0, 2.48, tip, 2.12, tip, 2.26, 0), scars.primer && side < 0 ? PRIMER : livery.color);
    top.box(2, tip - 0.045, 0.54, 0.09, livery.trim);
  }
}

export function paintShell(easel: Easel, coachwork: Coachwork): void {
  const { top } = easel;
  const { body, livery, scars } = coachwork;
  const nose = body.half[0][0];
  const shell = rounded(outlineOf(coachwork));
  easel.seed(livery.design);
  if (!body.glass) underpinnings(top, coachwork);
  else if (body.wing && scars.dents < 3) top.box(nose - 0.72, -0.93, 0.76, 1.86, CARBON, [0.1, 0.5, 0.5, 0.1]);
  top.line(shell, lit(livery.color, -0.8), body.glass ? 0.11 : 0.06);
  top.fill(shell, livery.color);
  top.inside(shell, () => {
    stripes(top, livery, body.glass ? 1 : 0.4);
    top.fill(shell, top.ramp(0, -1, 0, 1, ...times(8, (i) => fade('#161a33', i % 7 ? 0 : 0.3))));
    if (body.glass) saloonDetails(top, coachwork, body.glass);
    else for (const side of SIDES) top.glow(-0.3, side * 0.5, 0.7, SUNLIGHT, 0.4, 0.13);
    wear(easel, coachwork);
  });
  if (!body.glass) return;
  for (const side of SIDES)
    top.box(body.glass[0] - 0.42, side * (body.wheelOffset + 0.1) - 0.1, 0.15, 0.2, lit(livery.trim, -0.1), 0.06);
  if (scars.dents < 3) return;
  const bumper = spots(nose - 0.1, 0, nose + 0.05, 0.7, nose - 0.35, 1.3);
  top.line(bumper, CARBON, 0.24);
  top.line(bumper, livery.color, 0.13);
}

const panelShape = ([front, back, half]: Panel, bow: number): Path2D =>
  rounded(
    mirrored(
      spots(
        front + 0.04,
        half * 0.4,
        front - bow,
        half,
        front - bow - 0.12,
        half,
        back + 0.3,
        half * 0.94,
        back + 0.04,
        half * 0.86,
        back - 0.03,
        half * 0.35,
      ),
    ),
  );

function helmet(top: Brush, x: number, y: number, color: string): void {
  top.dot(x, y, 0.23, CARBON);
  top.dot(x, y, 0.2, color);
  top.line(arc(x, y, 0.16, -0.9, 0.9), CARBON, 0.09);
}

/** What stands above the shell, and so sways further as the car rolls: the cabin or cockpit, and the rear wing. */
export function paintCabin({ top }: Easel, { body, livery, scars }: Coachwork): void {
  const { glass, roof } = body;
  if (glass) {
    const windows = panelShape(glass, 0.2);
    top.line(windows, lit(livery.color, -0.6), 0.06);
    top.fill(windows, roof ? top.ramp(0.6, 1, -0.6, -1, '#4f7c98', '#1b2a40', '#121828') : '#23202a');
    top.inside(windows, () => {
      if (!roof) return top.box(glass[0] - 0.36, -1, 0.5, 2, '#9cc6d8cc');
      top.fill(spots(glass[0], 0.42, glass[0], 0.2, roof[0], 0.02, roof[0], 0.34), '#d6ecf455');
      if (scars.dents > 2)
        times(5, (i) =>
          top.line(
            spots(glass[0] - 0.3, -0.25, glass[0] - 0.3 + Math.cos(i * 1.4) / 2, Math.sin(i * 1.4) / 2 - 0.25),
            '#d6ecf4aa',
            0.03,
          ),
        );
      for (const side of SIDES) {
        top.line(spots(roof[0] - 0.08, side * roof[2] * 0.9, glass[0] - 0.2, side * glass[2]), livery.color, 0.07);
        top.line(spots(roof[1] + 0.1, side * roof[2] * 0.8, glass[1], side * glass[2]), livery.color, 0.13);
      }
    });
    if (roof) {
      top.fill(panelShape(roof, 0.08), lit(livery.color, 0.12));
      top.inside(panelShape(roof, 0.08), () => stripes(top, livery));
    } else {
      for (const side of SIDES) top.box(-0.88, side * 0.32 - 0.23, 0.85, 0.46, '#8a5236', 0.12);
      top.line(spots(-1.02, -0.52, -1.02, 0.52), STEEL, 0.08);
      if (!livery.empty) helmet(top, -0.42, 0.32, CAUTION);
    }
  } else {
    top.box(-0.2, -0.23, 1, 0.46, '#101018', 0.22);
    if (!livery.empty) helmet(top, 0.12, 0, livery.trim);
    top.line(arc(0.28, 0, 0.3, -2, 2), lit(livery.color, 0.3), 0.06);
  }
  if (!body.wing) return;
  const [tail, half] = glass ? [-2.32, 0.96] : [-2.7, 0.66];
  top.box(tail, -half, 0.62, half * 2, '#161a33cc');
  top.box(tail + 0.09, -half, 0.38, half * 2, scars.primer > 3 ? PRIMER : lit(livery.color, -0.06));
  top.box(tail + 0.41, -half, 0.06, half * 2, '#fff0c266');
  for (const side of SIDES) top.box(tail, side * half - 0.045, 0.6, 0.09, livery.trim);
}

/** The number on its plate, upright, in a metre square. */
export function paintNumber({ top }: Easel, { number }: Livery): void {
  top.box(-0.47, -0.47, 0.94, 0.94, '#fffaf0', 0.36);
  top.text(String(number), 0, 0, 0.92, INK, 0, '700', 0.8);
}

/** One wheel, filling a box of the given size. */
export function paintWheel(brush: Brush, x: number, y: number, length: number, width: number): void {
  const rubber = brush.ramp(x - length / 2, 0, x + length / 2, 0, '#0d0e14', '#40404b', '#0d0e14');
  brush.box(x - length / 2, y - width / 2, length, width, rubber, width / 4);
}
