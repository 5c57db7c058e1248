// One gauge everywhere: solid is level, hollow is repairable, the post is the ceiling, hatching is gone forever.
import { type Condition, type Levels, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { points } from '../../sim/protocol/format.ts';
import { CONDITION } from '../../sim/tuning/condition.ts';
import { el, percent, setText, setVariable, withAttributes } from './dom.ts';

interface ConditionGauges {
  readonly element: HTMLElement;
  /** `repaired` previews the levels after a repair. */
  update(condition: Condition, repaired?: Levels): void;
}

function createGauge(name: string) {
  const levelText = el('span');
  const ceilingText = el('small');
  const bar = el('div', 'bar', el('i', 'gap'), el('i', 'next'), el('i', 'level'), el('i', 'lost'));
  const element = el('div', 'gauge', el('span', 'label', name), bar, el('b', '', levelText, ceilingText));
  return {
    element: withAttributes(element, { 'data-subsystem': name }),
    update(level: number, ceiling: number, repaired: number): void {
      element.classList.toggle('low', level < CONDITION.low);
      setVariable(bar, '--level', percent(level));
      setVariable(bar, '--ceiling', percent(ceiling));
      setVariable(bar, '--next', percent(repaired));
      setText(levelText, points(level));
      setText(ceilingText, `/${points(ceiling)}`);
    },
  };
}

export function createConditionGauges(condition?: Condition, repaired?: Levels): ConditionGauges {
  const gauges = SUBSYSTEMS.map(createGauge);
  const update: ConditionGauges['update'] = ({ level, ceiling }, next) => {
    SUBSYSTEMS.forEach((name, i) => gauges[i].update(level[name], ceiling[name], next?.[name] ?? 0));
  };
  if (condition) update(condition, repaired);
  return { element: el('div', 'gauges', ...gauges.map((gauge) => gauge.element)), update };
}

export const gaugeLegend = (): HTMLElement =>
  el('div', 'legend', el('i', 'now'), 'Now', el('i', 'next'), 'After repair', el('i', 'lost'), 'Lost for good');

interface Meter {
  readonly element: HTMLElement;
  update(share: number): void;
}

/** A thin bar. `kind` is a class: `guard`, `tread`, `heat` or your own, which sets `--color`. */
export function createMeter(kind = '', share = 0): Meter {
  const element = el('i', `meter ${kind}`);
  const update = (value: number): void => void setVariable(element, '--share', percent(value));
  update(share);
  return { element, update };
}
