// The circuit in flat colour, which needs no baking: it shows until the first tiles arrive.
import { poseAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import { reaches } from '../camera/camera.ts';
import { sharedMarks } from '../effects/marks.ts';
import { ASPHALT, LAND } from '../paint/palette.ts';
import { type Pen, tint } from '../stage/pen.ts';

export function drawSketch(pen: Pen, track: Track): void {
  const { solid } = sharedMarks();
  const { bounds, camera } = pen;
  const land = tint(LAND[track.circuit.landscape]);
  pen.sprite(solid, camera.x, camera.y, bounds.east - bounds.west, bounds.north - bounds.south, 0, land);
  const road = tint(ASPHALT);
  const stride = Math.ceil(4 / camera.scale);
  const reach = stride * track.spacing;
  for (let i = 0; i < track.count; i += stride) {
    if (!reaches(bounds, track.x[i], track.y[i], 20)) continue;
    const [from, to] = [-reach, reach].map((step) => poseAt(track, i * track.spacing + step));
    pen.streak(solid, from, to, track.left.edge[i] + track.right.edge[i], road, 1);
  }
}
