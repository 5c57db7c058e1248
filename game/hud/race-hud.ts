// Everything over the canvas during one session.
import { lapsLeftInTread } from '../../sim/forecast/briefing.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import type { PitCall } from '../../sim/race/racer.ts';
import { TREAD } from '../../sim/tuning/tread.ts';
import type { GhostNow } from '../career/trial-ghost.ts';
import type { Command } from '../input/actions.ts';
import { controlName } from '../input/key-names.ts';
import type { Cockpit } from '../play/cockpit.ts';
import { label } from '../ui/buttons.ts';
import { el, setAttribute, setShown, setText, withAttributes } from '../ui/dom.ts';
import { createMeter } from '../ui/gauge.ts';
import { createMinimap } from '../ui/minimap.ts';
import { Coach } from './coach.ts';
import { createDashPanel } from './dash-panel.ts';
import { LapClock } from './lap-clock.ts';
import { afterRepairs, PitBoard } from './pit-board.ts';
import { briefing, DamageReport, remarkOn } from './pit-wall.ts';
import { Radio } from './radio.ts';
import { type Signal, signalFor } from './signals.ts';
import { Standings } from './standings.ts';
import { StartGantry } from './start-gantry.ts';
import './race-hud.css';

interface HudState {
  readonly view: RaceView;
  /** The one that the camera follows: the player's own, unless they have none or it has retired. */
  readonly car: CarView;
  readonly own: CarView | undefined;
  /** The lap to beat in a time trial. */
  readonly ghost: GhostNow | undefined;
  readonly throttle: number;
  readonly room: RoomState;
  readonly pitCall: PitCall | null;
  readonly ping: number | null;
}

/** Between updates of the figures, ms. Half the panels take each turn, so that no frame pays for all of them. */
const TURN = 25;
/** Slower than this, the ping shows even in a race alone, ms. */
const SLOW_PING = 250;

function roomSignal({ room, car, own }: HudState): Signal | undefined {
  if (room.countdown) return { kind: 'plain', title: `Resuming in ${room.countdown}`, sentence: 'Get ready.' };
  if (room.hold === 'waiting' && room.humans > 1)
    return { kind: 'plain', title: 'On hold', sentence: 'Waiting for a driver.' };
  return car === own ? undefined : { kind: 'plain', title: 'Watching', sentence: 'You are in the next race.' };
}

export class RaceHud {
  readonly element: HTMLElement;
  private readonly standings = new Standings();
  private readonly clock = new LapClock();
  private readonly minimap = createMinimap();
  private readonly gantry = new StartGantry();
  private readonly coach = new Coach();
  private readonly damage = new DamageReport();
  private readonly radio: Radio;
  private readonly pitBoard: PitBoard;
  private readonly signalTitle = el('h1');
  private readonly signalSentence = el('p');
  private readonly signal = withAttributes(el('div', 'panel banner', this.signalTitle, this.signalSentence), {
    role: 'status',
  });
  private readonly tread = createMeter('tread');
  private readonly treadLaps = el('b');
  private readonly drs = el('span', 'chip drs', 'DRS');
  private readonly tow = el('span', 'chip tow', 'Tow');
  private readonly dash = createDashPanel([label('Tread'), this.tread.element, this.treadLaps], [this.drs, this.tow]);
  private readonly ping = el('span', 'chip ping');
  private readonly shortcuts: HTMLElement;
  private briefed = false;
  private turn = 0;
  private nextTurn = 0;

  constructor(
    private readonly cockpit: Cockpit,
    onCommand: (command: Command) => void,
  ) {
    const shortcut = (command: Command): HTMLElement => {
      const element = el('button', 'panel', command);
      element.addEventListener('click', () => onCommand(command));
      return element;
    };
    this.radio = new Radio(
      () => onCommand('use'),
      () => cockpit.speakers.sound?.play('radio'),
    );
    this.pitBoard = new PitBoard(onCommand);
    this.shortcuts = el('div', 'shortcuts', ...(['pit', 'reset', 'pause'] as const).map(shortcut));
    this.element = el(
      'div',
      'hud',
      this.standings.element,
      el('div', 'messages', this.gantry.element, this.signal, this.radio.element, this.coach.element),
      el('div', 'timing', this.clock.element, this.shortcuts, this.ping),
      el('section', 'panel map', this.minimap.element),
      this.pitBoard.element,
      this.dash.element,
    );
    // A focused button would take the handbrake's key for itself.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  say(line: string): void {
    this.radio.say(line);
  }

  hear(view: RaceView, car: CarView, event: RaceEvent): void {
    const remark = remarkOn(view, car, event);
    if (remark) this.say(remark);
  }

  /** Every frame. `now` is in ms. */
  update(state: HudState, now: number): void {
    if (!this.briefed && state.own && state.view.phase === 'lights') this.brief(state.own);
    this.gantry.update(state.view, state.car, state.throttle > 0);
    if (now < this.nextTurn) return;
    const overdue = now > this.nextTurn + TURN;
    this.nextTurn = now + TURN;
    this.turn = 1 - this.turn;
    if (this.turn || overdue) this.updateCar(state);
    if (!this.turn || overdue) this.updateRace(state);
  }

  private readonly nameOf = (command: Command): string => controlName(command, this.cockpit.input.device);

  private brief(car: CarView): void {
    const line = briefing(car);
    if (line) this.say(line);
    this.briefed = true;
  }

  private updateCar({ view, car, own, ghost, pitCall }: HudState): void {
    const laps = Math.floor(lapsLeftInTread(view, car));
    const repaired =
      pitCall?.repairSeconds && car.pitCalled ? afterRepairs(car, pitCall.repairSeconds).levels : undefined;
    this.dash.update(view.setup.carClass, car, repaired);
    this.tread.update(car.tread);
    this.tread.element.classList.toggle('low', car.tread < TREAD.cliff);
    setText(this.treadLaps, view.setup.session === 'race' ? `${laps || '<1'} ${laps > 1 ? 'laps' : 'lap'}` : 'New');
    setAttribute(this.drs, 'data-state', car.drs);
    this.drs.classList.toggle('on', car.drs === 'open');
    this.tow.classList.toggle('on', car.tow > 0.2);
    this.clock.update(view, car, ghost);
    this.pitBoard.update(view, car, pitCall, this.nameOf);
    const report = car === own && car.status === 'running' && this.damage.update(car.condition);
    if (report) this.say(report);
  }

  private updateRace(state: HudState): void {
    const { view, car, own, room, ping } = state;
    const driving = car === own;
    const { device } = this.cockpit.input;
    const signal = roomSignal(state) ?? signalFor(view, car, device === 'touch' ? 'Reset' : this.nameOf('reset'));
    setShown(this.signal, signal !== undefined);
    if (signal) {
      setAttribute(this.signal, 'class', `panel banner ${signal.kind}`);
      setText(this.signalTitle, signal.title);
      setText(this.signalSentence, signal.sentence);
    }
    this.standings.update(view, car, driving);
    this.minimap.update(view, car.index);
    this.radio.update(room.you.radio, this.nameOf('use'));
    if (driving) this.coach.update(view, car, device);
    else setShown(this.coach.element, false);
    setAttribute(this.element, 'data-device', device);
    setAttribute(this.element, 'data-session', view.setup.session);
    setShown(this.ping, ping !== null && (room.members.length > 1 || ping > SLOW_PING));
    setText(this.ping, `Ping ${ping} ms`);
  }
}
