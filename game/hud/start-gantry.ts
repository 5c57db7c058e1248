import { counted } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { START, STEWARDS } from '../../sim/tuning/race-control.ts';
import { label } from '../ui/buttons.ts';
import { el, setShown, setText } from '../ui/dom.ts';
import './start-gantry.css';

/** The dark lights stay up this long after the start, s. */
const LINGER = 1;

/** The five lights, with the one rule that goes with them. */
export class StartGantry {
  private readonly lamps = Array.from({ length: START.lights }, () => el('i'));
  private readonly venue = label();
  private readonly advice = el('p');
  readonly element = el('section', 'panel gantry', this.venue, el('div', 'start-lights', ...this.lamps), this.advice);

  /** `eager`: the throttle is down. */
  update({ setup, time, lights, phase }: RaceView, car: CarView, eager: boolean): void {
    setShown(this.element, time < LINGER);
    if (this.element.hidden) return;
    const out = phase === 'racing';
    // Before a timed run the car is held, so there is no start to jump.
    const racing = setup.session === 'race';
    this.lamps.forEach((lamp, i) => lamp.classList.toggle('on', i < lights));
    this.element.classList.toggle('go', out);
    this.element.classList.toggle('eager', racing && !out && (eager || car.penalty > 0));
    setText(this.venue, `${setup.circuit.name} · ${counted(setup.laps, 'lap')}`);
    const rule = eager ? `Lift! Moving now costs ${STEWARDS.jumpStart} s` : 'No throttle until the lights go out';
    const waiting = car.penalty ? `Jump start: +${car.penalty} s` : rule;
    setText(this.advice, out ? 'Go!' : racing ? waiting : 'Your run-up starts at lights out');
  }
}
