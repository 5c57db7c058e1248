// A group of people and the sessions that they race, one after another. It knows no transport: it is told what
// people do, is stepped by a clock, and reports to listeners.
import { EventEmitter } from 'node:events';
import { copyCondition } from '../../sim/car/condition.ts';
import { InputError } from '../../sim/input-error.ts';
import { type Opening, packetOf } from '../../sim/protocol/feed/records.ts';
import type { Player } from '../../sim/protocol/messages.ts';
import type { RoomStatus, Stage } from '../../sim/protocol/room.ts';
import type { Refusal } from '../../sim/protocol/wire.ts';
import { withdraw } from '../../sim/race/calls.ts';
import { classify } from '../../sim/race/classification.ts';
import type { Classified, RaceEvent } from '../../sim/race/events.ts';
import { createRace } from '../../sim/race/race.ts';
import { MOST_CARS, type Session } from '../../sim/race/setup.ts';
import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { ticksIn } from '../clock.ts';
import { Refused } from '../refused.ts';
import { trackOf } from './catalogue.ts';
import type { Channel } from './channel.ts';
import { newReplayId } from './codes.ts';
import { firstSession, lineUp, type OwnCars } from './line-up.ts';
import { LiveSession } from './live-session.ts';
import { createMember, isConnected, type Member } from './member.ts';
import type { RoomData, SavedRoom } from './room-data.ts';

interface RoomEvents {
  /** A session has begun, and `opening()` has its first frame. */
  race: [session: LiveSession];
  feed: [packet: string];
  /** Just after the packet that carries them. */
  events: [events: readonly RaceEvent[]];
  /** Once for each session that runs to its end. */
  finish: [classification: readonly Classified[], session: LiveSession];
  /** A session, finished or not, is being replaced or its room closed. */
  'session-end': [session: LiveSession];
  change: [];
  unseat: [member: Member, why: Refusal];
  close: [];
}

/** s. The grid waits this long for everybody's browser. */
const GRID_WAIT = 10;
/** s. The cars go round for this long behind the results. */
const COOL_DOWN = 60;
/** s. A restored race counts down while its drivers reconnect. */
const RESUME_AFTER = 5;
/** How many times faster a skipped session runs, when it is the only one. */
const SKIP_PACE = 60;

export class Room extends EventEmitter<RoomEvents> implements Channel {
  private static opened = 0;
  readonly data: RoomData;
  session: LiveSession | null;
  /** Whether something has changed that can wait a moment to be told, such as a ping. */
  stale = false;
  skipping = false;
  private readonly ownCars: (member: Member, room: Room) => ReturnType<OwnCars>;
  private readonly viewers = { here: 0, relayed: 0 };
  private abandoned = false;
  private hold: RoomStatus['hold'] = null;
  /** Ticks: until a restored race goes on, and since the stage began. */
  private countdown: number;
  private stageAge = 0;
  /** Rooms take turns, so that their frames are spread over the ticks. */
  private beat = Room.opened++;

  constructor({ data, session }: SavedRoom, ownCars: Room['ownCars']) {
    super();
    this.setMaxListeners(0);
    this.data = data;
    this.ownCars = ownCars;
    this.session = session && LiveSession.restore(session, trackOf(data.programme.circuit));
    this.countdown = data.stage === 'racing' ? ticksIn(RESUME_AFTER) : 0;
    for (const member of data.members) Object.assign(member, { away: 0, engineers: 0 });
  }

  get code(): string {
    return this.data.code;
  }

  /** What `start` would begin, or null once a fixture has had its last session. */
  get next(): Session | null {
    const { programme, stage } = this.data;
    if (stage === 'lobby') return firstSession(programme);
    if (programme.settings.qualifying && this.session?.race.setup.session === 'qualifying' && stage === 'results') {
      return 'race';
    }
    return programme.fixture ? null : firstSession(programme);
  }

  /** The one person in the session, while they are still driving. */
  get soloDriver(): Member | undefined {
    const { session, data } = this;
    const entered = data.members.filter(({ id }) => session?.drives.has(id));
    return data.stage === 'racing' && entered.length === 1 && session?.isDriving(entered[0].id)
      ? entered[0]
      : undefined;
  }

  /** For the `saved` of `Paddock.restore`. It shares objects with the room, so write it out at once. */
  save(): SavedRoom {
    return { data: this.data, session: this.session?.save() ?? null };
  }

  status(): RoomStatus {
    const { code, stage, members, replay } = this.data;
    const countdown = Math.ceil(this.countdown / TICKS_PER_SECOND);
    return {
      code,
      stage,
      hold: this.hold,
      countdown,
      humans: members.length,
      viewers: this.viewers.here + this.viewers.relayed,
      replay,
    };
  }

  opening(): Opening | null {
    return this.session?.opening() ?? null;
  }

  setViewers(count: number, where: 'here' | 'relayed' = 'here'): void {
    this.stale ||= count !== this.viewers[where];
    this.viewers[where] = count;
  }

  changed(): void {
    this.hold = this.reasonToHold();
    this.stale = false;
    this.emit('change');
  }

  seat(player: Player, id?: string): Member {
    const { members } = this.data;
    if (this.abandoned) throw new Refused('ended', 'The race is over.');
    if (members.length >= MOST_CARS) throw new Refused('full', `This race is full: it has ${MOST_CARS} people.`);
    const member = createMember(player, id);
    members.push(member);
    this.changed();
    return member;
  }

