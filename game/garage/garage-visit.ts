// The garage page: the controls going out, and the picture, panels and sound coming in.
import { type Controls, IDLE } from '../../sim/car/controls.ts';
import { stopping } from '../../sim/garage/driving.ts';
import { type Guidance, guide } from '../../sim/garage/guidance.ts';
import { isOnPremises } from '../../sim/garage/premises.ts';
import { walkControls } from '../../sim/garage/walking.ts';
import type { GarageCommand } from '../../sim/protocol/garage.ts';
import { type Camera, type Point, toScreen, toWorld } from '../camera/camera.ts';
import type { Desk } from '../career/desk.ts';
import type { Command } from '../input/actions.ts';
import type { Cockpit } from '../play/cockpit.ts';
import { openControls } from '../screens/controls-screen.ts';
import { linkNotice } from '../screens/link-notice.ts';
import type { Viewport } from '../stage/viewport.ts';
import { confirmFirst, toast } from '../ui/dialog.ts';
import type { Menu } from '../ui/menus.ts';
import { settings, wantsReducedMotion } from '../ui/settings.ts';
import type { GarageConnection, GarageView } from './connection.ts';
import { GarageCamera, isIndoors } from './garage-camera.ts';
import { openGarageMenu } from './garage-menu.ts';
import { GarageHud } from './hud.ts';
import { openJobBoard } from './job-board.ts';
import { hearGarage, hindrance, tellNews } from './news.ts';
import { type Destination, type Offer, offerTo } from './offers.ts';
import { GarageScene } from './scene.ts';

/** Directions are worked out afresh this often, ms. */
const GUIDE_EVERY = 150;
/** A longer frame is a hidden tab, s. */
const LONGEST_FRAME = 0.25;

export class GarageVisit {
  private readonly scene: GarageScene;
  private readonly hud: GarageHud;
  private readonly framing = new GarageCamera();
  private camera: Camera = { x: 0, y: 0, scale: 1, turn: 0 };
  /** What was last drawn. */
  view: GarageView | null = null;
  private offer: Offer | null = null;
  private guidance: { readonly at: number; readonly advice: Guidance } | null = null;
  private notice: { readonly link: string; readonly menu: Menu } | undefined;
  private hindrance: string | undefined;
  private drawnAt = 0;

  constructor(
    private readonly cockpit: Cockpit,
    private readonly viewport: Viewport,
    private readonly connection: GarageConnection,
    private readonly desk: Desk,
  ) {
    const scene = new GarageScene(viewport);
    const hud = new GarageHud(cockpit.input);
    this.scene = scene;
    this.hud = hud;
    cockpit.overlay.prepend(hud.element);
    cockpit.input.onCommand = (command) => this.view && !cockpit.menus.isOpen && this.obey(command, this.view);
    scene.ground.ready.then(
      () => cockpit.world.classList.add('ready'),
      (error: Error) => toast(cockpit.overlay, error.message),
    );
    connection.onChange(() => this.showLink());
    connection.onNews = (news) => {
      if (this.view && connection.state)
        tellNews(news, connection.state, this.view, { scene, hud, sound: cockpit.speakers.sound });
    };
  }

  /** `now` is in ms. */
  frame(now: number): void {
    const { cockpit, viewport, connection } = this;
    const seconds = Math.min(LONGEST_FRAME, (now - this.drawnAt) / 1000);
    this.drawnAt = now;
    const live = connection.frame(now, this.view ? this.controls(this.view, seconds) : IDLE);
    const view = live ?? this.view;
    this.view = view;
    this.hud.element.hidden = !view;
    if (!view) return;

    const { me, sight } = view;
    const { sound } = cockpit.speakers;
    const offer = offerTo(view);
    const guidance = this.guide(view, now);
    const reticle = me.seat?.role === 'driver' ? cockpit.input.reticle.place(sight) : undefined;
    const calm = wantsReducedMotion();
    viewport.quality = settings.current.quality;
    this.offer = offer;
    this.camera = this.framing.follow(view, viewport.size, seconds, {
      rotate: settings.current.rotateCamera,
      reticle,
      calm,
    });
    this.scene.draw(view, this.camera, live ? seconds : 0, { near: offer?.place ?? null, guidance, reticle, calm });
    cockpit.world.classList.toggle('sharp', this.scene.ground.sharp);
    this.hud.update(view, guidance, offer, this.promptPlace(offer));
    this.desk.setShown(isOnPremises(sight));
    this.desk.showCar(me.seat && !isIndoors(sight) ? null : this.carAtHand(view));
    if (me.isOwner && !cockpit.menus.isOpen && this.scene.ground.sharp) this.welcome();
    if (sound && live) hearGarage(sound, view, this.camera.turn);
    else sound?.hush();
    const hindered = hindrance(view);
    if (hindered && hindered !== this.hindrance) toast(cockpit.overlay, hindered);
    this.hindrance = hindered;
  }

