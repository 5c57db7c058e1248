// What bending and lengthening a line at each sample costs in lap time.
import { RACING_LINE } from '../tuning/line.ts';
import { after, before } from './loop.ts';
import { cornerSpeedSquared, tightestSample } from './speed-profile.ts';
import type { RacingLine } from './track.ts';

/** One sweep round the lap: speeding up forwards, or braking backwards. */
interface Sweep {
  /** The speed at each sample, squared. */
  readonly squared: Float64Array;
  /** How much of a change in the squared speed at the sample before reaches this one. */
  readonly carried: Float64Array;
  /** How much squared speed is lost here per unit of squared curvature. */
  readonly lost: Float64Array;
}

interface LineCosts {
  /** Seconds per metre, per unit of squared curvature. */
  readonly bending: Float64Array;
  /** Seconds per metre. */
  readonly length: Float64Array;
  readonly driving: Sweep;
  readonly braking: Sweep;
}

const { grip, power, topSpeed } = RACING_LINE;
/** Just under 1, so that rounding cannot lift a car that is at its limit off it. */
const AT_THE_LIMIT = 0.9999;

export function lineCosts(count: number): LineCosts {
  const zeros = () => new Float64Array(count);
  const sweep = () => ({ squared: zeros(), carried: zeros(), lost: zeros() });
  return { bending: zeros(), length: zeros(), driving: sweep(), braking: sweep() };
}

/** Cornering and changing speed share one circle of grip. Each step is solved for the speed at its end. */
function runSweep({ curvature, span }: RacingLine, slowest: number, forwards: boolean, sweep: Sweep): void {
  const count = curvature.length;
  let squared = Math.min(topSpeed * topSpeed, cornerSpeedSquared(curvature[slowest], grip, 0));
  for (let left = count, i = slowest; left > 0; left--, i = forwards ? after(i, count) : before(i, count)) {
    const bend = curvature[i] * curvature[i];
    const twice = 2 * span[forwards ? before(i, count) : i];
    let reached: number;
    let carried = 0;
    if (squared * squared * bend >= AT_THE_LIMIT * grip * grip) reached = grip / Math.sqrt(bend);
    else {
      const stiffness = 1 + twice * twice * bend;
      const root = Math.sqrt(grip * grip * stiffness - bend * squared * squared);
      reached = (squared + twice * root) / stiffness;
      carried = (1 - (twice * bend * squared) / root) / stiffness;
    }
    let lost = bend > 1e-12 ? ((1 - carried) * reached) / (2 * bend) : 0;
    if (forwards) {
      const powered = (twice * power) / Math.sqrt(squared);
      if (squared + powered < reached) {
        reached = squared + powered;
        carried = 1 - powered / (2 * squared);
        lost = 0;
      }
    }
    if (reached > topSpeed * topSpeed) {
      reached = topSpeed * topSpeed;
      carried = lost = 0;
    }
    sweep.squared[i] = squared = reached;
    sweep.carried[i] = carried;
    sweep.lost[i] = lost;
  }
}

/** Walks a sweep against its direction, adding up the time that a little more speed at each sample would save. */
function traceBack({ span }: RacingLine, slowest: number, forwards: boolean, costs: LineCosts): void {
  const [sweep, other] = forwards ? [costs.driving, costs.braking] : [costs.braking, costs.driving];
  const count = span.length;
  let saving = 0;
  const back = forwards ? before : after;
  for (let left = count, i = back(slowest, count); left > 0; left--, i = back(i, count)) {
    const squared = sweep.squared[i];
    if (forwards ? squared <= other.squared[i] : squared < other.squared[i]) {
      const pace = 1 / Math.sqrt(squared);
      saving += (span[i] * pace) / (2 * squared);
      costs.length[i] += pace;
    }
    const previous = back(i, count);
    const segment = forwards ? previous : i;
    costs.bending[i] += (saving * sweep.lost[i]) / span[i];
    saving *= sweep.carried[i];
    costs.length[segment] -= (saving * (squared - sweep.squared[previous])) / span[segment];
  }
}

/** Fills `costs` with the derivatives of the lap time of the car in `RACING_LINE`. */
export function priceLine(line: RacingLine, costs: LineCosts): void {
  const slowest = tightestSample(line.curvature);
  costs.bending.fill(0);
  costs.length.fill(0);
  runSweep(line, slowest, true, costs.driving);
  runSweep(line, slowest, false, costs.braking);
  traceBack(line, slowest, true, costs);
  traceBack(line, slowest, false, costs);
}
