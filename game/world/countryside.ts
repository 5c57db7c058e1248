// The land beyond the walls: its soil, tufts and trails, and everything that grows wherever there is room.
import type { Easel } from '../paint/easel.ts';
import { fade } from '../paint/palette.ts';
import { type Plant, plant, SHADOW_REACH } from '../paint/props/plants.ts';
import { type Outline, pathOf, times } from '../paint/shapes.ts';
import { wash } from '../paint/wash.ts';
import { type Country, woodAt } from './landscapes.ts';
import type { Plots } from './plots.ts';

/** One plant at most stands in each square of this size, m. */
const SPACING = 5.6;
const TALLEST = 5.2;
/** Tufts are scattered a square of this size at a time, m. */
const SWARD = 12;

/** Visits the squares of a grid whose contents can show, with the easel seeded for each. Shadows reach south-east. */
function eachSquare(
  easel: Easel,
  size: number,
  margin: number,
  shadow: number,
  visit: (x: number, y: number) => void,
): void {
  const { west, south, east, north } = easel.bounds;
  for (let row = Math.floor((south - margin) / size); row * size < north + margin + shadow * 0.6; row++) {
    for (let column = Math.floor((west - margin - shadow) / size); column * size < east + margin; column++) {
      easel.seed(column, row, size);
      visit(column * size, row * size);
    }
  }
}

export function paintLand(easel: Easel, { soil, tufts }: Country): void {
  wash(easel, soil);
  if (easel.scale < 5) return;
  const { ground } = easel;
  eachSquare(easel, SWARD, 3, 0, (west, south) => {
    const [x, y, petal] = [west + easel.between(0, SWARD), south + easel.between(0, SWARD), easel.pick(tufts.slice(2))];
    times(easel.pick([0, 8, 14]), () => ground.box(x + easel.about(1.9), y + easel.about(1.3), 0.16, 0.16, petal));
    times(easel.scale > 8 ? 90 : 30, (i) =>
      ground.box(
        west + easel.between(0, SWARD),
        south + easel.between(0, SWARD),
        0.11,
        easel.between(0.2, 0.42),
        tufts[i % 2],
      ),
    );
  });
}

export function paintTrail(easel: Easel, trail: Outline, color: string): void {
  if (!trail.some((spot) => easel.shows(...spot, 12))) return;
  const { ground } = easel;
  const path = pathOf(trail, false);
  for (const end of [trail[0], trail[trail.length - 1]]) ground.glow(...end, 5, color, 1);
  ground.line(path, fade(color, 0.3), 4);
  ground.line(path, color, 2.8);
  ground.line(path, '#6f573f2c', 1.7);
  ground.line(path, color, 0.9);
}

export function paintWoods(easel: Easel, plots: Plots, country: Country): void {
  // From far above, fewer and larger trees look the same and cost far less.
  const coarse = Math.max(1, 0.68 / easel.scale);
  const spacing = SPACING * coarse;
  const standing: { kind: Plant; x: number; y: number; radius: number }[] = [];
  eachSquare(easel, spacing, TALLEST * 1.5 * coarse, TALLEST * SHADOW_REACH * coarse, (west, south) => {
    const [x, y] = [west + easel.between(0.1, 0.9) * spacing, south + easel.between(0.1, 0.9) * spacing];
    const depth = woodAt(x, y) + country.wooded + easel.about(0.08);
    const tall = depth > 0 ? easel.chance(0.86 + country.wooded * 5) : easel.chance(0.012);
    if (!tall && (easel.scale < 1 || !easel.chance(depth > -0.14 ? 0.5 : country.scrubby))) return;
    const wanted = tall
      ? easel.between(2.5, Math.min(TALLEST, 4 + Math.abs(depth) * 5)) * coarse
      : easel.between(0.7, 1.6);
    const radius = Math.min(wanted, plots.clearance(x, y) * 1.05);
    if (radius > wanted * 0.55)
      standing.push({ kind: easel.pick(tall ? country.trees(x, y) : country.scrub), x, y, radius });
  });
  for (const { kind, x, y, radius } of standing.sort((a, b) => a.radius - b.radius)) plant(easel, kind, x, y, radius);
}
