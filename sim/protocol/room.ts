// What the server says about a room: one group of people, racing one session after another under one watch code.
import type { Condition } from '../car/condition.ts';
import type { Phase } from '../race/frame.ts';
import type { Session } from '../race/setup.ts';
import type { Circuit } from '../track/track.ts';
import type { CarClass } from '../tuning/classes.ts';
import { PIT } from '../tuning/pit.ts';
import type { EngineerCall, Settings } from './messages.ts';

/** The watch code of the rolling AI race. */
export const HOUSE = 'house';

/** Characters. */
export const LONGEST_NAME = 24;
export const LONGEST_MESSAGE = 120;
/** s. */
export const LONGEST_REPAIR = PIT.longestRepair;

/** A quick race. */
export const DEFAULT_SETTINGS: Settings = {
  circuit: '',
  carClass: 'gt',
  laps: 3,
  field: 20,
  difficulty: 'rookie',
  damage: 'light',
  roster: '',
  qualifying: false,
  cars: 'equal',
  listed: true,
};

/** `results` begins when the last car is classified. */
export type Stage = 'lobby' | 'racing' | 'results';

/** What anybody who can watch may know. */
export interface RoomStatus {
  readonly code: string;
  readonly stage: Stage;
  /** Why the race stands still: its one driver paused it, or it is waiting for a driver's browser. */
  readonly hold: 'paused' | 'waiting' | null;
  /** Whole seconds until a restored race goes on, else 0. */
  readonly countdown: number;
  readonly humans: number;
  readonly viewers: number;
  /** The id of this session's recording, if it has one. */
  readonly replay: string | null;
}

/** An entry of `GET /api/races`. */
export interface RaceListing extends RoomStatus {
  readonly phase: Phase | 'lobby';
  readonly session: Session;
  readonly circuit: string;
  readonly carClass: CarClass;
  readonly cars: number;
  /** The leader's. */
  readonly lap: number;
  readonly laps: number;
  readonly leader: string | null;
  /** The people's names. */
  readonly drivers: readonly string[];
  /** When its latest session began, or else when it was opened, ms since 1970. */
  readonly startedAt: number;
}

/** A circuit that the server can race, and the `Settings.circuit` that asks for it. */
export interface CircuitOffer {
  readonly id: string;
  readonly circuit: Circuit;
}

/** An uploaded roster, and the `Settings.roster` that asks for it. */
export interface RosterOffer {
  readonly id: string;
  readonly name: string;
  readonly drivers: number;
}

export interface MemberState {
  /** Also their entrant's id in a race. */
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly host: boolean;
  readonly ready: boolean;
  readonly connected: boolean;
  /** Whether they have a car in this session. A late arrival watches until the next. */
  readonly entered: boolean;
  /** Round trip, ms. */
  readonly ping: number | null;
}

/** An engineer's latest call. */
export interface Radio {
  /** Counts up, so that the same call made twice is seen twice. */
  readonly id: number;
  readonly call: EngineerCall;
  readonly state: 'pending' | 'accepted' | 'lapsed';
}

/** What one member of a room is told. */
export interface RoomState extends RoomStatus {
  readonly settings: Settings;
  /** Set when the server chose the set-up, as for a season's race: what kind of room it is. It runs once. */
  readonly fixture: string | null;
  /** What `start` would begin. */
  readonly next: Session | null;
  readonly members: readonly MemberState[];
  /** `/race/INVITE`, which grants a seat, and `/watch/CODE`, which does not, at an address that a friend can open. */
  readonly inviteUrl: string;
  readonly watchUrl: string;
  /** False while the server listens on loopback only, so that those links work on its own machine alone. */
  readonly reachable: boolean;
  readonly you: {
    readonly id: string;
    /** Takes this seat again, as `resume`. */
    readonly token: string;
    readonly engineerCode: string;
    readonly engineers: number;
    readonly radio: Radio | null;
    /** The car that `keep` would race, before its repair. Null until it has raced. */
    readonly condition: Condition | null;
  };
}

/** What an engineer is told. */
export interface PitWallState {
  /** The entrant's id and name of the driver that they call. */
  readonly driver: string;
  readonly name: string;
  readonly radio: Radio | null;
}

/** One line for the driver's HUD and the pit wall. It may hold the engineer's own text. */
export function describeCall(call: EngineerCall): string {
  if (call.kind === 'message') return call.text;
  if (call.kind !== 'box') return { 'stay-out': 'Stay out', push: 'Push now', save: 'Save the car' }[call.kind];
  const work = [call.compound && `${call.compound}s`, call.repairSeconds && `${call.repairSeconds} s of repairs`];
  return ['Box this lap', ...work.filter(Boolean)].join(', ');
}
