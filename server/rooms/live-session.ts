// One race, qualifying run or trial on the server: the sim, its drivers' controls, and its feed.
import type { Controls } from '../../sim/car/controls.ts';
import { ControlBuffer } from '../../sim/protocol/control-buffer.ts';
import { Backlog } from '../../sim/protocol/feed/backlog.ts';
import { FeedWriter, type Opening } from '../../sim/protocol/feed/records.ts';
import { applyEvent, createView, type RaceView } from '../../sim/protocol/race-view.ts';
import type { OwnCar } from '../../sim/protocol/wire.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import type { CircuitCar } from '../../sim/race/course.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { blankFrame } from '../../sim/race/frame.ts';
import { isSelfDriven, type Race } from '../../sim/race/race.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { restoreRace, saveRace } from '../../sim/race/saved-race.ts';
import { MOST_CARS } from '../../sim/race/setup.ts';
import { stepToFrame } from '../../sim/race/step.ts';
import type { Track } from '../../sim/track/track.ts';
import { prefetch } from './prefetch.ts';

export interface SavedSession {
  readonly race: string;
  readonly events: readonly RaceEvent[];
}

/** A person's place in a session. */
export interface Drive {
  readonly index: number;
  readonly controls: ControlBuffer;
}

/** Every session captures into this one frame and encodes it at once, which leaves no garbage. */
const SCRATCH = blankFrame(MOST_CARS);

export class LiveSession {
  readonly race: Race;
  /** By entrant id. */
  readonly drives = new Map<string, Drive>();
  /** Changes whenever it has not kept to real time. */
  run = 0;
  private readonly writer: FeedWriter;
  private readonly backlog: Backlog;
  private readonly controls: (Readonly<Controls> | undefined)[];

  constructor(race: Race, earlier: readonly RaceEvent[] = []) {
    const { setup } = race;
    this.race = race;
    this.writer = new FeedWriter(setup.entrants.length);
    this.backlog = new Backlog({ setup, events: earlier, packet: this.writer.write(captureFrame(race)) });
    this.controls = setup.entrants.map(() => undefined);
    setup.entrants.forEach(({ id, human }, index) => {
      if (human) this.drives.set(id, { index, controls: new ControlBuffer() });
    });
  }

  static restore({ race, events }: SavedSession, track: Track): LiveSession {
    return new LiveSession(restoreRace(race, track), events);
  }

  save(): SavedSession {
    return { race: saveRace(this.race), events: this.backlog.allEvents() };
  }

  opening(): Opening {
    return this.backlog.opening();
  }

  /** As its spectators have it. */
  view(): RaceView {
    const view = createView(this.race.setup, this.race.course.track, this.writer.lastFrame());
    for (const event of this.backlog.allEvents()) applyEvent(view, event);
    return view;
  }

  /** Whether this person has a car that has neither finished nor retired. */
  isDriving(id: string): boolean {
    const drive = this.drives.get(id);
    return drive !== undefined && isRacing(this.race.racers[drive.index]);
  }

  /**
   * Steps to the next frame, each tick under its own controls, and gives that record of the feed with its events.
   * Nothing is sent between frames, so taking their ticks together delays nobody. With many rooms it costs a third
   * less, since the race stays in the processor's cache.
   */
  stepToFrame(): { record: string; events: readonly RaceEvent[] } {
    const { race } = this;
    prefetch(race);
    const events = stepToFrame(race, () => {
      for (const { index, controls } of this.drives.values()) this.controls[index] = controls.take(race.tick);
      return this.controls;
    });
    const record = this.writer.write(captureFrame(race, SCRATCH), events);
    this.backlog.push(record);
    return { record, events };
  }

  /** What to send a driver with the frame just written. */
  ownCar({ index, controls }: Drive, withSpec: boolean): OwnCar<CircuitCar> {
    const { race, run } = this;
    const { car } = race.racers[index];
    const driven = isSelfDriven(race, index) && !controls.hasLapsed(race.tick);
    return { car: withSpec ? car : { ...car, spec: undefined }, driven, echo: controls.takeEcho(), run };
  }
}
