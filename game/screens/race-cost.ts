// What a race cost the car, and what part of that is forever.
import { type Condition, newCondition, overall, repairable, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { points } from '../../sim/protocol/format.ts';
import { label } from '../ui/buttons.ts';
import { heading } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import { createConditionGauges, gaugeLegend } from '../ui/gauge.ts';

const loss = (amount: number): string => (amount > 0 ? `−${amount}` : '0');

function verdict(now: Condition, forever: number): string {
  const best = points(overall(now.ceiling));
  if (forever > 0) return `However it is repaired, this car will never again be better than ${best}% of new.`;
  return points(repairable(now)) > 0 ? 'Nothing that a repair will not mend.' : 'Not a mark on it from this run.';
}

/** The figures are differences of the whole numbers on the gauges, so that they add up for the reader. */
export function raceCost(now: Condition, before: Condition = newCondition()): HTMLElement[] {
  const lost = SUBSYSTEMS.map((part) => ({
    part,
    level: points(before.level[part]) - points(now.level[part]),
    ceiling: points(before.ceiling[part]) - points(now.ceiling[part]),
  }));
  const forever = lost.reduce((sum, { ceiling }) => sum + ceiling, 0);
  const total = Math.max(
    forever,
    lost.reduce((sum, { level }) => sum + level, 0),
  );
  const figure = (kind: string, amount: number, name: string): HTMLElement =>
    el('div', kind, el('b', '', loss(amount)), label(name));
  return [
    heading('What it cost the car', 'Level / ceiling'),
    createConditionGauges(now, now.ceiling).element,
    gaugeLegend(),
    el(
      'div',
      'cost',
      figure('repairable', total - forever, 'Can be repaired'),
      figure('forever', forever, 'Gone for good'),
    ),
    el('p', 'verdict', verdict(now, forever)),
  ];
}
