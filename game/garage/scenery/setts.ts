// Stones to lay over a colour, as a pattern that is fixed to the ground.
import { random, seeded } from '../../../sim/math/random.ts';
import { Brush } from '../../paint/brush.ts';
import type { Easel } from '../../paint/easel.ts';
import { DUSK, fade, SUNLIGHT } from '../../paint/palette.ts';
import { times } from '../../paint/shapes.ts';

/** Stones along a side of the pattern, and its size, px. */
const [STONES, PIXELS] = [16, 192];
let pattern: CanvasPattern | undefined;

function layStones(): OffscreenCanvas {
  const brush = new Brush(PIXELS, PIXELS);
  const stream = seeded(3);
  brush.begin(PIXELS / STONES, 0, STONES);
  brush.box(0, 0, STONES, STONES, fade(DUSK, 0.13));
  times(STONES * STONES, (i) => {
    const row = Math.floor(i / STONES);
    const color = fade(SUNLIGHT, 0.04 + random(stream) ** 2 * 0.2);
    for (const wrap of [0, -STONES])
      brush.box((i % STONES) + (row % 2) / 2 + wrap + 0.07, row + 0.07, 0.86, 0.86, color, 0.2);
  });
  return brush.canvas;
}

/** `size` is of one stone, m. Too small to see, they are a tone. */
export function setts({ ground, scale }: Easel, size: number): CanvasPattern | string {
  if (size * scale < 3) return fade(DUSK, 0.03);
  pattern ??= ground.context.createPattern(layStones(), 'repeat') as CanvasPattern;
  pattern.setTransform({ a: (size * STONES) / PIXELS, d: (size * STONES) / PIXELS });
  return pattern;
}
