// One session as its driver sees it: their own car predicted, and every other carried forward to the same tick.
import type { Controls } from '../../sim/car/controls.ts';
import { sightOf } from '../../sim/car/sight.ts';
import type { CarSpec } from '../../sim/car/spec.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import type { Timeline } from '../../sim/protocol/timeline.ts';
import type { OwnCar } from '../../sim/protocol/wire.ts';
import { type CircuitCar, createCourse, driveOnCourse } from '../../sim/race/course.ts';
import { TICK } from '../../sim/tuning/clock.ts';
import { ControlLog, type SendControls } from './control-log.ts';
import { EasedCar } from './eased-car.ts';
import { Predictor, type Step } from './predictor.ts';
import { MOST_RECKONED, Reckoning } from './reckoning.ts';
import { TickClock } from './tick-clock.ts';

export class PredictedRace {
  readonly timeline: Timeline;
  /** The driver's car, by entrant index. */
  readonly index: number;
  readonly cars: readonly EasedCar[];
  private readonly step: Step<CircuitCar>;
  private readonly log: ControlLog;
  private readonly clock = new TickClock();
  private readonly reckonings: Reckoning[] = [];
  private spec: CarSpec | undefined;
  private own: OwnCar<CircuitCar> | undefined;
  /** The frame, and the run of the server's clock, that the guesses come from. */
  private guessedFrom = -1;
  private run: number | undefined;
  private tick: number;

  constructor(timeline: Timeline, index: number, send: SendControls) {
    const course = createCourse(timeline.setup, timeline.track);
    this.timeline = timeline;
    this.index = index;
    this.cars = timeline.setup.entrants.map(() => new EasedCar());
    this.step = (car, controls) => driveOnCourse(course, car, controls);
    this.log = new ControlLog(send);
    this.tick = timeline.lastTick;
  }

  /** Call it after pushing the frame that `own` came with. */
  hear(own: OwnCar<CircuitCar>): void {
    this.spec = own.car.spec ?? this.spec;
    this.own = own;
    if (own.echo && own.run === this.run) this.clock.hear(own.echo);
  }

  /** While the race is `held`, time stands still here too. `now` and `ping` are in ms. */
  frame(now: number, controls: Controls, held: boolean, ping: number): RaceView {
    const view = this.timeline.latest();
    const serverTick = view.tick;
    if (held) this.own = undefined;
    if (this.own && this.own.run !== this.run) this.clock.restart(now, serverTick, ping);
    this.run = this.own?.run;
    this.tick = this.own ? this.clock.tickAt(now, serverTick) : Math.max(this.tick, serverTick);
    this.log.set(this.tick, controls, now);
    if (serverTick !== this.guessedFrom) this.guessFrom(view);

    const ahead = (this.tick - serverTick) * TICK;
    for (const car of view.cars) {
      const { x, y, condition } = car;
      // Condition stays the feed's, so that the driver reads the same numbers as everybody watching.
      Object.assign(car, this.cars[car.index].sightAt(this.tick), { condition });
      if (car.status !== 'recovering') car.distance += Math.hypot(car.x - x, car.y - y) * Math.cos(car.drift);
    }
    const { distance, speed } = view.safetyCar;
    view.safetyCar = { ...view.safetyCar, distance: distance + speed * Math.min(ahead, MOST_RECKONED) };
    if (view.time > 0) view.time += ahead;
    view.tick = this.tick;
    return view;
  }

  private guessFrom({ cars, tick }: RaceView): void {
    const { own, spec, reckonings, step, log } = this;
    for (const car of cars) {
      const { index } = car;
      reckonings[index] = new Reckoning({ ...car }, tick, reckonings[index]);
      const predictable = index === this.index && own?.driven && spec;
      const guess = predictable ? new Predictor({ ...own.car, spec }, tick, step, log, sightOf) : reckonings[index];
      this.cars[index].revise(guess, this.tick);
    }
    log.forgetBefore(tick);
    this.guessedFrom = tick;
  }
}
