// The quickest way round. Each round prices the bending and the length of the line in lap time, then takes one Newton
// step towards the line that is cheapest at those prices, while an interior-point barrier holds it inside the edges.
import { lerp, magnitude } from '../math/scalar.ts';
import { RACING_LINE } from '../tuning/line.ts';
import type { CentreLine } from './centre-line.ts';
import { lineCosts, priceLine } from './line-costs.ts';
import { after, before, blur, leastNearby, limitSlope, perSample } from './loop.ts';
import { type RingSystem, ringSystem, solveRing } from './ring-system.ts';
import type { RacingLine } from './track.ts';

/** A line as it is being drawn, with the unit vector of each of its segments. */
interface Draft extends RacingLine {
  readonly alongX: Float64Array;
  readonly alongY: Float64Array;
}

/** One edge of the corridor. `side * (limit - offset)` is the line's clearance, and `push` the force that keeps it. */
interface Barrier {
  readonly side: number;
  readonly limit: Float64Array;
  readonly push: Float64Array;
}

/** The corridor is never narrower than twice this, whatever the margin, m. */
const SLIVER = 0.02;
/** The share of its clearance that the line may use up in one step. */
const BOLDNESS = 0.9;
/** Where an edge cuts a step short, the share taken recovers by this much a sample, so that no kink is left. */
const RECOVERY = 0.015;
/** The barrier's strength, in seconds a sample. It fades each round, letting the line up to the edges. */
const BARRIER = { first: 3e-3, fade: 0.7, last: 5e-6 } as const;
/** Prices are flat for the first rounds, which find the least curved line, and fixed for the last, which settle it. */
const FLAT = { rounds: 4, bending: 3, length: 0.005 } as const;
const SETTLING_ROUNDS = 3;
/** How far prices move towards those of the current line in the first and the last round. Faster, and they swing. */
const LEARNING = { first: 0.13, last: 0.02 } as const;

function measure({ x, y, dirX, dirY, count }: CentreLine, { offset, curvature, span, alongX, alongY }: Draft): void {
  for (let i = 0; i < count; i++) {
    const to = after(i, count);
    const dx = x[to] - x[i] - dirY[to] * offset[to] + dirY[i] * offset[i];
    const dy = y[to] - y[i] + dirX[to] * offset[to] - dirX[i] * offset[i];
    span[i] = magnitude(dx, dy);
    alongX[i] = dx / span[i];
    alongY[i] = dy / span[i];
  }
  for (let i = 0; i < count; i++) {
    const from = before(i, count);
    curvature[i] = (2 * (alongX[from] * alongY[i] - alongY[from] * alongX[i])) / (span[from] + span[i]);
  }
}

/** Sets up the Gauss-Newton step that lowers the sum of `(bending * curvature² + length) * span`. */
function linearise(road: CentreLine, draft: Draft, bending: Float64Array, length: Float64Array, system: RingSystem) {
  const { dirX, dirY, count } = road;
  const { curvature, span, alongX, alongY } = draft;
  const { own, next, second, values } = system;
  for (const column of [own, next, second, values]) column.fill(0);
  for (let i = 0; i < count; i++) {
    const from = before(i, count);
    const to = after(i, count);
    // How each of the two segments that meet here turns and stretches as either of its ends moves left.
    const turnFrom = (alongX[from] * dirX[from] + alongY[from] * dirY[from]) / span[from];
    const turnIn = (alongX[from] * dirX[i] + alongY[from] * dirY[i]) / span[from];
    const turnOut = (alongX[i] * dirX[i] + alongY[i] * dirY[i]) / span[i];
    const turnTo = (alongX[i] * dirX[to] + alongY[i] * dirY[to]) / span[i];
    const stretchFrom = alongX[from] * dirY[from] - alongY[from] * dirX[from];
    const stretchIn = alongY[from] * dirX[i] - alongX[from] * dirY[i];
    const stretchOut = alongX[i] * dirY[i] - alongY[i] * dirX[i];
    const stretchTo = alongY[i] * dirX[to] - alongX[i] * dirY[to];

    const perMetre = 2 / (span[from] + span[i]);
    const half = curvature[i] / 2;
    const a = (turnFrom - half * stretchFrom) * perMetre;
    const b = (-turnIn - turnOut - half * (stretchIn + stretchOut)) * perMetre;
    const c = (turnTo - half * stretchTo) * perMetre;
    const weight = (2 * bending[i]) / perMetre;
    const tension = Math.abs(length[i]) * span[i];
    const pull = weight * curvature[i];
    own[from] += weight * a * a;
    own[i] += weight * b * b + tension * turnOut * turnOut;
    own[to] += weight * c * c + tension * turnTo * turnTo;
    next[from] += weight * a * b;
    next[i] += weight * b * c - tension * turnOut * turnTo;
    second[from] += weight * a * c;
    values[from] -= pull * a;
    values[i] -= pull * b + length[i] * stretchOut;
    values[to] -= pull * c + length[i] * stretchTo;
  }
}

