import { type BrakingLine, drawBrakingLine } from '../../sim/drivers/braking-line.ts';
import { gripShare } from '../../sim/drivers/pace.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';

/** The speeds are worked out again in steps of this much grip. */
const STEP = 0.01;

/** The braking line for the car as it is now: its speeds fall as the car wears. */
export class BrakingGuide {
  private readonly whenNew: BrakingLine;
  private worn: BrakingLine;
  private share = 1;

  constructor({ track, setup }: RaceView) {
    this.worn = this.whenNew = drawBrakingLine(track, setup.carClass);
  }

  guideFor({ condition, compound, tread }: CarView): BrakingLine {
    const share = Math.floor(gripShare(condition.level, compound, tread) / STEP) * STEP;
    const { line, speeds } = this.whenNew;
    if (share !== this.share) this.worn = { line, speeds: speeds.map((speed) => speed * Math.sqrt(share)) };
    this.share = share;
    return this.worn;
  }
}
