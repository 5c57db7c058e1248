// What tires leave behind. Marks last until there are so many that the oldest must go.
import { type Point, reaches } from '../camera/camera.ts';
import type { Pen, Tint } from '../stage/pen.ts';
import { sharedMarks } from './marks.ts';

const MOST = 6000;
/** Drawn in one frame, newest first. */
const MOST_IN_VIEW = 900;
/** Below this they are too thin to see, px/m. */
const LEAST_SCALE = 2;

export class SkidMarks {
  private readonly marks: { x: number; y: number; length: number; heading: number; color: Tint; opacity: number }[] =
    [];
  private laid = 0;

  lay(from: Point, to: Point, color: Tint, opacity: number): void {
    const [east, north] = [to.x - from.x, to.y - from.y];
    const [length, heading] = [Math.hypot(east, north), Math.atan2(north, east)];
    this.marks[this.laid++ % MOST] = { x: from.x + east / 2, y: from.y + north / 2, length, heading, color, opacity };
  }

  draw(pen: Pen): void {
    if (pen.camera.scale < LEAST_SCALE) return;
    const { strip } = sharedMarks();
    let room = MOST_IN_VIEW * pen.detail;
    for (let age = 1; age <= this.marks.length && room > 0; age++) {
      const mark = this.marks[(this.laid - age) % MOST];
      if (!reaches(pen.bounds, mark.x, mark.y, 4)) continue;
      // The last that there is room for fade out, so that none is seen to vanish.
      const left = Math.min(1, room-- / 200, (MOST - age) / 500);
      pen.sprite(strip, mark.x, mark.y, mark.length, 0.42, mark.heading, mark.color, mark.opacity * left);
    }
  }

  clear(): void {
    this.marks.length = this.laid = 0;
  }
}
