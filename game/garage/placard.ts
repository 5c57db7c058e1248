import type { Point } from '../camera/camera.ts';
import { Brush } from '../paint/brush.ts';
import { CREAM, RED } from '../paint/palette.ts';
import { letteringReady } from '../stage/fonts.ts';
import type { Pen } from '../stage/pen.ts';
import { createSheet } from '../stage/sheet.ts';

/** px, and m as it is drawn. */
const [WIDTH, HEIGHT, LENGTH] = [128, 64, 1.9];

/** A card with a word or two on it, laid on something a little askew. */
export class Placard {
  private readonly sheet = createSheet(WIDTH, HEIGHT, true);
  private lettered = false;

  constructor(words: string) {
    void letteringReady().then(() => {
      const brush = new Brush(WIDTH, HEIGHT);
      brush.begin(1, -WIDTH / 2, HEIGHT / 2);
      brush.box(-58, -24, 120, 42, '#0d123066', 3);
      brush.box(-61, -20, 120, 42, CREAM, 3);
      brush.text(words, -2, 1, 34, RED, 0, 'italic 800', 110);
      this.sheet.upload(brush.canvas);
      this.lettered = true;
    });
  }

  draw(pen: Pen, { x, y }: Point): void {
    if (this.lettered) pen.sprite(this.sheet.sprite(), x, y, LENGTH, (LENGTH * HEIGHT) / WIDTH, pen.camera.turn + 0.14);
  }
}
