// The moments of a race that are worth jumping to.
import type { Timeline } from '../../sim/protocol/timeline.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { CONTACT } from '../../sim/tuning/contact.ts';

type HighlightKind = 'flag' | 'pass' | 'pit' | 'incident';

export interface Highlight {
  readonly kind: HighlightKind;
  readonly tick: number;
  readonly event: RaceEvent;
}

/** A pass between two AI cars is a highlight down to this place. */
const NOTABLE_PLACES = 5;
/** A jump lands this long before its moment, ticks. Moments that follow each other sooner are one. */
export const RUN_UP = 3 * TICKS_PER_SECOND;
/** Going back passes over a moment that began to play less than this long ago, ticks. */
const GRACE = 1.5 * TICKS_PER_SECOND;

export const isIncident = (event: RaceEvent): event is RaceEvent & { readonly car: string } =>
  ((event.type === 'contact' || event.type === 'wall') && event.speed > CONTACT.crash) ||
  (event.type === 'mistake' && event.kind === 'spin') ||
  event.type === 'retirement';

export function highlightKind(event: RaceEvent, isPerson: (id: string) => boolean): HighlightKind | undefined {
  switch (event.type) {
    case 'start-lights-out':
    case 'green-flag':
      return 'flag';
    case 'safety-car':
      return 'incident';
    case 'car-finish':
      return event.rank === 1 ? 'flag' : undefined;
    case 'pit-stop':
      return 'pit';
    case 'overtake':
      return event.rank <= NOTABLE_PLACES || isPerson(event.car) || isPerson(event.other) ? 'pass' : undefined;
    default:
      return isIncident(event) ? 'incident' : undefined;
  }
}

/** Those that the timeline can still play, oldest first. */
export function highlightsOf({ moments, firstTick, setup }: Timeline): Highlight[] {
  const people = new Set(setup.entrants.filter(({ human }) => human).map(({ id }) => id));
  const highlights: Highlight[] = [];
  for (const { tick, event } of moments) {
    const kind = tick >= firstTick && highlightKind(event, (id) => people.has(id));
    const last = highlights.at(-1);
    if (kind && !(last?.kind === kind && tick - last.tick < RUN_UP)) highlights.push({ kind, tick, event });
  }
  return highlights;
}

/** The highlight whose run-up comes next after a tick, or with -1, last before it. */
export const highlightFrom = (highlights: readonly Highlight[], tick: number, way: 1 | -1): Highlight | undefined =>
  way > 0
    ? highlights.find((highlight) => highlight.tick - RUN_UP > tick + 1)
    : highlights.findLast((highlight) => highlight.tick - RUN_UP < tick - GRACE);
