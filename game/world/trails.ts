// Lays the service roads.
import { lerp } from '../../sim/math/scalar.ts';
import type { Side } from '../../sim/track/track.ts';
import { noise } from '../paint/noise.ts';
import { type Spot, smoothed, times } from '../paint/shapes.ts';
import { type Plot } from './plots.ts';
import { LAY_BY } from './scenes.ts';
import type { Site } from './site.ts';

/** A service road that wanders along behind the wall wherever there is room for a fair length of it. */
export function layTrails(site: Site, side: Side): void {
  const { road, plots } = site;
  let trail: Spot[] = [];
  let gap = 14;
  const finish = (): void => {
    const layBy = ([x, y]: Spot): Plot => ({ x, y, heading: x + y, length: 5, width: 5 });
    const isRoomy = (spot: Spot): boolean => plots.clearance(...spot) > 4.5;
    trail = trail.slice(trail.findIndex(isRoomy), trail.findLastIndex(isRoomy) + 1);
    if (trail.length > 24) {
      const smooth = smoothed(smoothed(smoothed(smoothed(trail))));
      site.trails.push(smooth);
      for (const end of [trail[0], trail[trail.length - 1]]) site.put(layBy(end), LAY_BY);
      for (const spot of smooth) plots.claimCircle(...spot, 2.2);
    }
    trail = [];
  };
  road.each([0, road.track.length], 4, (distance) => {
    gap = lerp(gap, Math.abs(site.behindWall(side, distance + 16, 14 + noise(distance, side * 99, 60) * 7)), 0.2);
    const spot = road.spot(distance, side * gap);
    const [last, heading] = [trail.at(-1), road.heading(distance)];
    const onward = !last || (spot[0] - last[0]) * Math.cos(heading) + (spot[1] - last[1]) * Math.sin(heading) > 1;
    // Inside a corner the line doubles back or meets the road, so the trail cuts across to where it is clear again.
    if (!onward || plots.clearance(...spot) < 1.8) return;
    const gapped = last ? Math.hypot(spot[0] - last[0], spot[1] - last[1]) : 0;
    const link = times(
      Math.ceil(gapped / 3),
      (i): Spot => (last ? [lerp(spot[0], last[0], (3 * i) / gapped), lerp(spot[1], last[1], (3 * i) / gapped)] : spot),
    ).reverse();
    if (gapped > 45 || link.some((step) => plots.clearance(...step) < 1.6)) finish();
    trail.push(...(trail.length ? link : [spot]));
  });
  finish();
}
