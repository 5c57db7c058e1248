// Keys, a pad, the mouse and touch, merged into one set of `Controls` and a stream of commands.
import { type Controls, IDLE } from '../../sim/car/controls.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import type { Point } from '../camera/camera.ts';
import { isTyping, type Menus } from '../ui/menus.ts';
import { settings, WIDEST_DEAD_ZONE } from '../ui/settings.ts';
import { ACTIONS, type Action, actionOfKey, type Command, commandOfButton } from './actions.ts';
import type { Device } from './key-names.ts';
import { activePad, PAD, watchPad } from './pad.ts';
import { MOUSE, Pointer } from './pointer.ts';
import { type Aim, Reticle } from './reticle.ts';
import { beyondDeadZone, chase, stickSteer } from './stick.ts';

/** From window coordinates, px, to the world. */
type ToWorld = (point: Point) => Point;

/** Travel that a trigger ignores. */
const TRIGGER_SLACK = 0.04;
/** Travel at which the right stick takes the reticle, and the same for a thumb, px. */
const STICK_AIMS = 0.4;
const THUMB_AIMS = 10;

const bearingTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** One a page. It rests while a menu is open. */
export class Input {
  /** The one that was used last, for prompts. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  readonly reticle = new Reticle();
  readonly pointer: Pointer;
  onCommand: (command: Command) => void = () => {};
  /** By key code, or by the name of a button on the screen. */
  private readonly down = new Map<string, Action>();
  /** Pressed since the controls were last read, so that a tap between two frames still counts. */
  private readonly tapped = new Set<Action>();
  private aimed: Aim | undefined;

  /** `surface` holds the world's canvas. Create the menus first, so that they hear each press first. */
  constructor(
    surface: HTMLElement,
    private readonly menus: Menus,
  ) {
    this.pointer = new Pointer(surface);
    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', ({ code }) => this.down.delete(code));
    addEventListener('blur', () => this.releaseAll());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.releaseAll());
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'mouse' || (this.device = 'touch'));
    surface.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'mouse' && (this.device = 'mouse'));
    watchPad((button, repeat) => {
      const command = commandOfButton(button);
      if (command && !repeat) this.onCommand(command);
      return false;
    });
  }

  /** Makes an element work as a key for as long as it is pressed. */
  bindButton(element: HTMLElement, action: Action): void {
    element.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      this.press(action, action);
    });
    element.addEventListener('lostpointercapture', () => this.down.delete(action));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** Once a frame, for the car that is being driven or the person who is walking. */
  aim(from: CarSight, toWorld: ToWorld, seconds: number): void {
    const pad = activePad();
    const pushed = pad?.axes.slice(0, 2).some((axis) => Math.abs(axis) > WIDEST_DEAD_ZONE);
    if (pushed || pad?.buttons.some(({ pressed }) => pressed)) this.device = 'pad';
    this.aimed = this.menus.isOpen ? undefined : this.pointing(from, toWorld);
    this.reticle.update(this.aimed, from, seconds);
  }

  controls({ heading, spin }: Pick<CarSight, 'heading' | 'spin'>): Controls {
    const { assist, deadZone } = settings.current;
    if (this.menus.isOpen) return { ...IDLE, assist };
    const buttons = this.pointer.grip?.buttons ?? 0;
    const brake = buttons & MOUSE.right ? 1 : this.amount('brake');
    const wheel = this.amount('left') - this.amount('right') || stickSteer(activePad()?.axes[0] ?? 0, deadZone);
    const controls = {
      throttle: buttons & MOUSE.left && !brake ? 1 : this.amount('throttle'),
      brake,
      steer: wheel || (this.reticle.held ? chase(this.reticle.bearing, heading, spin) : 0),
      handbrake: this.amount('handbrake') > 0,
      boost: this.amount('boost') > 0 || (buttons & MOUSE.middle) > 0,
      horn: this.amount('horn') > 0,
      assist,
    };
    this.tapped.clear();
    return controls;
  }

  /** The way to walk, east and north, at most 1 long. */
  walk(): Point {
    if (this.menus.isOpen) return { x: 0, y: 0 };
    if (this.aimed) return { x: Math.cos(this.aimed.bearing), y: Math.sin(this.aimed.bearing) };
    const [across = 0, down = 0] = (activePad()?.axes ?? []).map((axis) =>
      beyondDeadZone(axis, settings.current.deadZone),
    );
    const x = this.amount('right') - this.amount('left') || across;
    const y = this.amount('throttle') - this.amount('brake') || -down;
    const length = Math.max(1, Math.hypot(x, y));
    this.tapped.clear();
    return { x: x / length, y: y / length };
  }

  private pointing(from: Point, toWorld: ToWorld): Aim | undefined {
    const { grip } = this.pointer;
    if (grip?.anchor) {
      const pushed = Math.hypot(grip.at.x - grip.anchor.x, grip.at.y - grip.anchor.y) > THUMB_AIMS;
      return pushed ? { bearing: bearingTo(toWorld(grip.anchor), toWorld(grip.at)) } : undefined;
    }
    if (grip) {
      const to = toWorld(grip.at);
      return { bearing: bearingTo(from, to), range: Math.hypot(to.x - from.x, to.y - from.y) };
    }
    const [, , x = 0, y = 0] = activePad()?.axes ?? [];
    if (Math.hypot(x, y) < Math.max(STICK_AIMS, settings.current.deadZone)) return undefined;
    return { bearing: bearingTo(toWorld({ x: 0, y: 0 }), toWorld({ x, y })) };
  }

  private amount(action: Action): number {
    if (this.tapped.has(action) || [...this.down.values()].includes(action)) return 1;
    const { pad } = ACTIONS[action];
    return pad ? beyondDeadZone(activePad()?.buttons[PAD[pad]]?.value ?? 0, TRIGGER_SLACK) : 0;
  }

  private press(source: string, action: Action): void {
    this.down.set(source, action);
    if (this.menus.isOpen && action !== 'mute') return;
    this.tapped.add(action);
    if (action === 'mute') settings.change({ muted: !settings.current.muted });
    else this.onCommand(action);
  }

  private keyDown(event: KeyboardEvent): void {
    // A Mac sends no key-up for a key that is let go while Command is down.
    if (event.metaKey) return this.releaseAll();
    if (event.ctrlKey || event.altKey || isTyping(event)) return;
    this.device = 'keys';
    const action = actionOfKey(settings.current.keys, event.code);
    const fixed = event.code === 'Escape' ? 'pause' : event.key === '?' ? 'help' : undefined;
    if (event.defaultPrevented || event.repeat) {
      if (action && !fixed) this.down.set(event.code, action);
    } else if (fixed) this.onCommand(fixed);
    else if (action) this.press(event.code, action);
    if (fixed || (action && !this.menus.isOpen)) event.preventDefault();
  }

  private releaseAll(): void {
    this.down.clear();
    this.tapped.clear();
    this.pointer.grip = undefined;
  }
}
