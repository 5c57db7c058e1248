// A person's place in a garage, and all of it as they should see it: themselves predicted, and the rest carried forward.
import { newCondition } from '../../sim/car/condition.ts';
import type { Controls } from '../../sim/car/controls.ts';
import { sightOf } from '../../sim/car/sight.ts';
import { driveAbout } from '../../sim/garage/driving.ts';
import { boxAt, type Shape } from '../../sim/garage/shape.ts';
import { type Body, stepWalker, type Walker } from '../../sim/garage/walking.ts';
import {
  GARAGE_NAMESPACE,
  type GarageCommand,
  type GarageEntry,
  type GarageFrame,
  GarageLink,
  type GarageState,
  type OwnSelf,
  type PersonCard,
} from '../../sim/protocol/garage.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { type CarClass, CLASSES } from '../../sim/tuning/classes.ts';
import { WALKING } from '../../sim/tuning/garage.ts';
import { ControlLog } from '../net/control-log.ts';
import { EasedCar, type Guess } from '../net/eased-car.ts';
import { openSocket } from '../net/open-socket.ts';
import { Predictor } from '../net/predictor.ts';
import { Reckoning } from '../net/reckoning.ts';
import { TickClock } from '../net/tick-clock.ts';

export interface GarageView {
  readonly state: GarageState;
  readonly tick: number;
  /** By place. */
  readonly cars: readonly CarSight[];
  /** By person. A walker's `slide` is how far off balance they are. */
  readonly walkers: ReadonlyMap<string, CarSight>;
  readonly me: PersonCard;
  /** Their car, or themselves on foot. */
  readonly sight: CarSight;
}

export function outlineOf({ x, y, heading }: CarSight, carClass: CarClass): Shape {
  const { length, width } = CLASSES[carClass];
  return boxAt({ x, y, dirX: Math.cos(heading), dirY: Math.sin(heading) }, length, width);
}

function bodyOf(sight: CarSight, carClass: CarClass): Body {
  const course = sight.heading + sight.drift;
  return { ...outlineOf(sight, carClass), vx: Math.cos(course) * sight.speed, vy: Math.sin(course) * sight.speed };
}

const AT_EASE = { spin: 0, steer: 0, throttle: 0, brake: 0, guard: 0, charge: 0, heat: 0, tow: 0 };

/** A walker in the terms that cameras, input and easing already know. */
function walkerSight({ x, y, dirX, dirY, vx, vy, stagger }: Walker): CarSight {
  const heading = Math.atan2(dirY, dirX);
  const motion = {
    heading,
    speed: Math.hypot(vx, vy),
    drift: Math.atan2(vy, vx) - heading,
    slide: stagger / WALKING.stagger,
  };
  return {
    x,
    y,
    ...motion,
    ...AT_EASE,
    horn: false,
    scraping: false,
    boosting: false,
    surface: 'tarmac',
    condition: newCondition(),
  };
}

export class GarageConnection extends GarageLink {
  private readonly clock = new TickClock();
  private log = this.newLog();
  private own: OwnSelf | undefined;
  /** By place for a car, and by person for a walker. */
  private tracks = new Map<number | string, { eased: EasedCar; reckoning: Reckoning }>();
  private guessed = true;
  private started = false;

  constructor(entry: Omit<GarageEntry, 'resuming'>, origin: string) {
    const visit = { resuming: false };
    super(openSocket(origin + GARAGE_NAMESPACE, () => ({ enter: { ...entry, ...visit } })));
    this.socket.on('connect', () => {
      visit.resuming = true;
      this.own = undefined;
      this.started = false;
      this.log = this.newLog();
    });
  }

  get me(): PersonCard | undefined {
    return this.state?.people.find(({ id }) => id === this.own?.id);
  }

  /** Resolves to null, or to what to tell the user. It never rejects. */
  send(command: GarageCommand): Promise<string | null> {
    return this.ask('command', command);
  }

  /** Sends the controls and gives the garage ready to draw, or null while there is no link. `now` is in ms. */
  frame(now: number, controls: Controls): GarageView | null {
    const { state, own, me } = this;
    if (!state || !own || !me || this.link !== 'online') return null;
    if (!this.started) this.clock.restart(now, this.tick, 0);
    this.started = true;
    const tick = this.clock.tickAt(now, this.tick);
    this.log.set(tick, controls, now);
    if (!this.guessed) this.guess(state, own, me, tick);

    const sight = (key: number | string): CarSight => this.tracks.get(key)?.eased.sightAt(tick) as CarSight;
    // Condition stays the server's, so that everybody reads the same numbers.
    const cars = this.sights.map(({ condition }, place) => ({ ...sight(place), condition }));
    const walkers = new Map(Object.keys(this.walkers).map((id) => [id, sight(id)]));
    return { state, tick, cars, walkers, me, sight: me.seat ? cars[me.seat.place] : sight(me.id) };
  }

  protected override take(frame: GarageFrame, own?: OwnSelf): void {
    super.take(frame);
    this.own = own;
    this.guessed = false;
    if (own?.echo && this.started) this.clock.hear(own.echo);
  }

  private newLog(): ControlLog {
    return new ControlLog((...message) => void this.socket.emit('controls', ...message));
  }

  private guess({ cars }: GarageState, { car, walker }: OwnSelf, me: PersonCard, tick: number): void {
    const bodies = this.sights.map((sight, place) => bodyOf(sight, cars[place].carClass));
    const predict = (key: number | string): Guess | undefined => {
      if (car && key === me.seat?.place) return new Predictor(car, this.tick, driveAbout, this.log, sightOf);
      if (!walker || key !== me.id) return undefined;
      return new Predictor(
        walker,
        this.tick,
        (self, controls) => stepWalker(self, controls, bodies),
        this.log,
        walkerSight,
      );
    };
    const people = Object.entries(this.walkers).map(([id, other]) => [id, walkerSight(other)] as const);
    this.tracks = new Map(
      [...this.sights.entries(), ...people].map(([key, sight]) => {
        const { eased = new EasedCar(), reckoning: before } = this.tracks.get(key) ?? {};
        const reckoning = new Reckoning(sight, this.tick, before);
        eased.revise(predict(key) ?? reckoning, tick);
        return [key, { eased, reckoning }];
      }),
    );
    this.log.forgetBefore(this.tick);
    this.guessed = true;
  }
}
