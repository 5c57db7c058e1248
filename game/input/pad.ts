// Gamepads, in the standard layout. A browser reports them only when asked, so they are polled.

export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  view: 8,
  menu: 9,
  leftStick: 10,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** The left stick, pushed well over, counts as four more buttons. */
const FLICK = { up: 20, down: 21, left: 22, right: 23 } as const;
const FLICK_TRAVEL = 0.6;
/** A held direction repeats after the first time and then every second one, ms. */
const REPEAT = [400, 110];

export const MENU_BUTTONS: Readonly<Record<number, 'press' | 'back' | keyof typeof FLICK | undefined>> = {
  [PAD.a]: 'press',
  [PAD.b]: 'back',
  [PAD.menu]: 'back',
  [PAD.up]: 'up',
  [PAD.down]: 'down',
  [PAD.left]: 'left',
  [PAD.right]: 'right',
  [FLICK.up]: 'up',
  [FLICK.down]: 'down',
  [FLICK.left]: 'left',
  [FLICK.right]: 'right',
};

/** Returns true to keep the press from the listeners after it. */
type PadListener = (button: number, repeat: boolean) => boolean;

const listeners: PadListener[] = [];
/** When each held button next repeats, ms. */
const held = new Map<number, number>();
let current: Gamepad | undefined;

/** The pad that was touched last, as of this frame. */
export const activePad = (): Gamepad | undefined => current;

function buttonsDown({ buttons, axes: [x, y] }: Gamepad): number[] {
  const down = buttons.flatMap((button, index) => (button.pressed ? index : []));
  if (Math.abs(y) > FLICK_TRAVEL) down.push(y < 0 ? FLICK.up : FLICK.down);
  else if (Math.abs(x) > FLICK_TRAVEL) down.push(x < 0 ? FLICK.left : FLICK.right);
  return down;
}

/** Other devices pose as pads, with axes that rest at one end, so one of unknown layout must press a button first. */
const isInUse = (pad: Gamepad | null): pad is Gamepad =>
  pad !== null && (pad.mapping !== '' || pad.index === current?.index || pad.buttons.some(({ pressed }) => pressed));

function poll(now: number): void {
  const pads = (navigator.getGamepads?.() ?? []).filter(isInUse);
  current = pads.find((pad) => buttonsDown(pad).length) ?? pads.find((pad) => pad.index === current?.index) ?? pads[0];
  const down = current ? buttonsDown(current) : [];
  for (const button of held.keys()) if (!down.includes(button)) held.delete(button);
  for (const button of down) {
    const due = held.get(button);
    const repeat = due !== undefined;
    if (repeat && (button < PAD.up || now < due)) continue;
    held.set(button, now + REPEAT[Number(repeat)]);
    listeners.some((listener) => listener(button, repeat));
  }
  requestAnimationFrame(poll);
}

/** Reports each press of a button. */
export function watchPad(listener: PadListener): void {
  if (listeners.push(listener) === 1) requestAnimationFrame(poll);
}
