// One small tile of speckles, which gives every surface its tooth.
import { random, seeded } from '../../sim/math/random.ts';
import { Brush } from './brush.ts';

/** px. It divides the step from one ground tile to the next, so the speckles run on across their joins. */
const SIZE = 126;
let pattern: CanvasPattern | undefined;

function speckles(): OffscreenCanvas {
  const stream = seeded(1);
  const image = new ImageData(SIZE, SIZE);
  for (let at = 0; at < image.data.length; at += 4) {
    image.data.set(random(stream) < 0.5 ? [20, 20, 42] : [255, 244, 220], at);
    image.data[at + 3] = random(stream) ** 2 * 255;
  }
  const { canvas, context } = new Brush(SIZE, SIZE);
  context.putImageData(image, 0, 0);
  return canvas;
}

/** A speckle to a pixel, whatever the frame that is being painted in. */
export function grainPattern(context: OffscreenCanvasRenderingContext2D): CanvasPattern {
  pattern ??= context.createPattern(speckles(), 'repeat') as CanvasPattern;
  pattern.setTransform(context.getTransform().inverse());
  return pattern;
}
