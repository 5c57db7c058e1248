import type { Controls } from '../../sim/car/controls.ts';
import { blendSights } from '../../sim/protocol/feed/blend.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import type { ControlLog } from './control-log.ts';

export type Step<C> = (car: C, controls: Readonly<Controls>) => void;

/** The player's own car, or person, ahead of the server: its exact state at one tick, stepped through the controls since. */
export class Predictor<C> {
  private readonly car: C;
  private readonly step: Step<C>;
  private readonly log: ControlLog;
  private readonly see: (car: C) => CarSight;
  private tick: number;

  /** It takes over `car`, which is the server's at `tick`. Make a new one from each state that arrives. */
  constructor(car: C, tick: number, step: Step<C>, log: ControlLog, see: (car: C) => CarSight) {
    this.see = see;
    this.car = car;
    this.tick = tick;
    this.step = step;
    this.log = log;
  }

  /** The step under way is tried on a copy, because its controls may still change. */
  sightAt(tick: number): CarSight {
    const { car, step, log, see } = this;
    while (this.tick + 1 <= tick) step(car, log.at(this.tick++));
    const next = structuredClone(car);
    step(next, log.at(this.tick));
    const sight = see(next);
    blendSights(sight, see(car), sight, Math.max(0, tick - this.tick));
    return sight;
  }
}