  /** For good. Their car is withdrawn, and the last to go closes the room. */
  unseat(member: Member, why: Refusal): void {
    const { members } = this.data;
    if (!members.includes(member)) return;
    const drive = this.session?.drives.get(member.id);
    if (this.session && drive) withdraw(this.session.race, drive.index);
    members.splice(members.indexOf(member), 1);
    this.emit('unseat', member, why);
    if (members.length === 0) this.abandon();
    else this.changed();
  }

  setConnected(member: Member, connected: boolean): void {
    member.away = connected ? null : 0;
    this.session?.drives.get(member.id)?.controls.lapse();
    if (!connected && this.soloDriver === member) this.data.paused = true;
    this.changed();
  }

  /** Begins the next session. Throws an `InputError`, and changes nothing, if it cannot. */
  start(next = this.next): void {
    if (!next) throw new InputError('This race is run only once.');
    const { data, session } = this;
    const qualified = session?.race.setup.session === 'qualifying' && data.stage === 'results';
    const grid = qualified ? classify(session.race).map(({ id }) => id) : [];
    for (const member of data.members) if (session?.isDriving(member.id)) this.noteCar(member);
    const setup = lineUp(data.programme, data.members, next, grid, (member) => this.ownCars(member, this));
    const race = createRace(setup, trackOf(setup.circuit));
    this.endSession();
    this.session = new LiveSession(race);
    for (const member of data.members) Object.assign(member, { ready: false, keepsCar: true, radio: null });
    data.startedAt = Date.now();
    data.replay = this.session.drives.size > 0 ? newReplayId() : null;
    this.enter('racing');
    this.emit('race', this.session);
  }

  returnToLobby(): void {
    for (const member of this.data.members) if (this.session?.isDriving(member.id)) this.noteCar(member);
    this.endSession();
    this.enter('lobby');
  }

  /** `skippers` is how many rooms are skipping. They share the time that one would take. */
  tick(skippers = 1): void {
    const { session } = this;
    this.stageAge++;
    if (!session || (this.data.stage === 'results' && this.stageAge > ticksIn(COOL_DOWN))) return;
    if (this.countdown > 0 && --this.countdown % TICKS_PER_SECOND === 0) this.changed();
    if (this.beat++ % TICKS_PER_FRAME !== 0) return;
    if (this.hold !== this.reasonToHold()) this.changed();
    const still = this.hold !== null || this.countdown > 0;
    if (still || this.skipping) session.run++;
    if (!still) this.advance(session, this.skipping ? Math.ceil(SKIP_PACE / Math.max(1, skippers)) : 1);
  }

  /** Withdraws the people who are still driving, and runs the rest of the session at speed. */
  skip(): void {
    const { session } = this;
    if (!session) return;
    for (const { index } of session.drives.values()) withdraw(session.race, index);
    this.skipping = true;
  }

  /** Everybody has gone. A fixture that has started is run out first, so that walking away still has a result. */
  abandon(): void {
    const { programme, stage } = this.data;
    this.abandoned = true;
    if (programme.fixture && stage === 'racing' && this.session?.race.time) this.skip();
    else this.close();
  }

  close(): void {
    this.abandoned = true;
    this.endSession();
    this.emit('close');
    this.removeAllListeners();
  }

  private advance(session: LiveSession, count: number): void {
    const records: string[] = [];
    const events: RaceEvent[] = [];
    while (records.length < count) {
      const frame = session.stepToFrame();
      records.push(frame.record);
      for (const event of frame.events) events.push(event);
    }
    this.emit('feed', packetOf(records));
    if (events.length > 0) this.emit('events', events);
    for (const event of events) {
      if (event.type === 'car-finish' || event.type === 'retirement') {
        const member = this.data.members.find(({ id }) => id === event.car);
        if (member) this.noteCar(member);
      } else if (event.type === 'race-finish') {
        this.emit('finish', event.classification, session);
        this.enter('results');
        if (this.abandoned) this.close();
      }
    }
  }

  private reasonToHold(): RoomStatus['hold'] {
    const { session, data, soloDriver } = this;
    if (!session || data.stage !== 'racing' || this.skipping) return null;
    const isSilent = ({ id }: Member): boolean =>
      session.drives.get(id)?.controls.hasLapsed(session.race.tick + TICKS_PER_FRAME) === true;
    if (soloDriver) return data.paused ? 'paused' : isSilent(soloDriver) ? 'waiting' : null;
    const forming = session.race.tick === 0 && this.stageAge < ticksIn(GRID_WAIT);
    return forming && data.members.filter(isConnected).some(isSilent) ? 'waiting' : null;
  }

  private noteCar(member: Member): void {
    const drive = this.session?.drives.get(member.id);
    if (!this.session || !drive) return;
    member.condition = copyCondition(this.session.race.racers[drive.index].car.condition);
    this.stale = true;
  }

  private enter(stage: Stage): void {
    this.data.stage = stage;
    this.data.paused = this.skipping = false;
    this.stageAge = this.countdown = 0;
    this.changed();
  }

  private endSession(): void {
    if (this.session) this.emit('session-end', this.session);
    this.session = this.data.replay = null;
  }
}
