// The mouse or a thumb on the world.
import type { Point } from '../camera/camera.ts';

export const MOUSE = { left: 1, right: 2, middle: 4 } as const;
/** A thumb's anchor is dragged along once it is this far behind, px. */
const THUMB_REACH = 56;

export interface Grip {
  readonly id: number;
  /** Window coordinates, px. */
  at: Point;
  /** Where a thumb's stick is centred. A mouse has none. */
  anchor?: Point;
  /** Bits of `MOUSE`. A thumb counts as the left button. */
  buttons: number;
}

function dragAnchor(anchor: Point, at: Point): Point {
  const slack = Math.min(1, THUMB_REACH / Math.hypot(at.x - anchor.x, at.y - anchor.y));
  return { x: at.x + (anchor.x - at.x) * slack, y: at.y + (anchor.y - at.y) * slack };
}

export class Pointer {
  grip: Grip | undefined;

  constructor(surface: HTMLElement) {
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('pointerdown', (event) => {
      if (this.grip) return;
      event.preventDefault();
      const at = { x: event.clientX, y: event.clientY };
      const anchor = event.pointerType === 'mouse' ? undefined : at;
      this.grip = { id: event.pointerId, at, anchor, buttons: event.buttons };
      surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener('pointermove', ({ pointerId, clientX, clientY, buttons }) => {
      const { grip } = this;
      if (grip?.id !== pointerId) return;
      grip.at = { x: clientX, y: clientY };
      grip.anchor &&= dragAnchor(grip.anchor, grip.at);
      grip.buttons = buttons;
    });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => {
        if (this.grip?.id === pointerId) this.grip = undefined;
      });
    }
  }
}
