// A parts run at a glance: where to turn, the next stop, the clock, and the bonus draining away.
import type { Guidance } from '../../sim/garage/guidance.ts';
import { nextStop, type PartsRun, payoutAt } from '../../sim/garage/parts-run.ts';
import { formatTime, points } from '../../sim/protocol/format.ts';
import { label } from '../ui/buttons.ts';
import { el, percent, setAttribute, setShown, setText, setVariable, svg } from '../ui/dom.ts';

type Turn = Guidance['turn'];

const ARROWS: Readonly<Record<Turn['way'], string>> = {
  on: 'M16 29V5M7 13L16 4L25 13',
  left: 'M24 29V13H5M12 5L4 13L12 21',
  right: 'M8 29V13H27M20 5L28 13L20 21',
  round: 'M25 29V12A7.5 7.5 0 0 0 10 12V25M3 19L10 26L17 19',
};

const metres = (distance: number): string => `${Math.round(distance / 10) * 10} m`;

const advice = ({ way, metres: distance }: Turn): string =>
  way === 'on'
    ? 'Carry on'
    : way === 'round'
      ? 'Turn round'
      : distance < 20
        ? `${way} now`
        : `${way} in ${metres(distance)}`;

export class RunPanel {
  private readonly arrow = svg('path');
  private readonly advice = label();
  private readonly street = el('b');
  private readonly cargo = label();
  private readonly stop = el('b');
  private readonly distance = el('span');
  private readonly clock = el('b', 'figure');
  private readonly pay = el('b', 'figure pay');
  private readonly bonus = el('b', 'figure bonus');
  private readonly bar = el('i', 'bonus-bar');
  private readonly note = label();
  private readonly temptation = el('b', 'temptation');
  readonly element = el(
    'section',
    'panel run',
    el('header', '', svg('svg', { viewBox: '0 0 32 32' }, this.arrow), el('div', '', this.advice, this.street)),
    el('div', 'stop', this.cargo, this.stop, this.distance),
    el(
      'div',
      'money',
      el('div', '', label('Time'), this.clock),
      el('div', '', label('Pay'), this.pay),
      el('div', '', label('Bonus'), this.bonus),
    ),
    this.bar,
    this.note,
    this.temptation,
  );

  update(run: PartsRun, { turn, toStop, shortCut }: Guidance, tick: number): void {
    const { job, start, reached, intact } = run;
    const { seconds, pay, bonus } = payoutAt(run, tick);
    const [whole, gone] = start ? job.times[start.carClass] : [1, 2];
    setAttribute(this.arrow, 'd', ARROWS[turn.way]);
    setText(this.advice, advice(turn));
    setText(this.street, turn.onto);
    setText(
      this.cargo,
      reached < job.stops.length - 1 ? `Stop ${reached + 1} of ${job.stops.length - 1}` : 'Bring it home',
    );
    setText(this.stop, nextStop(run).name);
    setText(this.distance, metres(toStop));
    setShown(this.temptation, shortCut !== null);
    if (shortCut) setText(this.temptation, `Off-road short cut: ${metres(shortCut.saves)} less`);
    setText(this.clock, formatTime(seconds, 1));
    setText(this.pay, points(pay));
    setText(this.bonus, `+${points(bonus)}`);
    setVariable(this.bar, '--left', percent(Math.max(0, 1 - seconds / gone)));
    setVariable(this.bar, '--whole', percent(1 - whole / gone));
    this.element.classList.toggle('draining', seconds > whole);
    this.element.classList.toggle('broken', intact < 1);
    const deadline =
      seconds < whole
        ? `Whole bonus until ${formatTime(whole, 0)}`
        : seconds < gone
          ? `Bonus gone at ${formatTime(gone, 0)}`
          : 'No hurry now';
    setText(
      this.note,
      start ? deadline + (intact < 1 ? ` · ${percent(1 - intact)} broken` : '') : 'The clock starts at the gate',
    );
  }
}
