// The light indoors: cool and dim, with warm pools under the lamps and a shaft of sun through the door.
import { BAYS, ROOM } from '../../../sim/garage/premises.ts';
import { Brush } from '../../paint/brush.ts';
import type { Easel } from '../../paint/easel.ts';
import { rectangle, spots, times } from '../../paint/shapes.ts';

export const INDOORS = rectangle(ROOM.west, ROOM.south, ROOM.east - ROOM.west, ROOM.north - ROOM.south);

/** x, y, radius across, radius up, strength. */
const POOLS: readonly (readonly [number, number, number, number, number])[] = [
  ...BAYS.flatMap(({ x, y, dirY }) => [
    [x, y, 3.3, 5.2, 1] as const,
    [x - 0.5, y - dirY * 4.1, 1.9, 1.2, 0.6] as const,
  ]),
  [20.6, -8.8, 4.8, 4.8, 1],
  [28.4, -8.6, 4, 4, 0.75],
  [27.5, 0, 5, 3.6, 0.6],
  [18.4, 0, 5.4, 4, 0.65],
  [10, 0, 5, 3.6, 0.5],
];

let light: Brush | undefined;

/** Call it on the developed picture. */
export function lightIndoors(easel: Easel): void {
  const lamps = (light ??= new Brush(easel.width, easel.height));
  lamps.begin(easel.scale, easel.bounds.west, easel.bounds.north);
  lamps.inside(INDOORS, () => {
    lamps.fill(INDOORS, '#8a90b0');
    for (const [x, y, across, up, strength] of POOLS) lamps.glow(x, y, across, '#fff6e2', strength, up);
    const doorway = spots(0, ROOM.door, 0, -ROOM.door);
    lamps.fill(
      [...doorway, ...easel.lifted(doorway, 6).toReversed()],
      lamps.ramp(0, 0, 9.3, 0, '#fff4dc', '#ffe2b0ee', '#ffd9a000'),
    );
    for (const window of [11.8, 7.1, -4.7, -9.4]) {
      times(2, (i) => {
        const pane = spots(0, window - i * 1.2, 0, window - i * 1.2 - 1.05);
        lamps.fill([...easel.lifted(pane, 0.3), ...easel.lifted(pane, 1.9).toReversed()], '#ffe9c0aa');
      });
    }
  });
  const { context } = easel.ground;
  context.globalCompositeOperation = 'multiply';
  context.drawImage(lamps.canvas, 0, 0);
}