function corridor({ left, right, count }: CentreLine, margin: number): [Barrier, Barrier] {
  const [leftmost, rightmost] = [left, right].map((widths) => leastNearby(widths, 1));
  const barrier = (side: number): Barrier => ({
    side,
    limit: perSample(count, (i) => {
      const half = Math.max(SLIVER, (leftmost[i] + rightmost[i]) / 2 - margin);
      return (leftmost[i] - rightmost[i]) / 2 + side * half;
    }),
    push: new Float64Array(count).fill(BARRIER.first / 5),
  });
  return [barrier(1), barrier(-1)];
}

/** Solves for the step with the barriers at `softness` (seconds a sample), and takes as much of it as fits. */
function stepWithin(
  barriers: Barrier[],
  softness: number,
  system: RingSystem,
  offset: Float64Array,
  shares: Float64Array,
): void {
  const count = offset.length;
  for (const { side, limit, push } of barriers) {
    for (let i = 0; i < count; i++) {
      const nearness = side / (limit[i] - offset[i]);
      system.own[i] += push[i] * nearness;
      system.values[i] -= side * softness * nearness;
    }
  }
  const step = solveRing(system);
  shares.fill(1);
  for (const { side, limit } of barriers) {
    for (let i = 0; i < count; i++) {
      const spare = BOLDNESS * side * (limit[i] - offset[i]);
      if (side * step[i] * shares[i] > spare) shares[i] = spare / (side * step[i]);
    }
  }
  limitSlope(shares, RECOVERY);
  for (const { side, limit, push } of barriers) {
    for (let i = 0; i < count; i++) {
      const balanced = (softness + push[i] * side * step[i]) / (side * (limit[i] - offset[i]));
      push[i] = Math.max(lerp(push[i], balanced, shares[i]), push[i] * (1 - BOLDNESS));
    }
  }
  for (let i = 0; i < count; i++) offset[i] += shares[i] * step[i];
}

/** `margin` is the distance that the line keeps from the edges, m. Where the road is too narrow, it keeps the middle. */
export function drawRacingLine(road: CentreLine, margin: number): RacingLine {
  const { count } = road;
  const zeros = () => new Float64Array(count);
  const barriers = corridor(road, margin);
  const offset = perSample(count, (i) => (barriers[0].limit[i] + barriers[1].limit[i]) / 2);
  const draft: Draft = { offset, curvature: zeros(), span: zeros(), alongX: zeros(), alongY: zeros() };
  const system = ringSystem(count);
  const shares = zeros();
  const costs = lineCosts(count);
  const bending = zeros().fill(FLAT.bending);
  const length = zeros().fill(FLAT.length);
  const { rounds, leastBendingCost, tightRadius, smoothing } = RACING_LINE;

  let softness: number = BARRIER.first;
  for (let round = 0; round < rounds; round++) {
    measure(road, draft);
    if (round >= FLAT.rounds && round < rounds - SETTLING_ROUNDS) {
      const learning = lerp(LEARNING.first, LEARNING.last, round / rounds);
      priceLine(draft, costs);
      blur(costs.bending, smoothing);
      for (let i = 0; i < count; i++) {
        const lock = draft.curvature[i] * tightRadius;
        bending[i] = lerp(bending[i], costs.bending[i] + leastBendingCost * (1 + lock * lock), learning);
        length[i] = lerp(length[i], costs.length[i], learning);
      }
    }
    linearise(road, draft, bending, length, system);
    stepWithin(barriers, softness, system, offset, shares);
    softness = Math.max(BARRIER.last, softness * BARRIER.fade);
  }
  measure(road, draft);
  return { offset, curvature: draft.curvature, span: draft.span };
}
