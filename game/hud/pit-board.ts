// The stop that has been called: where the entry is, what goes on the car, and how long it stays for repairs.
import { copyCondition, type Levels, repair } from '../../sim/car/condition.ts';
import { wrap } from '../../sim/math/scalar.ts';
import { points } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { PitCall } from '../../sim/race/racer.ts';
import { PIT } from '../../sim/tuning/pit.ts';
import type { Command } from '../input/actions.ts';
import { keyCap, label } from '../ui/buttons.ts';
import { compoundBadge, setCompound } from '../ui/compound.ts';
import { el, setShown, setText } from '../ui/dom.ts';
import './pit-board.css';

const OPTIONS = ['compound', 'repairs', 'pit'] as const;

/** The levels that a stop would leave, and the condition that it would restore. */
export function afterRepairs({ condition }: CarView, seconds: number): { levels: Levels; restored: number } {
  const repaired = copyCondition(condition);
  const parts = seconds * PIT.repairRate;
  return { restored: parts - repair(repaired, parts), levels: repaired.level };
}

/** A stop is called, and can still be changed. */
export const isCalling = ({ pitCalled, status }: CarView): boolean =>
  pitCalled && (status === 'running' || status === 'recovering');

export class PitBoard {
  private readonly title = el('b');
  private readonly where = label();
  private readonly badge = compoundBadge();
  private readonly compound = el('span');
  private readonly repairs = el('span');
  private readonly keys = OPTIONS.map(() => keyCap(''));
  private readonly options = [[this.badge, this.compound], [this.repairs], ['Stay out']].map((content, i) =>
    el('button', '', this.keys[i], ...content),
  );
  readonly element = el('section', 'panel pit-board', el('header', '', this.title, this.where), ...this.options);

  constructor(onCommand: (command: Command) => void) {
    this.options.forEach((option, i) => option.addEventListener('click', () => onCommand(OPTIONS[i])));
  }

  update({ track }: RaceView, car: CarView, call: PitCall | null, nameOf: (command: Command) => string): void {
    const inLane = car.status === 'pit';
    setShown(this.element, inLane || isCalling(car));
    if (this.element.hidden) return;
    const toEntry = Math.round(wrap(track.pit.entry - car.distance, track.length) / 10) * 10;
    const side = track.pit.side > 0 ? 'left' : 'right';
    setText(this.title, inLane ? 'Pit lane' : 'Box this lap');
    setText(this.where, inLane ? (car.speed < 1 ? 'Crew at work' : 'Limiter on') : `${toEntry} m, on the ${side}`);
    this.element.classList.toggle('committed', inLane);
    OPTIONS.forEach((command, i) => setText(this.keys[i], nameOf(command)));
    setShown(this.badge, call !== null);
    if (call) setCompound(this.badge, call.compound);
    setText(this.compound, call ? `${call.compound} tires` : "Team's choice of tires");
    const seconds = call?.repairSeconds ?? 0;
    const work = seconds ? `Repairs ${seconds} s: +${points(afterRepairs(car, seconds).restored)}` : 'No repairs';
    setText(this.repairs, call ? work : 'Repairs if needed');
  }
}
