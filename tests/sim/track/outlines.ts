// Loops drawn for the tests, as [x, y, right, left] rows.
import { between, seeded } from '../../../sim/math/random.ts';

/** A curve sampled at `count` even steps of an angle. */
export const curve = (count, at) => Array.from({ length: count }, (_, i) => at((2 * Math.PI * i) / count));

/** A polygon with a point about every 5 m along its sides. */
export const densely = (corners) =>
  corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const steps = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5);
    return Array.from({ length: steps }, (_, k) => from.map((value, c) => value + ((to[c] - value) * k) / steps));
  });

/** Two straights joined by half circles, anticlockwise from the middle of the first bend, with a point about every 3 m. */
export function stadium(straight, radius, right = 6, left = 6) {
  const bend = Math.PI * radius;
  const length = 2 * (straight + bend);
  return curve(Math.round(length / 3), (angle) => {
    const s = ((angle / 2 / Math.PI) * length + bend / 2) % length;
    const flip = s < length / 2 ? 1 : -1;
    const along = s % (length / 2);
    const [x, y] =
      along < bend
        ? [straight / 2 + radius * Math.sin(along / radius), -radius * Math.cos(along / radius)]
        : [straight / 2 - (along - bend), radius];
    return [flip * x, flip * y, right, left];
  });
}

export const figureOfEight = () => curve(400, (angle) => [420 * Math.cos(angle), 170 * Math.sin(2 * angle), 6, 6]);

/** Corners scattered round a centre, some of them out of order, as a careless hand might click them on a map. */
export function scribble(seed) {
  const stream = seeded(seed);
  const corners = curve(Math.floor(between(stream, 4, 16)), (angle) => {
    const [turned, reach] = [angle + between(stream, -0.45, 0.45), between(stream, 40, 380)];
    return [reach * Math.cos(turned), reach * Math.sin(turned)];
  });
  return [...corners, corners[0]];
}
