// One session from the driver's seat: the controls going out, and the picture, HUD and sound coming in.
import { IDLE } from '../../sim/car/controls.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { Timeline } from '../../sim/protocol/timeline.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { isRacing, type PitCall } from '../../sim/race/racer.ts';
import { TrialGhost } from '../career/trial-ghost.ts';
import { isCalling } from '../hud/pit-board.ts';
import { RaceHud } from '../hud/race-hud.ts';
import type { Command } from '../input/actions.ts';
import { createTouchControls } from '../input/touch-controls.ts';
import type { DriverConnection } from '../net/driver-connection.ts';
import type { Send } from '../screens/room-parts.ts';
import { hearEvent, hearRace } from '../sound/race-sound.ts';
import { el } from '../ui/dom.ts';
import { settings } from '../ui/settings.ts';
import { BrakingGuide } from './braking-guide.ts';
import type { Cockpit } from './cockpit.ts';
import { nextCompound, nextRepairs, suggestedCall } from './pit-calls.ts';
import type { Windscreen } from './windscreen.ts';

/** After the player's own race ends, the camera and the session stay with them this long, s. */
const AFTERGLOW = 3;

export class Drive {
  readonly element: HTMLElement;
  view: RaceView;
  private readonly hud: RaceHud;
  private readonly touch;
  private readonly brakingLine: BrakingGuide;
  private readonly ghost: TrialGhost | undefined;
  private pitCall: PitCall | null = null;
  private lights = 0;
  private overFor = 0;
  private skipped = false;

  constructor(
    private readonly cockpit: Cockpit,
    private readonly windscreen: Windscreen,
    private readonly seat: DriverConnection,
    readonly timeline: Timeline,
    private readonly send: Send,
  ) {
    this.view = timeline.latest();
    this.brakingLine = new BrakingGuide(this.view);
    if (seat.room?.fixture === 'trial') this.ghost = new TrialGhost(seat.room.you.token);
    this.hud = new RaceHud(cockpit, (command) => cockpit.input.onCommand(command));
    this.touch = createTouchControls(cockpit.input, ['brake', 'boost', 'handbrake']);
    this.element = el('div', '', this.hud.element, this.own && this.touch.element);
  }

  /** None for a late arrival. */
  get own(): CarView | undefined {
    return this.seat.index === null ? undefined : this.view.cars[this.seat.index];
  }

  private get followed(): CarView {
    const { own, view, seat } = this;
    const watching =
      own?.status === 'retired' && this.overFor > AFTERGLOW && !this.skipped && seat.room?.stage === 'racing';
    return own && !watching ? own : view.order[0];
  }

  /** `now` is in ms, and `seconds` is the time since the last frame. */
  frame(now: number, seconds: number): void {
    const { cockpit, windscreen, seat } = this;
    const { input } = cockpit;
    const { room } = seat;
    if (!room) return;
    if (this.own) input.aim(this.own, windscreen.toWorld, seconds);
    const controls = this.own ? input.controls(this.own) : IDLE;
    // The lights wait for the first controls, so none are sent until there is something to see.
    if (windscreen.shows(this.view) || this.view.phase !== 'grid') this.view = seat.frame(now, controls) ?? this.view;

    const { view, own, followed: car } = this;
    const held = seat.link !== 'online' || room.hold !== null || room.countdown > 0;
    const steering = car === own && car.status === 'running';
    const ghost = this.ghost?.update(view, car);
    windscreen.draw(view, car, held ? 0 : seconds, {
      ghost: ghost?.pose,
      label: car === own ? 'YOU' : undefined,
      reticle: steering ? input.reticle.place(car) : null,
      brakingLine: steering && settings.current.brakingLine ? this.brakingLine.guideFor(car) : null,
    });
    const { pitCall } = this;
    if (room.stage === 'racing')
      this.hud.update({ view, car, own, ghost, pitCall, room, throttle: controls.throttle, ping: seat.ping }, now);
    this.touch.update();
    this.listen(held || room.stage === 'results');
    if (own && !isRacing(own)) this.windDown(held ? 0 : seconds);
  }

  hear(event: RaceEvent): void {
    const { view, own, followed, skipped } = this;
    const { sound } = this.cockpit.speakers;
    if (event.type === 'pit-exit' && event.car === own?.entrant.id) this.pitCall = null;
    if (skipped) return;
    if (sound) hearEvent(sound, view, followed, event);
    if (own) this.hud.hear(view, own, event);
  }

  obey(command: Command): void {
    const { own, view } = this;
    if (!own || !isRacing(own)) return;
    const call = (): PitCall => this.pitCall ?? suggestedCall(view, own);
    const calling = isCalling(own);
    if (command === 'reset') this.send({ type: 'reset' });
    else if (command === 'use') this.accept(call);
    else if (command === 'pit' && own.status !== 'pit') this.callPit(own, own.pitCalled ? null : call());
    else if (command === 'compound' && calling) this.callPit(own, nextCompound(call()));
    else if (command === 'repairs' && calling) this.callPit(own, nextRepairs(call(), own));
  }

  private callPit(own: CarView, call: PitCall | null): void {
    const { session, laps } = this.view.setup;
    if (call && session !== 'race') this.hud.say('No stops in a timed run. Keep going.');
    else if (call && own.lap === laps) this.hud.say('Last lap. Stay out and take the flag.');
    else {
      this.pitCall = call;
      this.send({ type: 'pit', call });
    }
  }

  /** What the engineer left open is filled in here, so that the pit board shows the stop that will be made. */
  private accept(usual: () => PitCall): void {
    const radio = this.seat.room?.you.radio;
    if (radio?.state !== 'pending') return;
    this.send({ type: 'accept' });
    if (radio.call.kind === 'stay-out') this.pitCall = null;
    if (radio.call.kind !== 'box') return;
    const { compound = usual().compound, repairSeconds = usual().repairSeconds } = radio.call;
    this.pitCall = { compound, repairSeconds };
    this.send({ type: 'pit', call: this.pitCall });
  }

  private listen(silent: boolean): void {
    const { view, followed } = this;
    const { sound } = this.cockpit.speakers;
    if (view.lights > this.lights) sound?.play('light');
    this.lights = view.lights;
    if (silent || this.skipped) sound?.hush();
    else if (sound) hearRace(sound, view, followed, this.windscreen.camera.turn);
  }

  /** Once no person is left racing, there is no need to wait for the AI. */
  private windDown(seconds: number): void {
    this.overFor += seconds;
    if (this.skipped || this.overFor < AFTERGLOW || this.view.phase === 'finished') return;
    if (this.view.cars.some((car) => car.entrant.human && isRacing(car))) return;
    this.skipped = true;
    void this.seat.send({ type: 'skip' });
  }
}