  /** Once, with the tips. */
  private welcome(): void {
    const { tips, taught } = settings.current;
    if (!tips || taught.includes('garage')) return;
    settings.change({ taught: [...taught, 'garage'] });
    this.hud.announce('Welcome', 'Races and parts runs earn parts. Parts buy repairs and cars.');
  }

  private readonly send = async (command: GarageCommand): Promise<void> => {
    const problem = await this.connection.send(command);
    if (problem) toast(this.cockpit.overlay, problem);
    else if (command.type === 'accept') this.hud.announce('Job taken', 'Drive a car of your own out through the gate');
  };

  private readonly open = (destination: Destination): void => {
    if (destination !== 'jobs') this.desk.open(destination);
    else if (this.view) openJobBoard(this.cockpit.menus, this.view, this.send);
  };

  private controls({ me, sight }: GarageView, seconds: number): Controls {
    const { input, menus } = this.cockpit;
    input.aim(sight, (point) => toWorld(this.camera, this.viewport.size, point), seconds);
    // Nothing pauses here, so a car is brought to a stop behind a menu.
    if (me.seat) return menus.isOpen ? stopping(sight.speed * Math.cos(sight.drift)) : input.controls(sight);
    const way = input.walk();
    return walkControls(way, input.controls(sight).boost);
  }

  private carAtHand({ me }: GarageView): number | null {
    return me.seat?.place ?? this.offer?.place ?? null;
  }

  /** Toward the aisle from what is offered, so that it covers neither that nor the player. */
  private promptPlace(offer: Offer | null): Point {
    const { size } = this.viewport;
    const { x, y } = offer?.at ?? this.camera;
    const onScreen = toScreen(this.camera, size, { x, y: y + (y > -3 ? -6 : 6) * (offer?.place === null ? 0.7 : 1) });
    return { x: onScreen.x / size.width, y: onScreen.y / size.height };
  }

  /** For the car on the run; before it starts, for whichever the player is in. */
  private guide({ state: { run }, cars, sight }: GarageView, now: number): Guidance | null {
    if (!run) this.guidance = null;
    else if (now - (this.guidance?.at ?? -Infinity) > GUIDE_EVERY) {
      this.guidance = { at: now, advice: guide(run.start ? cars[run.start.place] : sight, run) };
    }
    return this.guidance?.advice ?? null;
  }

  private obey(command: Command, view: GarageView): void {
    const { menus } = this.cockpit;
    const home = isOnPremises(view.sight);
    const place = this.carAtHand(view);
    if (command === 'pause') openGarageMenu(menus, view, { send: this.send, open: this.open });
    else if (command === 'help') openControls(menus);
    else if (command === 'compound' && home) this.open('season');
    else if (command === 'pit' && home) this.open('jobs');
    else if (command === 'reset' && !home) this.goHome(view);
    else if (command === 'reset' && place !== null) this.desk.openWorkbench(place);
    else if (command === 'use') {
      const { command: order = view.me.seat ? ({ type: 'get-out' } as const) : undefined, opens } = this.offer ?? {};
      if (order) void this.send(order);
      else if (opens) this.open(opens);
    }
  }

  private goHome({ state, me }: GarageView): void {
    const go = (): void => void this.send({ type: 'recall' });
    if (me.seat?.role !== 'driver') return go();
    const sentence = `The car goes back to its bay as it is.${state.run?.start ? ' The run is given up, and pays nothing.' : ''}`;
    confirmFirst(this.cockpit.menus, 'Tow it home?', sentence, 'Tow home', go);
  }

  private showLink(): void {
    const { connection, cockpit } = this;
    if (this.notice?.link === connection.link) return;
    if (this.notice) cockpit.menus.close(this.notice.menu);
    this.notice = undefined;
    if (connection.link === 'online') return;
    this.notice = { link: connection.link, menu: linkNotice(connection, () => location.assign('/')) };
    cockpit.menus.open(this.notice.menu);
  }
}
