import { gripShare, limitsOf } from '../../sim/drivers/pace.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { brakingEnvelope } from '../../sim/track/speed-profile.ts';
import { CLASSES } from '../../sim/tuning/classes.ts';
import { STEERING } from '../../sim/tuning/steering.ts';

/** The line is worked out again in steps of this much grip. */
const STEP = 0.025;

/** The speeds that the braking line shows. They fall as the car wears. */
export class BrakingLine {
  private share = 0;
  private speeds: Float64Array | undefined;

  speedsFor({ setup, track }: RaceView, car: CarView): Float64Array {
    const share = Math.floor(gripShare(car.condition.level, car.compound, car.tread) / STEP) * STEP;
    if (!this.speeds || share !== this.share) {
      const limits = limitsOf(CLASSES[setup.carClass], share * STEERING.lineCornering, share * STEERING.lineBraking);
      this.speeds = brakingEnvelope(track.line, limits);
      this.share = share;
    }
    return this.speeds;
  }
}
