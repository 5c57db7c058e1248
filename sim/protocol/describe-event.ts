import type { PenaltyReason, RaceEvent, RetirementCause } from '../race/events.ts';
import { CONTACT } from '../tuning/contact.ts';
import { formatTime, points } from './format.ts';
import type { RaceView } from './race-view.ts';

const REASONS: Readonly<Record<PenaltyReason, string>> = {
  'jump-start': 'a jump start',
  'track-limits': 'track limits',
  cutting: 'cutting the track',
  collision: 'causing a crash',
};

const CAUSES: Readonly<Record<RetirementCause, string>> = {
  engine: 'retires: engine failure',
  chassis: 'retires: broken chassis',
  withdrawn: 'withdraws',
  time: 'is out of time',
};

const MISTAKES = { 'lock-up': 'locks up', wide: 'runs wide', spin: 'spins' } as const;

/** One line for an event log or the radio. It holds users' text, so show it as text. */
export function describeEvent(view: RaceView, event: RaceEvent): string {
  const name = (id: string): string => view.byId.get(id)?.entrant.timingName ?? id;
  switch (event.type) {
    case 'start-lights-out':
      return view.setup.session === 'race' ? 'Lights out' : 'The track is open';
    case 'drs-enabled':
      return 'DRS is enabled';
    case 'final-lap':
      return 'Final lap';
    case 'safety-car':
      return event.car === undefined ? 'Safety car' : `Safety car: ${name(event.car)} has stopped`;
    case 'safety-car-ending':
      return 'Safety car in: racing resumes at the line';
    case 'green-flag':
      return 'Green flag';
    case 'lap-start':
      return `${name(event.car)} starts a timed lap`;
    case 'lap-void':
      return `${name(event.car)}: this lap will not count`;
    case 'sector':
      return `${name(event.car)} runs sector ${event.sector} in ${event.seconds.toFixed(3)}`;
    case 'lap':
      return `${name(event.car)} runs lap ${event.lap} in ${formatTime(event.seconds)}`;
    case 'fastest-lap':
      return `${name(event.car)} sets the fastest lap, ${formatTime(event.seconds)}`;
    case 'overtake':
      return `${name(event.car)} passes ${name(event.other)} for P${event.rank}`;
    case 'contact':
      return `${name(event.car)} ${event.speed > CONTACT.crash ? 'crashes into' : 'touches'} ${name(event.other)}`;
    case 'wall':
      return `${name(event.car)} ${event.speed > CONTACT.crash ? 'crashes into' : 'grazes'} the wall`;
    case 'mistake':
      return `${name(event.car)} ${MISTAKES[event.kind]}`;
    case 'reset':
      return `${name(event.car)} is put back on the track`;
    case 'pit-entry':
      return `${name(event.car)} enters the pits`;
    case 'pit-exit':
      return `${name(event.car)} rejoins`;
    case 'pit-stop': {
      const repairs = points(event.repaired) > 0 ? `, repairs +${points(event.repaired)}` : '';
      return `${name(event.car)} stops for ${event.compound}s, ${event.seconds.toFixed(1)} s${repairs}`;
    }
    case 'track-limits':
      return `${name(event.car)}: track limits warning ${event.warnings}`;
    case 'penalty':
      return `${name(event.car)}: ${event.seconds} s penalty for ${REASONS[event.reason]}`;
    case 'blue-flag':
      return `Blue flag: ${name(event.car)} must let ${name(event.other)} by`;
    case 'yellow-flag':
      return `Yellow flag in sector ${event.sector}: ${name(event.car)}`;
    case 'retirement':
      return `${name(event.car)} ${CAUSES[event.cause]}`;
    case 'car-finish':
      return `${name(event.car)} takes the flag in P${event.rank}`;
    case 'race-finish': {
      const [first] = event.classification;
      if (!first.finished) return 'Nobody finishes';
      return `${name(first.id)} ${view.setup.session === 'race' ? 'wins' : 'is quickest'}`;
    }
  }
}
