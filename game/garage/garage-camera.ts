// Indoors the camera frames the whole room. Outside it follows, closely on foot and in the yard, and as in a race beyond.
import { isOnPremises, ROOM } from '../../sim/garage/premises.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { type Camera, easeCamera, easing, type Point, type Size } from '../camera/camera.ts';
import { type ChaseOptions, createChase } from '../camera/chase.ts';
import type { GarageView } from './connection.ts';

/** What the room's picture takes in, m. The workbench's sheet covers the share of it that is `SHEET`. */
const FRAME = { width: 58.2, height: 32.7, x: 19.9 };
const SHEET = 0.27;
/** On a small screen the room is not all shown, rather than be drawn smaller than this, px/m. */
const SMALLEST = 12;
/** Multiples of a race's scale. */
const ZOOM = { onFoot: 1.75, yard: 1.45 };
/** 1/s. */
const SETTLING = 3.2;
/** Further than this in a frame is a tow, not a drive, m. */
const LEAP = 15;

/** In the room, or on the apron that shows beside it. */
export const isIndoors = ({ x, y }: Point): boolean => x > -6.5 && x < ROOM.east && Math.abs(y) < ROOM.north + 1;

function roomCamera(subject: Point, { width, height }: Size): Camera {
  const scale = Math.max(SMALLEST, Math.min(width / FRAME.width, height / FRAME.height));
  const [across, up] = [width / 2 / scale - 2, height / 2 / scale - 2];
  const x = clamp(FRAME.x, subject.x - across * (1 - 2 * SHEET), subject.x + across);
  return { x, y: clamp(0, subject.y - up, subject.y + up), scale, turn: 0 };
}

export class GarageCamera {
  private readonly chase = createChase();
  private last: Point = { x: Infinity, y: 0 };
  private indoors = 1;
  private zoom = 1;

  follow({ sight, me }: GarageView, size: Size, seconds: number, options: ChaseOptions): Camera {
    const leapt = Math.hypot(sight.x - this.last.x, sight.y - this.last.y) > LEAP + sight.speed * seconds;
    if (leapt) this.chase.cut();
    this.last = sight;
    const share = leapt ? 1 : easing(SETTLING, seconds);
    this.indoors = lerp(this.indoors, Number(isIndoors(sight)), share);
    this.zoom = lerp(this.zoom, me.seat ? (isOnPremises(sight) ? ZOOM.yard : 1) : ZOOM.onFoot, share);
    const rotate = options.rotate && me.seat !== null && !isOnPremises(sight);
    const chased = this.chase.follow(sight, size, seconds, { ...options, rotate });
    const close = {
      ...chased,
      x: lerp(sight.x, chased.x, 1 / this.zoom),
      y: lerp(sight.y, chased.y, 1 / this.zoom),
      scale: chased.scale * this.zoom,
    };
    return easeCamera(close, roomCamera(sight, size), -Math.log(1 - Math.min(this.indoors, 1 - 1e-9)), 1);
  }
}
