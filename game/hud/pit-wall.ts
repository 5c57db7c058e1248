// What the team tells its driver about the things that happen.
import { type Condition, copyCondition, overall, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { describeEvent } from '../../sim/protocol/describe-event.ts';
import { formatTime, points } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { type RaceEvent, subjectOf } from '../../sim/race/events.ts';
import { STEWARDS } from '../../sim/tuning/race-control.ts';

/** A line about an event that matters to this car. */
export function remarkOn(view: RaceView, car: CarView, event: RaceEvent): string | undefined {
  const own = subjectOf(event) === car.entrant.id;
  if (event.type === 'drs-enabled' && view.safetyCar.state === 'in')
    return 'DRS is enabled. Stay within a second and it opens by itself.';
  if (event.type === 'retirement' && !own) return `${describeEvent(view, event)}.`;
  if (!own) return undefined;
  switch (event.type) {
    case 'penalty':
      return `${describeEvent(view, event).slice(car.entrant.timingName.length + 2)}. It is added at the flag.`;
    case 'track-limits':
      return `Track limits: warning ${event.warnings} of ${STEWARDS.warnings}. After those it costs ${STEWARDS.penalty} s.`;
    case 'lap-void':
      return 'This lap will not count. Stay on the track for the next.';
    case 'fastest-lap':
      return `${formatTime(event.seconds)}. Nobody has gone quicker.`;
    case 'overtake':
      return event.rank === 1 ? 'That is the lead. Now look after the car.' : undefined;
    case 'pit-stop':
      return `${event.seconds.toFixed(1)} s, new ${event.compound}s${points(event.repaired) ? `, ${points(event.repaired)} repaired` : ''}. Go, go.`;
    default:
      return undefined;
  }
}

/** What the team says on the grid about a car that has raced before. */
export function briefing({ entrant: { condition, vehicle } }: CarView): string | undefined {
  const best = condition ? points(overall(condition.ceiling)) : 100;
  return best < 100
    ? `${vehicle.name}: this car has a past, and ${best}% of new is the most that it can be.`
    : undefined;
}

/** More than wear takes between two looks at the car. */
const HIT = 0.015;

/** Notices a hit, and says what it cost. */
export class DamageReport {
  private before: Condition | undefined;

  update(condition: Condition): string | undefined {
    const { before = condition } = this;
    this.before = copyCondition(condition);
    const lost = (levels: 'level' | 'ceiling'): number =>
      SUBSYSTEMS.reduce((sum, part) => sum + before[levels][part] - condition[levels][part], 0);
    if (lost('level') < HIT) return undefined;
    return `That hit cost ${points(lost('level'))} condition, ${points(lost('ceiling')) || 'some'} of it for good.`;
  }
}
