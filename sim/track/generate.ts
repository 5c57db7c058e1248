// Deals a hand of features, bends and stretches them into a closed lap, and deals again until that looks designed.
import { between, chance, pick, type Random, seeded, shuffled } from '../math/random.ts';
import { cos, DEGREE, sin, TAU } from '../math/trig.ts';
import { GENERATOR } from '../tuning/circuit.ts';
import { EXTRAS, FAST_CORNERS, type Feature, OPENINGS } from '../tuning/circuit-features.ts';
import { type Leg, lapLength, pave, trace } from './layout.ts';
import { circuitName } from './names.ts';
import { type Circuit, LANDSCAPES } from './track.ts';

/** A leg whose straight may be stretched: by more, the more `give` it has. */
interface Draft extends Leg {
  readonly give: number;
  readonly shortest: number;
}

/** The spacing at which a layout is checked, m. */
const SKETCH_STEP = 18;
/** Before giving up on a hand, and on one order of it. */
const TRIES = { orders: 150, mirrorings: 8 } as const;

function dealHand(stream: Random): Feature[] {
  const { first, slow, flicks } = pick(stream, OPENINGS);
  const oneOf = (features: readonly Feature[]) => (features.length > 1 ? pick(stream, features) : features[0]);
  const essentials = [slow, flicks, FAST_CORNERS].map(oneOf);
  return [first, ...essentials, ...Array.from({ length: pick(stream, EXTRAS.counts) }, () => oneOf(EXTRAS.features))];
}

function shape(stream: Random, { corners, reversible }: Feature): Leg[] {
  const legs = corners.map(({ straight, degrees, radius }) => ({
    straight: between(stream, straight?.[0] ?? 0, straight?.[1] ?? 0),
    turn: between(stream, degrees[0], degrees[1]) * DEGREE,
    radius: between(stream, radius[0], radius[1]),
  }));
  return reversible && !chance(stream, 0.5) ? legs.reverse() : legs;
}

/** The hand in a fresh order, with turns that add up to one lap to the left. */
function arrange(stream: Random, [first, ...rest]: readonly Feature[]): Draft[] | undefined {
  const features = [first, ...shuffled(stream, rest)].map((feature) => shape(stream, feature));
  for (let tries = 0; tries < TRIES.mirrorings; tries++) {
    const sides = features.map(() => (chance(stream, GENERATOR.withTheLap) ? 1 : -1));
    let turned = 0;
    let swept = 0;
    features.forEach((legs, index) => {
      for (const { turn } of legs) {
        turned += sides[index] * turn;
        swept += Math.abs(turn);
      }
    });
    const bending = (TAU - turned) / swept;
    if (Math.abs(bending) > GENERATOR.bending) continue;

    const back = 1 + Math.floor(between(stream, 0, features.length - 1));
    return features.flatMap((legs, index) => {
      const [shortest, longest] =
        index === 0 ? GENERATOR.mainStraight : index === back ? GENERATOR.backStraight : GENERATOR.link;
      return legs.map(({ straight, turn, radius }, k) => ({
        straight: k === 0 ? between(stream, shortest, longest) : straight,
        turn: sides[index] * turn + bending * Math.abs(turn),
        radius,
        give: k > 0 ? 0 : index === 0 ? GENERATOR.mainStraightGive : 1,
        shortest: k > 0 ? 0 : shortest,
      }));
    });
  }
  return undefined;
}

/** Changes the straights as little as will bring the lap back to its start. False if one ends up too short. */
function close(legs: readonly Draft[]): boolean {
  let [heading, dirX, dirY, gapX, gapY, xx, xy, yy] = [0, 1, 0, 0, 0, 0, 0, 0];
  const directions = legs.map(({ straight, turn, radius, give }) => {
    const x = dirX;
    const y = dirY;
    heading += turn;
    dirX = cos(heading);
    dirY = sin(heading);
    gapX += straight * x + Math.sign(turn) * radius * (dirY - y);
    gapY += straight * y - Math.sign(turn) * radius * (dirX - x);
    xx += give * x * x;
    xy += give * x * y;
    yy += give * y * y;
    return { x, y };
  });
  const pullX = (xy * gapY - yy * gapX) / (xx * yy - xy * xy);
  const pullY = (xy * gapX - xx * gapY) / (xx * yy - xy * xy);
  return legs.every((leg, i) => {
    leg.straight += leg.give * (directions[i].x * pullX + directions[i].y * pullY);
    return leg.straight >= leg.shortest;
  });
}

/** The right length, compact but not round, and nowhere too close to itself. */
function looksDesigned(legs: readonly Leg[]): boolean {
  const length = lapLength(legs);
  if (length < GENERATOR.length[0] || length > GENERATOR.length[1]) return false;
  const { x, y } = trace(legs, SKETCH_STEP);
  const count = x.length;
  const neighbours = Math.ceil((2 * GENERATOR.separation) / SKETCH_STEP);
  const widest = GENERATOR.sprawl * length;
  let area = 0;
  for (let i = 0; i < count; i++) {
    area += (x[i] * y[(i + 1) % count] - y[i] * x[(i + 1) % count]) / 2;
    const byThePits = Math.abs(i * SKETCH_STEP - GENERATOR.startLine) < GENERATOR.paddockReach;
    const closest = byThePits ? GENERATOR.paddock : GENERATOR.separation;
    for (let j = i + neighbours; j < Math.min(count, count + i - neighbours); j++) {
      const squared = (x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]);
      if (squared < closest * closest || squared > widest * widest) return false;
    }
  }
  return area < (GENERATOR.roundness * length * length) / (2 * TAU);
}

function design(stream: Random): Leg[] {
  for (;;) {
    const hand = dealHand(stream);
    for (let tries = 0; tries < TRIES.orders; tries++) {
      const legs = arrange(stream, hand);
      if (legs && close(legs) && looksDesigned(legs)) return legs;
    }
  }
}

/** The same seed always gives the same circuit. */
export function generateCircuit(seed: number): Circuit {
  const stream = seeded(seed, Math.floor(seed / 0x1_0000_0000));
  const landscape = pick(stream, LANDSCAPES);
  const name = circuitName(stream, landscape);
  const direction = pick(stream, [1, -1]);
  const width = between(stream, ...GENERATOR.width);
  // Screens are wider than they are tall, so the main straight runs more across than up.
  const heading = between(stream, -0.5, 0.5) + pick(stream, [0, Math.PI]);
  const legs = design(stream).map((leg) => ({ ...leg, turn: direction * leg.turn }));
  return { name, landscape, points: pave(legs, width, heading) };
}
