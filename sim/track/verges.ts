// What lies beside the road: kerbs, run-off, gravel and the wall.
import { clamp, smoothstep } from '../math/scalar.ts';
import { CORNERS, PIT_LANE, VERGES } from '../tuning/furnishing.ts';
import { blur, leastNearby, limitSlope } from './loop.ts';
import { forStretch, onSide, type Road } from './road.ts';
import type { Corner, PitLane, Side, Verge } from './track.ts';

/** Raises `widths` to `width` over a stretch, growing over its first `rise` metres and fading over its last `fall`. */
function swell(road: Road, widths: Float64Array, from: number, to: number, width: number, rise: number, fall = rise) {
  forStretch(road, from, to, (i, distance) => {
    const share = smoothstep(from, from + rise, distance) * smoothstep(to, to - fall, distance);
    widths[i] = Math.max(widths[i], width * share);
  });
}

/** Inside each corner round its apex, and outside it where cars run wide. */
function kerbWidths(road: Road, corners: readonly Corner[], side: Side): Float64Array {
  const widths = new Float64Array(road.count);
  for (const { start, apex, end, side: inside, radius } of corners) {
    if (inside === side) {
      const from = Math.min(apex - 3 * VERGES.kerbTaper, start + (apex - start) / 4);
      const to = Math.max(apex + 3 * VERGES.kerbTaper, end - (end - apex) / 4);
      swell(road, widths, from, to, VERGES.kerb, VERGES.kerbTaper);
    } else if (radius < CORNERS.brakingRadius) {
      swell(road, widths, (apex + end) / 2, end + VERGES.exitKerb, VERGES.kerb, VERGES.kerbTaper);
    }
  }
  return widths;
}

/** Run-off and gravel together: outside each corner, and deeper the faster cars arrive. */
function escapeWidths(road: Road, corners: readonly Corner[], speeds: Float64Array, side: Side): Float64Array {
  const widths = new Float64Array(road.count);
  for (const { start, end, side: inside, radius } of corners) {
    if (inside === side) continue;
    let arrival = 0;
    forStretch(road, start - VERGES.approach, start, (i) => {
      arrival = Math.max(arrival, speeds[i]);
    });
    const [least, most] = VERGES.escape;
    const depth = radius < CORNERS.brakingRadius ? clamp(arrival * VERGES.escapePerSpeed, least, most) : least;
    const [from, to] = [start - VERGES.escapeBefore, end + VERGES.escapeAfter];
    swell(
      road,
      widths,
      from,
      to,
      depth,
      Math.min(2.6 * depth, (to - from) / 2),
      Math.min(3.6 * depth, (to - from) / 2),
    );
  }
  return blur(widths, 12);
}

/** The furthest out that the wall may stand, from the centre line. */
function wallLimits(road: Road, pit: PitLane, side: Side): Float64Array {
  const edge = onSide(road, side);
  // Part of the ground is left over, so that two walls have an island between them.
  const limits = onSide(road.room, side).map((room, i) => room - clamp((room - edge[i]) / 3, VERGES.shoulder / 2, 3));
  const closeIn = (from: number, to: number, gap: number) =>
    forStretch(road, from, to, (i) => {
      limits[i] = Math.min(limits[i], edge[i] + gap);
    });
  for (const { under, over, reach } of road.crossings) {
    for (const middle of [under, over]) {
      closeIn((middle - reach) * road.spacing, (middle + reach) * road.spacing, VERGES.parapet);
    }
  }
  if (side === pit.side) closeIn(pit.limitStart, pit.limitEnd, PIT_LANE.wall);
  return limitSlope(limits, VERGES.slope * road.spacing);
}

/** `speeds` are those of a GT's flying lap. */
export function layVerge(
  road: Road,
  corners: readonly Corner[],
  speeds: Float64Array,
  pit: PitLane,
  side: Side,
): Verge {
  const edge = onSide(road, side);
  const kerbs = kerbWidths(road, corners, side);
  const escapes = escapeWidths(road, corners, speeds, side);
  const wanted = escapes.map((depth, i) => edge[i] + Math.max(VERGES.grass, depth + VERGES.beyondGravel));

  if (side === pit.side) {
    const beyondLane = Math.abs(pit.laneOffset) + pit.width / 2 + 1;
    forStretch(road, pit.entry - VERGES.pitTaper, pit.exit + VERGES.pitTaper, (i, distance) => {
      const outside = Math.max(pit.entry - distance, distance - pit.exit);
      kerbs[i] *= smoothstep(0, VERGES.kerbTaper, outside);
      escapes[i] *= smoothstep(0, VERGES.pitTaper, outside);
      wanted[i] = Math.max(wanted[i], beyondLane);
    });
  }

  // Blurring no further than the least was taken rounds the wall off without passing a limit.
  const limits = wallLimits(road, pit, side);
  const allowed = blur(wanted, 16).map((distance, i) => Math.min(distance, limits[i]));
  const rounded = blur(leastNearby(limitSlope(allowed, VERGES.slope * road.spacing), 3), 3);
  const wall = rounded.map((distance, i) => Math.max(distance, edge[i]));

  const kerb = kerbs.map((width, i) => Math.min(edge[i] + width, wall[i]));
  const upTo = (inner: Float64Array, share: number) =>
    escapes.map((depth, i) => {
      const outer = Math.min(edge[i] + share * depth, wall[i] - VERGES.beyondGravel / 2);
      return outer > inner[i] + VERGES.thinnest ? outer : inner[i];
    });
  const runoff = upTo(kerb, VERGES.painted);
  return { edge, kerb, runoff, gravel: upTo(runoff, 1), wall };
}
