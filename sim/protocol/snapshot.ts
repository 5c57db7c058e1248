// A race at one moment as plain JSON, for the HTTP API, pipes and embedding pages.
import { type Condition, copyCondition } from '../car/condition.ts';
import type { Entrant, Team } from '../drivers/entrant.ts';
import type { Classified, RaceEvent } from '../race/events.ts';
import { type CarFrame, type Phase, type SafetyCarFrame, type Status, yellowSectors } from '../race/frame.ts';
import type { RaceSetup } from '../race/setup.ts';
import type { Compound } from '../tuning/tread.ts';
import { speedIn } from './format.ts';
import { type CarView, type RaceView, stintAge } from './race-view.ts';

type Telemetry = 'x' | 'y' | 'heading' | 'throttle' | 'brake' | 'steer' | 'surface' | 'drs' | 'boosting' | 'guard';

export interface CarSnapshot {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly number: number;
  readonly color: string;
  readonly team: Team;
  readonly rank: number;
  readonly human: boolean;
  readonly status: Status;
  readonly lap: number;
  readonly speedKph: number;
  /** Since the start line: negative on the grid. */
  readonly distanceMeters: number;
  readonly leaderGapSeconds: number;
  readonly intervalAheadSeconds: number;
  readonly leaderGapMeters: number;
  readonly intervalAheadMeters: number;
  readonly lapsDown: number;
  readonly lastLapSeconds: number | null;
  readonly bestLapSeconds: number | null;
  readonly penaltySeconds: number;
  readonly stops: number;
  readonly tires: { readonly compound: Compound; readonly tread: number; readonly laps: number };
  readonly condition: Condition;
  readonly telemetry: Readonly<Pick<CarFrame, Telemetry>>;
  readonly setup: { readonly driver: Entrant['ratings']; readonly vehicle: Entrant['vehicle'] };
}

export interface Snapshot {
  /** Seconds since lights out. */
  readonly time: number;
  readonly track: { readonly name: string; readonly lengthMeters: number };
  readonly rules: Pick<RaceSetup, 'session' | 'carClass' | 'laps' | 'difficulty' | 'damage'>;
  readonly raceControl: {
    readonly phase: Phase;
    readonly mode: 'pre-start' | 'green' | 'yellow' | 'safety-car' | 'finished';
    readonly lights: number;
    /** The leader's. */
    readonly lap: number;
    readonly yellowSectors: readonly number[];
    readonly finished: boolean;
    readonly winner: Classified | null;
    readonly classification: readonly Classified[] | null;
  };
  readonly safetyCar: Readonly<SafetyCarFrame> & { readonly deployed: boolean };
  /** The most recent, oldest first. */
  readonly events: readonly RaceEvent[];
  /** Leader first. */
  readonly cars: readonly CarSnapshot[];
}

const RECENT_EVENTS = 20;

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

function carSnapshot(car: CarView, ahead: CarView, leader: CarView): CarSnapshot {
  const { id, code, name, number, color, team, human, ratings, vehicle } = car.entrant;
  const { rank, status, lap, lapsDown, surface, drs, boosting, guard } = car;
  return {
    id,
    code,
    name,
    number,
    color,
    team,
    rank,
    human,
    status,
    lap,
    speedKph: tidy(speedIn('km/h', car.speed)),
    distanceMeters: tidy(car.distance),
    leaderGapSeconds: tidy(car.gap),
    intervalAheadSeconds: tidy(car.interval),
    leaderGapMeters: tidy(Math.max(0, leader.distance - car.distance)),
    intervalAheadMeters: tidy(Math.max(0, ahead.distance - car.distance)),
    lapsDown,
    lastLapSeconds: car.laps.at(-1)?.seconds ?? null,
    bestLapSeconds: car.bestLap,
    penaltySeconds: car.penalty,
    stops: car.stints.length - 1,
    tires: { compound: car.compound, tread: tidy(car.tread), laps: stintAge(car) },
    condition: copyCondition(car.condition),
    telemetry: {
      x: tidy(car.x),
      y: tidy(car.y),
      heading: tidy(car.heading),
      throttle: tidy(car.throttle),
      brake: tidy(car.brake),
      steer: tidy(car.steer),
      surface,
      drs,
      boosting,
      guard,
    },
    setup: { driver: ratings, vehicle },
  };
}

function modeOf({ phase, safetyCar, yellow }: RaceView): Snapshot['raceControl']['mode'] {
  if (phase === 'grid' || phase === 'lights') return 'pre-start';
  if (phase === 'finished') return 'finished';
  if (safetyCar.state === 'out' || safetyCar.state === 'ending') return 'safety-car';
  return yellow ? 'yellow' : 'green';
}

export function snapshotOf(view: RaceView): Snapshot {
  const { order, classification } = view;
  const { session, carClass, laps, difficulty, damage } = view.setup;
  const mode = modeOf(view);
  return {
    time: tidy(view.time),
    track: { name: view.setup.circuit.name, lengthMeters: tidy(view.track.length) },
    rules: { session, carClass, laps, difficulty, damage },
    raceControl: {
      phase: view.phase,
      mode,
      lights: view.lights,
      lap: order[0].lap,
      yellowSectors: yellowSectors(view),
      finished: mode === 'finished',
      winner: classification?.[0].finished ? classification[0] : null,
      classification,
    },
    safetyCar: { ...view.safetyCar, deployed: mode === 'safety-car' },
    events: view.events.slice(-RECENT_EVENTS),
    cars: order.map((car, place) => carSnapshot(car, order[Math.max(0, place - 1)], order[0])),
  };
}
