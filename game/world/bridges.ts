// Where the lap crosses itself, the upper road is painted again over the lower one, on a deck that casts a shadow.
import { wrap } from '../../sim/math/scalar.ts';
import { type Bridge, SIDES } from '../../sim/track/track.ts';
import { type Easel, SHADOW } from '../paint/easel.ts';
import { CONCRETE, lit } from '../paint/palette.ts';
import { pathOf, times } from '../paint/shapes.ts';
import type { Reach, Ribbon } from './ribbon.ts';

/** Of the deck above the lower road, and of its parapet across, m. */
const HEIGHT = 4.4;
export const PARAPET = 1.1;

export const deckOf = ({ track }: Ribbon, { over }: Bridge): Reach => [
  over.start,
  over.start + wrap(over.end - over.start, track.length),
];

/** `paintRoad` paints a reach on the easel's ground. */
export function paintBridge(easel: Easel, road: Ribbon, bridge: Bridge, paintRoad: (reach: Reach) => void): void {
  const [from, to] = deckOf(road, bridge);
  if (!easel.shows(...road.spot((from + to) / 2, 0), to - from + 20)) return;
  const { ground, shade, top } = easel;
  const [left, right] = SIDES.map((side) => road.verge(side, 'wall', PARAPET));
  const deck = pathOf(road.band([from, to], left, right));
  times(8, (step) => {
    // The road climbs to the crossing, so its shadow swells there and closes at each end.
    const edge = (offset: typeof left) =>
      road
        .run([from, to], offset)
        .flatMap((spot, i, { length }) =>
          easel.lifted([spot], (Math.min(1, 2 * Math.sin((i / (length - 1)) * Math.PI)) * HEIGHT * (step + 1)) / 8),
        );
    shade.fill([...edge(left), ...edge(right).reverse()], SHADOW);
  });
  // The lower road's walls and shadows do not show through.
  for (const layer of [shade, top]) {
    layer.context.globalCompositeOperation = 'destination-out';
    layer.fill(deck, SHADOW);
    layer.context.globalCompositeOperation = 'source-over';
  }
  ground.inside(deck, () => {
    ground.fill(deck, lit(CONCRETE, -0.12));
    paintRoad([from - 10, to + 10]);
    for (const joint of [from + 0.3, to - 0.3])
      ground.line([road.spot(joint, left), road.spot(joint, right)], '#1d1c2888', 0.5);
  });
  for (const side of SIDES) {
    const parapet = road.run([from, to], road.verge(side, 'wall', PARAPET / 2));
    shade.line(easel.lifted(parapet, 0.6), SHADOW, PARAPET);
    top.line(parapet, lit(CONCRETE, -0.5), PARAPET + 0.2);
    top.line(easel.lifted(parapet, -0.06), lit(CONCRETE, 0.35), PARAPET - 0.15);
    road.each([from, to], 6, (distance) =>
      road.at(easel, distance, road.verge(side, 'wall', PARAPET / 2 + 0.2), () =>
        easel.solid(-0.6, -0.75, 1.2, 1.5, 0, CONCRETE),
      ),
    );
  }
}
