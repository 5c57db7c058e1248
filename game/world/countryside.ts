// The land beyond the walls: its soil, tufts and trails, and everything that grows wherever there is room.
import type { Easel } from '../paint/easel.ts';
import { fade, SNOW_WHITE } from '../paint/palette.ts';
import { type Plant, plant, SHADOW_REACH } from '../paint/props/plants.ts';
import { type Outline, pathOf, rounded, type Spot, spots, times } from '../paint/shapes.ts';
import { wash } from '../paint/wash.ts';
import { type Country, woodAt } from './landscapes.ts';
import { type Plots, SIGHT } from './plots.ts';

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

export function paintLand(easel: Easel, { soil, tufts, rippled, snow }: Country): void {
  wash(easel, soil);
  const { ground } = easel;
  // The wash is soft, so drifts along the snow line give it an edge.
  if (snow && easel.scale > 5) {
    eachSquare(easel, 1.5, 3, 0, (x, y) => {
      const depth = snow(x, y);
      if (depth > 0.075 || depth < -0.1 || (depth < 0.015 && !easel.chance(0.12))) return;
      const radius = easel.between(0.6, 1.1) + Math.max(-0.4, depth * 14);
      ground.fill(easel.blob(x + easel.about(0.6), y + easel.about(0.6), radius, 9, 0.2), SNOW_WHITE);
    });
  }
  if (easel.scale < 5) return;
  eachSquare(easel, SWARD, 4, 0, (west, south) => {
    if (snow && snow(west + SWARD / 2, south + SWARD / 2) > 0.05) return;
    const [x, y, petal] = [west + easel.between(0, SWARD), south + easel.between(0, SWARD), easel.pick(tufts.slice(2))];
    times(easel.pick([0, 8, 14]), () => ground.box(x + easel.about(1.9), y + easel.about(1.3), 0.16, 0.16, petal));
    times(rippled ? 9 : 5, (i) => {
      const [u, v] = [west + easel.between(0, SWARD), south + easel.between(0, SWARD)];
      if (!rippled) return ground.fill(easel.blob(u, v, easel.between(0.5, 1.9), 9, 0.35), fade(tufts[i % 2], 0.09));
      times(3, (k) => {
        const ripple = times(
          6,
          (step): Spot => [u + k * 0.6 + step * 0.3 + Math.sin(step + u) * 0.16, v + step * 0.5 - k * 0.2],
        );
        ground.line(ripple, fade(tufts[1], 0.12), 0.14);
        ground.line(easel.lifted(ripple, -0.09), fade(tufts[0], 0.22), 0.14);
      });
    });
    times(easel.scale > 8 && !rippled ? 80 : 20, (i) => {
      const [u, v, tall] = [west + easel.between(0, SWARD), south + easel.between(0, SWARD), easel.between(0.25, 0.5)];
      ground.fill(
        spots(u - 0.1, v, u - 0.2, v + tall * 0.8, u, v + 0.12, u + 0.14, v + tall, u + 0.14, v),
        tufts[i % 2],
      );
    });
  });
}

export function paintTrail(easel: Easel, trail: Outline, color: string): void {
  if (!trail.some((spot) => easel.shows(...spot, 12))) return;
  const { ground } = easel;
  const path = pathOf(trail, false);
  for (const end of [trail[0], trail[trail.length - 1]]) {
    easel.seed(...end);
    const turning = rounded(easel.blob(...end, 4));
    ground.line(turning, fade(color, 0.3), 1.2);
    ground.fill(turning, color);
  }
  ground.line(path, fade(color, 0.3), 4);
  ground.line(path, color, 2.8);
  ground.line(path, '#6f573f2c', 1.7);
  ground.line(path, color, 0.9);
  if (easel.scale < 5) return;
  for (const spot of trail) {
    if (!easel.shows(...spot, 4)) continue;
    easel.seed(...spot);
    times(26, (i) =>
      ground.box(spot[0] + easel.about(1.7), spot[1] + easel.about(1.7), 0.14, 0.14, i % 2 ? '#fff0c266' : '#4a3a2c44'),
    );
  }
}

export function paintWoods(
  easel: Easel,
  plots: Plots,
  country: Country,
  giants: readonly { x: number; y: number; radius: number }[] = [],
): void {
  // From far above, fewer and larger trees look the same and cost far less.
  const coarse = Math.max(1, 0.68 / easel.scale);
  const spacing = SPACING * coarse;
  const standing: { kind: Plant; x: number; y: number; radius: number }[] = [];
  for (const giant of giants) {
    if (easel.shows(giant.x, giant.y, giant.radius * (SHADOW_REACH + 1)))
      standing.push({ ...giant, kind: country.giants[Math.floor(giant.radius * 100) % country.giants.length] });
  }
  eachSquare(easel, spacing, TALLEST * 1.5 * coarse, TALLEST * SHADOW_REACH * coarse, (west, south) => {
    const [x, y] = [west + easel.between(0.1, 0.9) * spacing, south + easel.between(0.1, 0.9) * spacing];
    const clearance = plots.clearance(x, y);
    // Copses gather round whatever has been built, so that no open field lies in a driver's view.
    const depth = woodAt(x, y) + country.wooded + easel.about(0.08) + (clearance < SIGHT ? 0.14 : 0);
    const tall = depth > 0 ? easel.chance(0.86 + country.wooded * 5) : easel.chance(0.012);
    if (!tall && (easel.scale < 1 || !easel.chance(depth > -0.14 ? 0.5 : country.scrubby))) return;
    const wanted = tall
      ? easel.between(2.5, Math.min(TALLEST, 4 + Math.abs(depth) * 5)) * coarse
      : easel.between(0.7, 1.6);
    const radius = Math.min(wanted, clearance * 1.1);
    if (radius > wanted * 0.55)
      standing.push({ kind: easel.pick(tall ? country.trees(x, y) : country.scrub), x, y, radius });
  });
  for (const { kind, x, y, radius } of standing.sort((a, b) => a.radius - b.radius)) plant(easel, kind, x, y, radius);
}
