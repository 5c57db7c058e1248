// Chooses what is most worth watching. Its clock is the race's, so a replay is directed as the live race was.
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { DIRECTOR } from '../../sim/tuning/broadcast.ts';
import { isIncident } from './highlights.ts';

export interface Story {
  readonly kind: 'start' | 'battle' | 'incident' | 'leader' | 'finish' | 'solo';
  /** Entrants' ids. The rival is the car ahead in a battle. */
  readonly car: string;
  readonly rival?: string;
}

const about = (kind: Story['kind'], car: CarView): Story => ({ kind, car: car.entrant.id });

const isRunning = (car: CarView): boolean => car.status === 'running';

function battleWorth(car: CarView, ahead: CarView): number {
  if (!isRunning(car) || !isRunning(ahead) || car.interval >= DIRECTOR.battle) return 0;
  const closeness = 1 - car.interval / DIRECTOR.battle;
  const stakes = 1 / (1 + (ahead.rank - 1) / (DIRECTOR.halfWorthPlace - 1));
  const person = car.entrant.human || ahead.entrant.human ? DIRECTOR.person : 1;
  return closeness * stakes * person * (car.drs === 'open' ? DIRECTOR.drs : 1);
}

export class Director {
  story: Story = { kind: 'start', car: '' };
  /** The race times at which the story began, and at which it was last looked at. */
  private since = 0;
  private seen = 0;
  private cued: string | undefined;

  /** Makes the next story about this car. */
  cue(id: string): void {
    this.cued = id;
  }

  choose(view: RaceView): Story {
    const story = this.next(view);
    const continues = story.kind === 'battle' && this.isShowing(story.car, story.rival);
    if (story !== this.story && !continues) this.since = view.time;
    this.since = Math.min(this.since, view.time);
    this.seen = view.time;
    this.cued = undefined;
    this.story = story;
    return story;
  }

  private isShowing(...pair: (string | undefined)[]): boolean {
    return pair.includes(this.story.car) && pair.includes(this.story.rival ?? '');
  }

  private next(view: RaceView): Story {
    const { story } = this;
    if (this.cued !== undefined) return { kind: 'solo', car: this.cued };
    const shown = view.byId.get(story.car);
    const age = view.time - this.since;
    const unbroken = shown !== undefined && view.time >= this.seen;
    if (unbroken && story.kind === 'incident' && age < DIRECTOR.incident) return story;
    const race = view.setup.session === 'race';
    if (race && view.time < DIRECTOR.start) return about('start', view.order[0]);
    const atTheFlag = race ? this.finish(view) : undefined;
    if (atTheFlag) return atTheFlag;
    const latest = view.events.findLast((event) => isIncident(event) || view.time - event.time > 1);
    if (latest && isIncident(latest) && view.time - latest.time <= 1) return { kind: 'incident', car: latest.car };
    const held = story.kind !== 'incident' && story.kind !== 'start' && age < DIRECTOR.hold;
    if (unbroken && held) return this.followUp(view, shown);
    if (view.safetyCar.state !== 'in') return about('leader', view.order[0]);
    return (race ? this.bestBattle(view, age) : undefined) ?? this.lull(view);
  }

  /** The winner's last stretch and a moment after it, then each car as it comes to the line. */
  private finish({ order, setup, track, phase, time, events }: RaceView): Story | undefined {
    const [leader] = order;
    if (phase === 'racing') {
      const secondsLeft = (setup.laps * track.length - leader.distance) / Math.max(1, leader.speed);
      return secondsLeft < DIRECTOR.hold ? about('finish', leader) : undefined;
    }
    const flag = events.find((event) => event.type === 'car-finish')?.time ?? 0;
    return about('finish', time - flag < DIRECTOR.incident ? leader : (order.find(isRunning) ?? leader));
  }

  /** The same story, with the two cars of a battle swapped once the pass is made. */
  private followUp(view: RaceView, car: CarView): Story {
    const rival = view.byId.get(this.story.rival ?? '');
    return rival && rival.rank > car.rank ? { ...about('battle', rival), rival: car.entrant.id } : this.story;
  }

  private bestBattle({ order }: RaceView, age: number): Story | undefined {
    const loyalty = age < DIRECTOR.longest ? DIRECTOR.onScreen : DIRECTOR.stale;
    let best: Story | undefined;
    let most = 0;
    for (let place = 1; place < order.length; place++) {
      const [car, rival] = [order[place].entrant.id, order[place - 1].entrant.id];
      const worth = battleWorth(order[place], order[place - 1]) * (this.isShowing(car, rival) ? loyalty : 1);
      if (worth > most) [best, most] = [{ kind: 'battle', car, rival }, worth];
    }
    return best;
  }

  /** With no battle on, it takes the people in turn, or else the leader. */
  private lull({ order, time }: RaceView): Story {
    const people = order.filter((car) => car.entrant.human && isRunning(car));
    if (people.length) return about('solo', people[Math.floor(time / DIRECTOR.hold) % people.length]);
    return about('leader', order.find(isRunning) ?? order[0]);
  }
}
