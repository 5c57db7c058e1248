// Position, lap, the cars either side, and what the stewards hold against the driver.
import { clamp } from '../../sim/math/scalar.ts';
import { formatDelta, formatGap } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { STEWARDS } from '../../sim/tuning/race-control.ts';
import { label } from '../ui/buttons.ts';
import { el, setAttribute, setShown, setText } from '../ui/dom.ts';
import { createTowerRow } from '../ui/tower-row.ts';
import './standings.css';

const ROWS = 5;
const FLASH = { duration: 900, easing: 'ease-in' };

/** From the followed car to another: negative when the other is ahead. */
function gapBetween(view: RaceView, from: CarView, to: CarView): string {
  if (view.setup.session !== 'race') return formatGap(view, to, 'leader', 2);
  if (to.status === 'pit' || to.status === 'retired') return formatGap(view, to, 'leader');
  // Behind the line, a car may not yet have reached any point that the leader was timed at.
  if (to === from || Math.min(from.distance, to.distance) < 0) return '';
  const laps = Math.trunc((from.distance - to.distance) / view.track.length);
  if (laps && to.status !== 'finished' && from.status !== 'finished') return `${laps > 0 ? '+' : ''}${laps} L`;
  return (to.rank < from.rank ? '-' : '+') + formatDelta(to.gap - from.gap, 1).slice(1);
}

export class Standings {
  private readonly rank = el('span');
  private readonly field = el('small');
  private readonly session = label();
  private readonly lap = el('span');
  private readonly laps = el('small');
  private readonly rows = Array.from({ length: ROWS }, () => createTowerRow());
  private readonly penalty = el('span', 'chip on penalty');
  private readonly warnings = el('span', 'chip warnings');
  private readonly stewards = el('div', 'stewards', this.penalty, this.warnings);
  readonly element = el(
    'section',
    'panel standings',
    el(
      'header',
      '',
      el('b', 'position', this.rank, this.field),
      el('div', 'lap', this.session, el('b', 'figure', this.lap, this.laps)),
    ),
    ...this.rows.map((row) => row.element),
    this.stewards,
  );

  update(view: RaceView, car: CarView, driving: boolean): void {
    const before = Number(this.rank.textContent);
    if (before && before !== car.rank)
      this.rank.animate({ color: [car.rank < before ? 'var(--good)' : 'var(--low)', 'var(--cream)'] }, FLASH);
    setText(this.rank, car.rank);
    setText(this.field, `/${view.cars.length}`);
    setText(this.session, { race: 'Lap', qualifying: 'Qualifying', trial: 'Time trial' }[view.setup.session]);
    setText(this.lap, car.lapStart === null ? '–' : car.lap);
    setText(this.laps, `/${view.setup.laps}`);

    const first = clamp(car.rank - 1 - (ROWS >> 1), 0, Math.max(0, view.cars.length - ROWS));
    this.rows.forEach((row, i) => {
      const other = view.order[first + i];
      setShown(row.element, other !== undefined);
      if (!other) return;
      const name = other === car && driving ? 'You' : other.entrant.timingName;
      row.update(other, name, gapBetween(view, car, other), other === car);
      setAttribute(row.element, 'data-near', Math.abs(other.rank - car.rank) < 2);
    });

    setShown(this.stewards, car.penalty > 0 || car.warnings > 0);
    setShown(this.penalty, car.penalty > 0);
    setShown(this.warnings, car.warnings > 0);
    setText(this.penalty, `+${car.penalty} s penalty`);
    setText(this.warnings, `Limits ${car.warnings}/${STEWARDS.warnings}`);
  }
}
